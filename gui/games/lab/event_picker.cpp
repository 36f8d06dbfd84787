#include "gui/games/lab/event_picker.h"

#include "gui/common/translation.h"
#include "gui/controls/label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

#include <algorithm>
#include <utility>

namespace parlour {

using namespace lab;

EventPicker::EventPicker(QWidget* beside) : m_joint(new QComboBox), m_symbols(new QLabel) {
    const auto picked = [this] {
        m_hasPicked = true;
        emit changed();
    };
    m_joint->addItems({tr("alone"), tr("and"), tr("or"), tr("given")});
    m_joint->setAccessibleName(tr("How A and B are joined"));
    m_symbols->setAlignment(Qt::AlignCenter);
    setTextScale(m_symbols, 1.15, true);
    connect(m_joint, &QComboBox::activated, this, picked);
    auto* grid = new QGridLayout(this);
    grid->addWidget(new QLabel(tr("Chance of")), 0, 0);
    for (const int line : {0, 1}) {
        const QString letter = line == 0 ? "A" : "B";
        const Line controls = m_lines[line] = {new QCheckBox(tr("not")), new QComboBox};
        controls.opposite->setAccessibleName(tr("not %1").arg(letter));
        controls.list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        if (line == 1) // only now, so that Tab follows the words
            grid->addWidget(m_joint, 1, 0);
        grid->addWidget(labelFor(controls.list, letter), line, 1);
        grid->addWidget(controls.opposite, line, 2);
        grid->addWidget(controls.list, line, 3);
        grid->addWidget(line == 0 ? beside : m_symbols, line, 4);
        connect(controls.opposite, &QCheckBox::clicked, this, picked);
        connect(controls.list, &QComboBox::activated, this, picked);
    }
    grid->setColumnStretch(3, 1);
    grid->setVerticalSpacing(3);
    grid->setContentsMargins({});
}

void EventPicker::offer(const std::shared_ptr<const Recorder>& recorder, const std::vector<Case>& cases) {
    m_events = eventsOf(*recorder, cases);
    m_offered = m_events.size();
    for (const Line& line : m_lines) {
        const QString picked = line.list->currentText();
        line.list->clear();
        for (const Event& event : m_events)
            line.list->addItem(toText(event.name));
        line.list->setCurrentIndex(line.list->findText(picked));
        m_hasPicked = m_hasPicked && line.list->currentIndex() >= 0;
    }
    if (!m_hasPicked)
        pickUsual(*recorder, cases);
    if (const std::optional<Condition> expected = std::exchange(m_expected, {});
        expected && pick(0, *expected)) {
        m_joint->setCurrentIndex(m_hasPicked ? m_joint->currentIndex() : 0);
        m_hasPicked = true;
    }
}

void EventPicker::pickUsual(const Recorder& recorder, const std::vector<Case>& cases) {
    const Design& design = recorder.design();
    const auto placeOf = [this](const auto& isWanted, std::size_t otherwise) {
        const auto event = std::ranges::find_if(m_events, isWanted);
        return static_cast<int>(event == m_events.end() ? otherwise : event - m_events.begin());
    };
    const auto isAboutDraw = [&](int draw) {
        const bool looksFor = usesLabel(design.measure) && design.of != design.steps[0].entries[0].label;
        const std::string& word =
            looksFor ? design.of : design.steps[design.stepOf(draw - 1)].entries[0].label;
        return [&word, draw](const Event& each) {
            return each.condition == Condition{Condition::Form::Draw, word, draw};
        };
    };
    const Case& likeliest = *std::ranges::max_element(cases, {}, &Case::ways);
    // Two stages are set against each other, as are two draws that always differ. Of many results, the first
    // may be all but impossible.
    const bool hasStages = design.hasDependentStep() || std::ranges::all_of(cases, m_events.front().holds);
    m_lines[0].list->setCurrentIndex(
        hasStages                 ? placeOf(isAboutDraw(1), 0)
        : likeliest.draws.empty() ? placeOf([&](const Event& each) { return each.holds(likeliest); }, 0)
                                  : 0);
    m_lines[1].list->setCurrentIndex(
        placeOf(isAboutDraw(hasStages ? design.draws() : 1), m_events.size() - 1));
    for (const Line& line : m_lines)
        line.opposite->setChecked(false);
    m_joint->setCurrentIndex(0);
    const auto asked = std::ranges::find_if(design.questions, &SetQuestion::needsEvent);
    if (asked != design.questions.end() && pick(0, asked->of.value()) && asked->other &&
        pick(1, *asked->other) && asked->kind == SetQuestion::Kind::Chance)
        m_joint->setCurrentIndex(static_cast<int>(Joint::Given));
}

bool EventPicker::pick(int line, const Condition& wanted) {
    const auto found = std::ranges::find(m_events, wanted, &Event::condition);
    if (found == m_events.end())
        return false;
    m_lines.at(line).list->setCurrentIndex(static_cast<int>(found - m_events.begin()));
    m_lines.at(line).opposite->setChecked(false);
    return true;
}

void EventPicker::pickRegion(bool inFirst, std::optional<bool> inSecond) {
    m_lines[0].opposite->setChecked(!inFirst);
    m_lines[1].opposite->setChecked(!inSecond.value_or(true));
    m_joint->setCurrentIndex(static_cast<int>(inSecond ? Joint::And : Joint::Alone));
    m_hasPicked = true;
}

void EventPicker::pickClicked(const Event& event) {
    for (const Line& line : m_lines) {
        if (m_events.size() == m_offered)
            line.list->addItem(toText(event.name));
    }
    m_events.resize(m_offered);
    m_events.push_back(event);
    m_lines[0].list->setCurrentIndex(static_cast<int>(m_offered));
    pickRegion(true, {});
}

const Event& EventPicker::first() const {
    return m_events.at(m_lines[0].list->currentIndex());
}

bool EventPicker::isClicked() const {
    return std::cmp_equal(m_lines[0].list->currentIndex(), m_offered);
}

EventPair EventPicker::pairOf(const std::vector<Case>& cases) const {
    return {cases,
            first(),
            m_events.at(m_lines[1].list->currentIndex()),
            {static_cast<Joint>(m_joint->currentIndex()), !m_lines[0].opposite->isChecked(),
             !m_lines[1].opposite->isChecked()}};
}

void EventPicker::showSymbols(const EventPair& pair) {
    m_symbols->setText(toText(pair.symbols()));
}

} // namespace parlour
