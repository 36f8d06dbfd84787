#pragma once

#include <QWidget>

namespace parlour {

/// A widget whose text grows with it, for the back of a classroom, and shrinks as far as it must to fit.
class ScalingPanel : public QWidget {
    Q_OBJECT

public:
    /// At @p usualSize its text is @p usualText pixels high, and its margin is @p margin times the text.
    ScalingPanel(QSize usualSize, double usualText, double margin);

    /// Takes over @p layout.
    void setContent(QLayout* layout);
    /// Whether everything in it has the room it needs.
    [[nodiscard]] bool fits() const;

    [[nodiscard]] QSize sizeHint() const override { return m_usualSize; }
    [[nodiscard]] QSize minimumSizeHint() const override { return m_usualSize * 0.66; }

protected:
    /// For a panel that is usually narrower or wider than others of its kind.
    void setUsualWidth(int width) { m_usualSize.setWidth(width); }

    bool event(QEvent* event) override;

private:
    void fit(double textSize);

    QSize m_usualSize;
    double m_usualText;
    double m_margin;
    double m_textSize = 0;
    // Not in a layout of the panel's, or text that had grown would stop the window from shrinking.
    QWidget* m_content;
};

} // namespace parlour
