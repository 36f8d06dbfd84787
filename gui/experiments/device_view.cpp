#include "gui/experiments/device_view.h"

#include "core/text/input.h"
#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/motion.h"
#include "gui/experiments/playing_card.h"

#include <QMouseEvent>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <utility>

namespace parlour {

using namespace lab;

namespace {

constexpr std::size_t mostDevices = 6; // of one step

// As a Message, a right-to-left label does not draw the figures around it into its own direction.
QString isolatedText(const std::string& text) {
    return toText(Message::verbatim(text));
}

QString detailsOf(const Entry& entry, const Design& design) {
    QStringList details;
    if (entry.value && usesValues(design.measure) && std::to_string(*entry.value) != entry.label)
        details << DeviceView::tr("worth %1").arg(*entry.value);
    for (const std::string& tag : entry.tags)
        details << isolatedText(tag);
    return details.isEmpty() ? QString() : " (" + details.join(", ") + ')';
}

QString outcomesOf(const Step& device, const Design& design, bool isWhole) {
    constexpr std::size_t wholePack = 52;
    const std::size_t mostNamed = isWhole ? 30 : 8;
    const auto isCard = [](const Entry& entry) { return isPlayingCard(toText(entry.label)); };
    if (device.device == Device::Bag && !design.isVeiled() && std::ranges::all_of(device.entries, isCard) &&
        (!isWhole || device.entries.size() == wholePack))
        return DeviceView::tr("a pack of %Ln card(s)", nullptr, static_cast<int>(device.weight()));
    const bool isEven = std::ranges::count(device.entries, 1, &Entry::weight) == std::ssize(device.entries);
    const bool hasChances =
        device.device != Device::Bag && (design.shown != ChanceStyle::Fraction || design.hasDependentStep());
    QStringList parts;
    for (const Entry& entry : std::span(device.entries).first(std::min(mostNamed, device.entries.size()))) {
        const QString label = isolatedText(entry.label) + (isWhole ? detailsOf(entry, design) : QString());
        const QString counted =
            isWhole && parseInteger(entry.label) // or it would read as a product
                ? toText(message("Lessons", "“%1”").arg(entry.label)) + detailsOf(entry, design)
                : label;
        const Message chance = ChanceWriter{design.shown}.write(toBig(entry.weight), toBig(device.weight()));
        parts << (design.isVeiled() || device.weight() == 1 ? label
                  : hasChances ? label + QString(' ' + toText(chance)).replace(' ', u'\u00A0')
                  : isEven     ? label
                               : QString::number(entry.weight) + " × " + counted);
    }
    if (device.entries.size() > mostNamed)
        parts << "…" << isolatedText(device.entries.back().label);
    return parts.join(", ");
}

QString contentsOfStep(const Step& step, const Design& design, bool isWhole = false) {
    const std::size_t mostLists = isWhole ? 12 : 4;
    const QString name = step.name.empty() ? DeviceView::deviceNames().at(static_cast<int>(step.device))
                                           : isolatedText(step.name);
    QStringList sentences;
    for (const Step& device : step.devices()) {
        const QString head =
            step.isDependent()
                ? DeviceView::tr("%1, after %2").arg(name, isolatedText(device.entries.front().after))
                : name;
        if (std::cmp_equal(sentences.size(), mostLists)) {
            sentences << "…";
            break;
        }
        sentences << DeviceView::tr("%1: %2").arg(head, outcomesOf(device, design, isWhole)) + '.';
    }
    if (step.draws > 1)
        sentences << (step.device != Device::Bag ? DeviceView::tr("%1 times.")
                      : step.replaces            ? DeviceView::tr("%1 draws, each put back.")
                                                 : DeviceView::tr("%1 draws, not put back."))
                         .arg(step.draws);
    return sentences.join(' ');
}

QString contentsOfSteps(const Design& design, bool isWhole) {
    QStringList lines;
    for (const Step& step : design.steps)
        lines << contentsOfStep(step, design, isWhole);
    return lines.join(' ');
}

double turnAt(const QRectF& box, const QPointF& point) {
    const QPointF offset = point - box.center();
    return std::fmod(qAtan2(offset.x(), -offset.y()) / (2 * M_PI) + 1, 1);
}

} // namespace

DeviceView::DeviceView(const Motion& motion) : Piece(motion, 5, 14) {}

QString DeviceView::contentsOf(const Design& design) {
    return contentsOfSteps(design, false);
}

QString DeviceView::wholeContentsOf(const Design& design) {
    return contentsOfSteps(design, true);
}

void DeviceView::setDesign(const Design& design) {
    m_design = design;
    m_tokens = tokensOf(design);
    m_draws.clear();
    m_onlyStep.reset();
    describe(contentsOf(design));
}

void DeviceView::showOnly(std::size_t step) {
    m_onlyStep = step;
    describe(contentsOfStep(m_design.steps.at(step), m_design));
}

void DeviceView::setDraws(const Draws& draws) {
    m_draws = draws;
    update();
}

std::vector<DeviceScene> DeviceView::scenesOf(std::size_t step) const {
    int first = 0;
    for (std::size_t before = 0; before < step; ++before)
        first += static_cast<int>(m_design.steps[before].entries.size());
    std::vector<DeviceScene> scenes;
    for (const Step& device : m_design.steps[step].devices()) {
        const auto size = static_cast<int>(device.entries.size());
        DeviceScene scene{device, std::span(m_tokens).subspan(first, size)};
        for (const int number : m_draws) {
            if (number >= first && number < first + size)
                scene.drawn.push_back(number - first);
        }
        if (m_design.measure == Measure::Longest && m_design.steps.size() == 1)
            scene.run = longestRun(scene.drawn, std::identity());
        scene.progress = motion().progress();
        scene.reveal = motion().reveal();
        scene.isVeiled = m_design.isVeiled();
        scene.isAtRest = m_mayDrag || m_isAtRest;
        scene.isEdited = m_mayDrag;
        first += size;
        // Of too many devices, the one that is in use takes the last place.
        if (scenes.size() < mostDevices)
            scenes.push_back(std::move(scene));
        else if (!scene.drawn.empty())
            scenes.back() = std::move(scene);
    }
    return scenes;
}

std::vector<DeviceView::Placed> DeviceView::place(const QRectF& area,
                                                  QList<std::pair<QRectF, QString>>* captions) const {
    const auto caption = [&](QRectF& box, const QString& text) {
        const double height = std::min(fontMetrics().height() * 1.1, box.height() / 5);
        if (captions)
            captions->append({{box.topLeft(), QSizeF(box.width(), height)}, text});
        box.setTop(box.top() + height);
    };
    const auto steps = static_cast<int>(m_onlyStep ? 1 : m_design.steps.size());
    // A dependent step has its devices one above the other, like the branches of a tree.
    const double upright = area.width() / steps / area.height();
    const bool isStacked = m_isAtRest && area.height() > area.width(); // as in a narrow panel
    std::vector<QRectF> places =
        packBoxes(steps, area,
                  isStacked ? area.width() * steps / area.height()
                  : steps == 1 || (steps <= 3 && m_design.hasDependentStep()) ? upright
                                                                              : 1.4);
    std::vector<Placed> placed;
    for (std::size_t step = m_onlyStep.value_or(0); QRectF & room : places) {
        if (!m_onlyStep && !m_design.steps[step].name.empty() && steps > 1)
            caption(room, toText(m_design.steps[step].name));
        std::vector<DeviceScene> scenes = scenesOf(step++);
        const bool isOne = scenes.size() == 1;
        std::vector<QRectF> boxes = packBoxes(static_cast<int>(scenes.size()), room,
                                              isOne                     ? room.width() / room.height()
                                              : m_mayDrag || m_isAtRest ? 0.9
                                                                        : 1.3);
        for (std::size_t at = 0; at < scenes.size(); ++at) {
            if (scenes[at].step.isDependent())
                caption(boxes[at], tr("after %1").arg(isolatedText(scenes[at].step.entries.front().after)));
            placed.push_back({std::move(scenes[at]), boxes[at].adjusted(2, 1, -2, -1)});
        }
    }
    return placed;
}

void DeviceView::paint(QPainter& painter, const QRectF& area) const {
    QList<std::pair<QRectF, QString>> captions;
    for (const Placed& device : place(area, &captions)) {
        const bool isPassedOver = !m_draws.empty() && device.scene.drawn.empty();
        painter.setOpacity(isPassedOver ? 1 - 0.7 * motion().reveal() : 1);
        device.scene.paint(painter, device.box);
    }
    painter.setOpacity(1);
    for (const auto& [box, text] : captions)
        paintText(painter, box, text, box.height() * 0.68, colours::chalk, Qt::AlignCenter, true);
}

void DeviceView::mousePressEvent(QMouseEvent* event) {
    const std::vector<Placed> placed = place(rect());
    const auto distance = [&](const Placed& each) {
        return QLineF(each.box.center(), event->position()).length();
    };
    m_dragged = std::ranges::min_element(placed, {}, distance) - placed.begin();
    const Step& step = placed[m_dragged].scene.step;
    double nearest = 1;
    double before = 0;
    for (std::size_t at = 0; at + 1 < step.entries.size(); ++at) {
        before += static_cast<double>(step.entries[at].weight) / static_cast<double>(step.weight());
        if (const double away = qAbs(before - turnAt(placed[m_dragged].box, event->position()));
            away < nearest) {
            nearest = away;
            m_border = at;
        }
    }
}

void DeviceView::mouseMoveEvent(QMouseEvent* event) {
    constexpr std::int64_t fewestNotches = 12;
    const std::vector<Placed> placed = place(rect());
    if (!m_mayDrag || m_dragged >= placed.size())
        return;
    Step step = placed[m_dragged].scene.step;
    if (step.device != Device::Spinner || m_border + 1 >= step.entries.size())
        return;
    const std::int64_t finer = (fewestNotches + step.weight() - 1) / step.weight();
    std::int64_t before = 0;
    for (std::size_t at = 0; at < step.entries.size(); ++at) {
        step.entries[at].weight *= finer;
        before += at < m_border ? step.entries[at].weight : 0;
    }
    const std::int64_t both = step.entries[m_border].weight + step.entries[m_border + 1].weight;
    const double turn = turnAt(placed[m_dragged].box, event->position());
    const std::int64_t wanted = qRound64(turn * static_cast<double>(step.weight())) - before;
    step.entries[m_border].weight = std::clamp<std::int64_t>(wanted, 1, both - 1);
    step.entries[m_border + 1].weight = both - step.entries[m_border].weight;
    emit dragged(step.entries);
}

} // namespace parlour
