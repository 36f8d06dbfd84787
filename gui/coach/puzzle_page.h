#pragma once

#include "core/coach/review.h"

#include <QWidget>

namespace parlour {

class ChoicePage;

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

    /// False for a game whose table is no CoachedTab.
    [[nodiscard]] bool hasTable() const;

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
    ChoicePage* m_choice = nullptr;
};

} // namespace parlour
