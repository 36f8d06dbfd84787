#pragma once

#include "core/coach/review.h"

#include <QWidget>

class QBoxLayout;

namespace parlour {

class CoachedTab;
class Label;
class PosedTable;
class RankingList;

/// Puts choices again on their game's own table, one after another: first the position alone, then the
/// verdict and the reason. Nothing is stored. It deletes itself when it is closed.
class PuzzlePage : public QWidget {
    Q_OBJECT

public:
    /// One position to try.
    struct Puzzle {
        Match match;        ///< Up to the choice.
        QString afterwards; ///< What may be told once it has been tried.
    };

    /// Starts with the puzzle of that number, counted from 0. The @p coach must know them all.
    PuzzlePage(MatchCoach coach, std::vector<Puzzle> puzzles, std::size_t first, QWidget* parent);
    PuzzlePage(const PuzzlePage&) = delete;
    PuzzlePage& operator=(const PuzzlePage&) = delete;
    ~PuzzlePage() override;

    /// False for a game whose table is no CoachedTab.
    [[nodiscard]] bool hasTable() const { return m_table != nullptr; }

signals:
    /// The user is done with it.
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pose(std::size_t number);
    void judge(int action);

    MatchCoach m_coach;
    std::vector<Puzzle> m_puzzles;
    std::size_t m_number = 0;
    std::unique_ptr<PosedTable> m_posed;
    CoachedTab* m_table = nullptr; // of that
    Label* m_heading;
    Label* m_note;
    RankingList* m_ranking;
    QBoxLayout* m_layout;
};

} // namespace parlour
