#pragma once

#include <QWidget>

namespace parlour {

/// The green felt on which every game is played. The text and the pieces on it grow with it, and shrink
/// again as far as they must to fit.
class Table : public QWidget {
    Q_OBJECT

public:
    explicit Table(QWidget* parent = nullptr);

    /// Takes over @p layout and lays it on the felt.
    void setContent(QLayout* layout);

    [[nodiscard]] QSize sizeHint() const override { return {750, 600}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {540, 440}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fit(double textSize);

    // Not in a layout of the table's, or text that had grown would stop the window from shrinking.
    QWidget* m_content;
    double m_textSize = 0;
};

} // namespace parlour
