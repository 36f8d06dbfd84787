#include "gui/controls/motion.h"

#include <QApplication>

#include <algorithm>

namespace parlour {

Motion::Motion(QObject* parent) : QVariantAnimation(parent) {
    setStartValue(0.0);
    setEndValue(1.0);
    setDuration(450);
}

void Motion::play() {
    stop();
    if (QApplication::isEffectEnabled(Qt::UI_General))
        start();
    else
        emit valueChanged(endValue());
}

double Motion::progress() const {
    return state() == Running ? currentValue().toDouble() : 1;
}

double Motion::reveal() const {
    return std::clamp((progress() - 0.65) / 0.25, 0.0, 1.0);
}

} // namespace parlour
