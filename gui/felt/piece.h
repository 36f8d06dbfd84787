#pragma once

#include <QWidget>

namespace parlour {

class Motion;

/// Something painted on the table. Its accessible name says in words what it shows.
class Piece : public QWidget {
    Q_OBJECT

public:
    /// It is at least @p minLines lines of the table's text high, and repaints as @p motion runs.
    Piece(const Motion& motion, double minLines, double usualLines);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    /// Paints into @p area, with antialiasing on and no pen.
    virtual void paint(QPainter& painter, const QRectF& area) const = 0;
    /// Call it after every change, with the text equivalent.
    void describe(const QString& text);
    /// The move's animation.
    [[nodiscard]] const Motion& motion() const { return m_motion; }

    void paintEvent(QPaintEvent* event) final;

private:
    const Motion& m_motion;
    double m_minLines;
    double m_usualLines;
};

} // namespace parlour
