#include "gui/felt/confetti.h"

#include "core/chance/random.h"
#include "gui/common/colours.h"
#include "gui/common/painting.h"

#include <QtMath>

namespace parlour {

Confetti::Confetti(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_fall.setDuration(1900);
    connect(&m_fall, &Motion::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_fall, &Motion::finished, this, &QWidget::hide);
}

void Confetti::play() {
    m_fall.play();
    setGeometry(parentWidget()->rect());
    raise();
    setVisible(m_fall.state() == Motion::Running);
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    constexpr int scraps = 70;
    constexpr std::array inks{colours::gold, colours::ivory, colours::red, colours::paleGold,
                              QColor(0x6F, 0xA8, 0xDC)};
    const double time = m_fall.progress() - 0.18; // the winning move lands first
    const double side = height() / 38.0;
    Random random(1);
    const auto share = [&] { return random.below(1000) / 1000.0; };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min((1 - m_fall.progress()) * 4, 1.0));
    for (int scrap = 0; scrap < scraps; ++scrap) {
        const double phase = share() * 2 * M_PI;
        const double x = (share() + 0.02 * qSin(time * 12 + phase)) * width();
        const double fallen = time * (1 + share());
        const ArtSpace space(painter, {x, (fallen - share() * 0.35) * height() - side, side, side},
                             qRadiansToDegrees(phase + time * 9));
        painter.fillRect(QRectF(-50, -30, 100, 60 * qCos(time * 20 + phase)), inks[scrap % inks.size()]);
    }
}

} // namespace parlour
