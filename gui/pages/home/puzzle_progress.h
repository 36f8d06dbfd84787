#pragma once

#include <QWidget>

namespace parlour {

class DailyPuzzles;

/// A player's level, and a mark for each of their five puzzles.
class PuzzleProgress : public QWidget {
    Q_OBJECT

public:
    /// It follows those @p puzzles.
    explicit PuzzleProgress(const DailyPuzzles& puzzles);

    /// Leaves out the player's face and name unless it @p isNamed, for where a list beside it has them.
    void setNamed(bool isNamed);

    [[nodiscard]] QSize sizeHint() const override { return QSize(15, 2) * fontMetrics().height(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return QSize(10, 2) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString caption() const;
    void describe();

    const DailyPuzzles& m_puzzles;
    bool m_isNamed = true;
};

} // namespace parlour
