#pragma once

#include <QLabel>

class QTextLayout;

namespace parlour {

class Motion;

/// A label that is safe for users' text: it is never read as HTML, and wraps even inside a long word.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);

    /// A centred label, @p factor times as large as the text around it.
    static Label* centred(const QString& text = {}, double factor = 1, bool bold = false);
    /// A bold heading for a panel.
    static Label* heading(const QString& text, double factor = 1.25);

    /// Puts the text on a rounded plaque. An invalid @p background takes the plaque away.
    void setPlaque(QColor background, QColor foreground);
    /// Keeps the text hidden until the move that it describes has landed.
    void revealWith(const Motion& motion);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QMarginsF padding() const;
    QSizeF layOut(QTextLayout& lines, double width) const;

    QColor m_background;
    QColor m_foreground;
    bool m_padded = false;
    const Motion* m_motion = nullptr;
};

/// Makes a widget's text @p factor times as large as the text around it, on a Table too as that grows.
void setTextScale(QWidget* widget, double factor, bool bold = false);
/// Applies setTextScale() again below @p parent, after its font has changed.
void rescaleText(QWidget* parent);

/// A one-line label for @p field, which takes its text as its accessible name.
QLabel* labelFor(QWidget* field, const QString& text);

} // namespace parlour
