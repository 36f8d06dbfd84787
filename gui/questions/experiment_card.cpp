#include "gui/questions/experiment_card.h"

#include "core/lab/ready_designs.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/motion.h"
#include "gui/experiments/device_view.h"
#include "gui/table/emblems.h"
#include "gui/table/game_ui.h"

#include <QRegularExpression>

namespace parlour {
namespace {

/// The picture of a game that has no devices to show.
class Emblem final : public Piece {
public:
    Emblem(const Motion& motion, const GameType& type)
        : Piece(motion, 3, 8), m_icon(emblemOf(toText(type.id))) {
        describe(toText(type.title));
    }

protected:
    void paint(QPainter& painter, const QRectF& area) const override {
        const double side = std::min(area.width(), area.height()) * 0.7;
        m_icon.paint(&painter, QRectF(area.center() - QPointF(side, side) / 2, QSizeF(side, side)).toRect());
    }

private:
    QIcon m_icon;
};

bool hasTypedDice(const Lesson& lesson) {
    return uiOf(lesson.game).lessons.readSetup != nullptr;
}

/// A few like dice that are added up, as a design that can be pictured.
std::optional<lab::Design> plainDiceOf(const Lesson& lesson) {
    const auto parts = QRegularExpression("^([1-6]?)d([2-9]|1[0-9]|20)$").match(toText(lesson.definition));
    if (!hasTypedDice(lesson) || !parts.hasMatch())
        return std::nullopt;
    lab::Step dice{lab::Device::Die, {}, std::max(parts.captured(1).toInt(), 1)};
    for (int side = 1; side <= parts.captured(2).toInt(); ++side)
        dice.entries.push_back({std::to_string(side)});
    return lab::Design{.title = lesson.definition, .steps = {dice}, .measure = lab::Measure::Sum};
}

} // namespace

QString statementOf(const lab::Design& design) {
    QString contents = DeviceView::wholeContentsOf(design);
    if (design.measure == lab::Measure::Sequence || (design.draws() == 1 && lab::usesValues(design.measure)))
        return contents;
    if (design.draws() == 1 && design.measure == lab::Measure::Count)
        return contents + ' ' +
               ExperimentCard::tr("The result is 1 for “%1”, and otherwise 0.")
                   .arg(toText(Message::verbatim(design.of)));
    return contents + ' ' +
           ExperimentCard::tr("The result: %1.").arg(toText(lab::describeMeasure(design.measure, design.of)));
}

QString statementOf(const Lesson& lesson) {
    if (const std::optional<lab::Design> design = lesson.design())
        return statementOf(*design);
    if (const std::optional<lab::Design> dice = plainDiceOf(lesson)) {
        const auto sides = static_cast<int>(dice->steps.front().entries.size());
        return dice->draws() == 1
                   ? ExperimentCard::tr("One fair die with %1 sides is rolled.").arg(sides)
                   : ExperimentCard::tr("%1 fair dice with %2 sides are rolled. The result is their total.")
                         .arg(dice->draws())
                         .arg(sides);
    }
    // Longer rules go on to speak of the computers and the buttons.
    constexpr std::size_t longestRules = 260;
    if (!hasTypedDice(lesson) && lesson.type().rules.render().size() <= longestRules)
        return ExperimentCard::tr("%1 What is counted: %2.")
            .arg(toText(lesson.type().rules), toText(lesson.experiment().title));
    return hasTypedDice(lesson) ? ExperimentCard::tr("These dice are rolled: %1. The result is their total.")
                                      .arg(toText(lesson.definition))
                                : ExperimentCard::tr("%1: %2. What is counted: %3.")
                                      .arg(toText(lesson.type().title), toText(lesson.type().objective),
                                           toText(lesson.experiment().title));
}

ExperimentCard::ExperimentCard(const Lesson& lesson, QWidget* below) {
    setUsualWidth(380);
    const Motion& still = *new Motion(this);
    const std::optional<lab::Design> design = lesson.design();
    QWidget* picture = nullptr;
    if (const std::optional<lab::Design> pictured = design ? design : plainDiceOf(lesson)) {
        auto* devices = new DeviceView(still);
        devices->setDesign(*pictured);
        devices->showAtRest();
        picture = devices;
    } else {
        picture = new Emblem(still, lesson.type());
    }
    QBoxLayout* content =
        column({Label::centred(design ? toText(design->title) : toText(lesson.type().title), 1.25, true),
                {picture, 1},
                Label::centred(statementOf(lesson))});
    if (below)
        content->addWidget(below);
    setContent(content);
}

} // namespace parlour
