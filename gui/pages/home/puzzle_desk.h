#pragma once

#include "core/puzzles/daily_five.h"

#include <QWidget>

class QBoxLayout;

namespace parlour {

class DailyPuzzles;
class KeyGuard;
class Notice;
class TableButton;

/// Puts a player's puzzles one after another, each on a table of its own. The first go at each is saved
/// before anything is said of it.
class PuzzleDesk : public QWidget {
    Q_OBJECT

public:
    /// It starts with the next of those @p puzzles. The @p seed is for the simulations of questions.
    PuzzleDesk(DailyPuzzles& puzzles, std::uint64_t seed);

signals:
    /// The user is done with the puzzles.
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void poseNext();
    [[nodiscard]] QWidget* makePage(const ChoicePuzzle& puzzle);
    [[nodiscard]] QWidget* makePage(const QuestionPuzzle& puzzle);
    void saveFirstGo(bool isSolved);
    void offerWayOn();

    DailyPuzzles& m_puzzles;
    std::uint64_t m_seed;
    std::optional<Puzzle> m_untried; // the one on the page, until its first go has been saved
    bool m_isWaiting = false;        // for the next to be made
    QWidget* m_page;
    QBoxLayout* m_layout;
    Notice* m_notice;
    TableButton* m_leave;
    TableButton* m_next;
    KeyGuard* m_keys;
};

} // namespace parlour
