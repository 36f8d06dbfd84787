#include "gui/games/lab/device_view.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"
#include "gui/felt/dice_tray.h"

#include <QMouseEvent>
#include <QPainterPath>
#include <QtMath>

#include <cmath>

namespace parlour {

using namespace lab;

namespace {

constexpr QColor sacking(0xDC, 0xD3, 0xB4);
constexpr std::size_t mostShown = 60;

/// Clockwise from the top, in art space.
QPointF onCircle(double turn, double radius) {
    return QPointF(qSin(2 * M_PI * turn), -qCos(2 * M_PI * turn)) * radius;
}

/// Where a spinner or a bag stands; what it gives lies beside it.
QRectF deviceBox(const QRectF& area, bool isAlone) {
    const double side = std::min(area.height(), area.width() * (isAlone ? 1 : 0.62));
    return {QPointF(isAlone ? area.center().x() - side / 2 : area.left(), area.center().y() - side / 2),
            QSizeF(side, side)};
}

} // namespace

DeviceView::DeviceView(const Motion& motion) : Piece(motion, 5, 14) {}

QString DeviceView::contentsOf(const Design& design) {
    constexpr std::size_t mostNamed = 8;
    // As a Message, a right-to-left label does not draw the figures around it into its own direction.
    const auto labelOf = [](const Entry& entry) { return toText(Message::verbatim(entry.label)); };
    QStringList lines;
    for (const Step& step : design.steps) {
        const bool isEven = std::ranges::count(step.entries, 1, &Entry::weight) == std::ssize(step.entries);
        QStringList parts;
        for (const Entry& entry : std::span(step.entries).first(std::min(mostNamed, step.entries.size())))
            parts << (isEven || design.isVeiled() ? QString() : QString::number(entry.weight) + " × ") +
                         labelOf(entry);
        if (step.entries.size() > mostNamed)
            parts << "…" << labelOf(step.entries.back());
        const QString draws = step.draws == 1              ? QString()
                              : step.device != Device::Bag ? tr("%1 times.").arg(step.draws)
                              : step.replaces              ? tr("%1 draws, each put back.").arg(step.draws)
                                                           : tr("%1 draws, not put back.").arg(step.draws);
        lines << (tr("%1: %2").arg(deviceNames().at(static_cast<int>(step.device)), parts.join(", ")) + ". " +
                  draws)
                     .trimmed();
    }
    return lines.join(' ');
}

void DeviceView::setDesign(const Design& design) {
    m_design = design;
    m_tokens = tokensOf(design);
    m_draws.clear();
    describe(contentsOf(design));
}

void DeviceView::setDraws(const Draws& draws) {
    m_draws = draws;
    update();
}

void DeviceView::paint(QPainter& painter, const QRectF& area) const {
    const auto steps = static_cast<int>(m_design.steps.size());
    const std::vector<QRectF> places = steps == 1 ? std::vector{area} : packBoxes(steps, area, 1.4);
    auto draw = m_draws.begin();
    int first = 0;
    for (auto place = places.begin(); const Step& step : m_design.steps) {
        Scene scene{step, std::span(m_tokens).subspan(first, step.entries.size()), {}};
        for (; draw != m_draws.end() && std::ssize(scene.drawn) < step.draws; ++draw)
            scene.drawn.push_back(*draw - first);
        first += static_cast<int>(step.entries.size());
        const QRectF box = deviceBox(*place, m_mayDrag);
        if (step.device == Device::Coin || step.device == Device::Die) {
            paintThrown(painter, *place, scene);
        } else {
            step.device == Device::Bag ? paintBag(painter, box, scene) : paintSpinner(painter, box, scene);
            paintDrawn(painter, {box.topRight(), QPointF(place->right(), box.bottom())}, box.center(), scene);
        }
        ++place;
    }
}

void DeviceView::paintThrown(QPainter& painter, const QRectF& area, const Scene& scene) const {
    const auto count = std::min<std::size_t>(
        m_draws.empty() ? std::clamp<std::int64_t>(scene.step.draws, 1, 6) : scene.drawn.size(), mostShown);
    const double flight = m_draws.empty() ? 0 : std::max(1 - motion().progress() / 0.7, 0.0);
    const double spare = std::max(area.height() - fontMetrics().height() * (count > 6 ? 20 : 9), 0.0) / 2;
    const std::vector<QRectF> boxes = packBoxes(static_cast<int>(count), area.adjusted(0, spare, 0, -spare));
    for (std::size_t at = 0; at < count; ++at) {
        const std::size_t shown =
            ((m_draws.empty() ? at : scene.drawn[at]) + static_cast<std::size_t>(flight * 6)) %
            scene.tokens.size();
        const Token& token = scene.tokens[shown];
        const double inset = boxes[at].width() * 0.06;
        const QRectF box = boxes[at].adjusted(inset, inset, -inset, -inset);
        const int pips = token.mark.toInt();
        painter.save();
        painter.setOpacity(m_draws.empty() && !m_mayDrag ? 0.6 : 1);
        painter.translate(box.center());
        scene.step.device == Device::Coin ? painter.scale(1, qAbs(qCos(flight * 3 * M_PI)) + 0.02)
                                          : painter.rotate(flight * flight * 400);
        const QRectF centred = box.translated(-box.center());
        if (scene.step.device == Device::Die && token.mark == QString::number(pips))
            paintDie(painter, centred, {pips, static_cast<int>(scene.tokens.size())});
        else
            token.paint(painter, centred);
        painter.restore();
    }
}

void DeviceView::paintSpinner(QPainter& painter, const QRectF& box, const Scene& scene) const {
    const ArtSpace space(painter, box);
    const bool isVeiled = m_design.isVeiled();
    const auto whole = static_cast<double>(scene.step.weight());
    double turn = 0;
    double aim = 0.06;
    painter.setBrush(isVeiled ? sacking : colours::ivory);
    painter.drawEllipse(QPointF(), 48, 48);
    for (int at = 0; !isVeiled && at < std::ssize(scene.tokens); ++at) {
        const double share = static_cast<double>(scene.step.entries[at].weight) / whole;
        painter.setPen(share > 0.01 ? QPen(colours::ivory, 0.8) : QPen(Qt::NoPen));
        painter.setBrush(scene.tokens[at].colour);
        painter.drawPie(QRectF(-46, -46, 92, 92), qRound((0.25 - turn) * 5760), -qCeil(share * 5760));
        if (share > 0.03)
            paintText(painter, QRectF(-20, -10, 40, 20).translated(onCircle(turn + share / 2, 37)),
                      scene.tokens[at].mark, std::min(11.0, share * 170), scene.tokens[at].ink(),
                      Qt::AlignCenter, true);
        painter.setBrush(colours::ivory);
        painter.setPen(QPen(colours::ink, 0.6));
        if (m_mayDrag && at > 0 && scene.tokens.size() <= mostShown)
            painter.drawEllipse(onCircle(turn, 46), 3, 3);
        aim = !scene.drawn.empty() && scene.drawn.back() == at ? turn + share / 2 : aim;
        turn += share;
    }
    if (isVeiled)
        paintText(painter, {-50, 8, 100, 36}, "?", 30, colours::ink, Qt::AlignCenter, true);
    const double toGo = scene.drawn.empty() ? 0 : std::pow(std::max(1 - motion().progress() / 0.8, 0.0), 2);
    painter.rotate(360 * (aim - 3 * toGo));
    painter.setPen(QPen(colours::ivory, 0.8));
    painter.setBrush(colours::ink);
    painter.drawPolygon(QPolygonF({QPointF(0, -30), QPointF(4.5, 7), QPointF(-4.5, 7)}));
    painter.drawEllipse(QPointF(), 2, 2);
}

void DeviceView::paintBag(QPainter& painter, const QRectF& box, const Scene& scene) const {
    const ArtSpace space(painter, box);
    QPainterPath sack({-13, -28});
    sack.lineTo(-21, -47);
    sack.quadTo(0, -40, 21, -47);
    sack.lineTo(13, -28);
    sack.cubicTo(48, -6, 50, 24, 44, 42);
    sack.quadTo(0, 54, -44, 42);
    sack.cubicTo(-50, 24, -48, -6, -13, -28);
    painter.fillPath(sack, sacking);
    painter.setBrush(QColor(0x8A, 0x68, 0x3A));
    painter.drawRoundedRect(QRectF(-16, -31, 32, 6), 3, 3);
    const QRectF inside(-34, -8, 68, 50);
    if (m_design.isVeiled())
        return paintText(painter, inside, "?", 42, colours::ink, Qt::AlignCenter, true);
    // With more counters than can be seen, each kind is shown once, over its number.
    const bool isCrowded = scene.step.weight() > static_cast<std::int64_t>(mostShown);
    const auto shown =
        static_cast<int>(isCrowded ? std::min<std::size_t>(scene.tokens.size(), 12) : scene.step.weight());
    const std::vector<QRectF> places = packBoxes(shown, inside, isCrowded ? 0.7 : 1);
    auto place = places.begin();
    for (int at = 0; place != places.end(); ++at) {
        const std::int64_t weight = scene.step.entries[at].weight;
        const std::int64_t left = weight - (scene.step.replaces ? 0 : std::ranges::count(scene.drawn, at));
        for (std::int64_t counter = 0; counter < (isCrowded ? 1 : weight); ++counter, ++place) {
            const QRectF disc(place->topLeft(), QSizeF(place->width(), place->width()));
            if (isCrowded)
                paintText(painter, {disc.bottomLeft(), place->bottomRight()}, QString::number(left),
                          disc.width() * 0.26, colours::ink);
            if (counter < left)
                scene.tokens[at].paint(painter, disc);
        }
    }
}

void DeviceView::paintDrawn(QPainter& painter, const QRectF& area, const QPointF& from,
                            const Scene& scene) const {
    const std::size_t count = std::min(scene.drawn.size(), mostShown);
    const double inset = count <= 2 ? area.width() * 0.18 : 2;
    const std::vector<QRectF> places = packBoxes(static_cast<int>(count), area.adjusted(inset, 0, -inset, 0));
    for (std::size_t at = 0; at < count; ++at) {
        const double start = 0.4 * static_cast<double>(at) / static_cast<double>(count);
        const bool leavesBag = scene.step.device == Device::Bag;
        const double way = leavesBag ? std::clamp((motion().progress() - start) / 0.4, 0.0, 1.0) : 1;
        painter.setOpacity(leavesBag ? std::min(way * 4, 1.0) : motion().reveal());
        const QPointF arc(0, -area.height() * 0.4 * qSin(way * M_PI));
        scene.tokens[scene.drawn[at]].paint(
            painter, places[at].translated((from - places[at].center()) * (1 - way) + arc));
    }
    painter.setOpacity(1);
}

double DeviceView::turnAt(const QPointF& point) const {
    const QPointF offset = point - QRectF(rect()).center();
    return std::fmod(qAtan2(offset.x(), -offset.y()) / (2 * M_PI) + 1, 1);
}

void DeviceView::mousePressEvent(QMouseEvent* event) {
    const Step& step = m_design.steps.front();
    double nearest = 1;
    double before = 0;
    for (std::size_t at = 0; at + 1 < step.entries.size(); ++at) {
        before += static_cast<double>(step.entries[at].weight) / static_cast<double>(step.weight());
        if (const double distance = qAbs(before - turnAt(event->position())); distance < nearest) {
            nearest = distance;
            m_border = at;
        }
    }
}

void DeviceView::mouseMoveEvent(QMouseEvent* event) {
    constexpr std::int64_t fewestNotches = 12;
    Step step = m_design.steps.front();
    if (!m_mayDrag || step.device != Device::Spinner || m_border + 1 >= step.entries.size())
        return;
    const std::int64_t finer = (fewestNotches + step.weight() - 1) / step.weight();
    std::int64_t before = 0;
    for (std::size_t at = 0; at < step.entries.size(); ++at) {
        step.entries[at].weight *= finer;
        before += at < m_border ? step.entries[at].weight : 0;
    }
    const std::int64_t both = step.entries[m_border].weight + step.entries[m_border + 1].weight;
    const std::int64_t wanted =
        qRound64(turnAt(event->position()) * static_cast<double>(step.weight())) - before;
    step.entries[m_border].weight = std::clamp<std::int64_t>(wanted, 1, both - 1);
    step.entries[m_border + 1].weight = both - step.entries[m_border].weight;
    emit dragged(step.entries);
}

} // namespace parlour
