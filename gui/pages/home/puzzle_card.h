#pragma once

#include <QWidget>

class QComboBox;

namespace parlour {

class DailyPuzzles;
class Label;
class PuzzleProgress;
class Roster;

/// Today's five on Home: a glimpse of the next puzzle, how the player stands, and the way in.
class PuzzleCard : public QWidget {
    Q_OBJECT

public:
    /// It follows those @p puzzles.
    explicit PuzzleCard(const DailyPuzzles& puzzles);

    /// Lets the user say whose puzzles they are, if there are several @p ids. Whoever was picked stays
    /// so.
    void offer(const Roster& roster, const std::vector<std::string>& ids);
    /// The ID of the one who is picked; empty if none was offered.
    [[nodiscard]] std::string pickedId() const;

signals:
    /// The user has picked another player.
    void picked();
    /// The user wants the next puzzle.
    void opened();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Pieces;

    void showNext();

    const DailyPuzzles& m_puzzles;
    Label* m_about;
    Pieces* m_pieces;
    Label* m_question;
    QComboBox* m_players;
    PuzzleProgress* m_progress;
    QWidget* m_open;
};

} // namespace parlour
