#pragma once

#include "core/coach/review.h"
#include "core/storage/database.h"
#include "gui/common/changes.h"

#include <QSettings>
#include <QWidget>

class QBoxLayout;

namespace parlour {

class CoachedTab;
class Dealer;
class Label;
class RankingList;
class Roster;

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
    // A table needs a store, players and settings. These are empty, so it cannot touch the user's.
    Database m_database;
    Changes m_changes;
    QSettings m_settings;
    std::unique_ptr<Roster> m_roster;
    std::unique_ptr<Dealer> m_dealer;
    std::unique_ptr<CoachedTab> m_table;
    Label* m_heading;
    Label* m_note;
    RankingList* m_ranking;
    QBoxLayout* m_layout;
};

} // namespace parlour
