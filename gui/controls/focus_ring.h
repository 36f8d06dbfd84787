#pragma once

#include <QWidget>

namespace parlour {

/// A clear outline on whichever control has the focus; the style's own is hard to see from a distance.
class FocusRing : public QWidget {
    Q_OBJECT

public:
    /// Makes a ring follow the focus through the whole application.
    static void install();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    explicit FocusRing(QWidget* control);
};

} // namespace parlour
