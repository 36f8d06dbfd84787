#pragma once

#include "gui/controls/motion.h"

#include <QWidget>

namespace parlour {

/// A short shower over its parent. It takes no clicks, and never appears while animation is off.
class Confetti : public QWidget {
    Q_OBJECT

public:
    explicit Confetti(QWidget* parent);

    /// Starts again from the beginning.
    void play();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Motion m_fall;
};

} // namespace parlour
