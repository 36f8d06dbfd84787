#include "gui/games/lab/lab_pages.h"

#include "core/lab/lab_model.h"
#include "gui/charts/plot.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/games/lab/profit_chart.h"
#include "gui/odds/odds_model.h"

#include <QCheckBox>
#include <QComboBox>

#include <algorithm>
#include <set>

namespace parlour {

using namespace lab;

std::vector<Case> casesIn(const Recorder& recorder, const OddsAnswer& answer) {
    constexpr std::size_t mostCases = 10'000;
    // Typed tallies do not say which draws made each result.
    const bool areSequences = answer.finerExact && (answer.question.source != OddsQuestion::Source::RealDice);
    const Distribution* odds = (areSequences ? answer.finerExact : answer.odds).get();
    if (!odds || recorder.design().isVeiled() || odds->totals.size() > mostCases)
        return {};
    return casesOf(recorder, *odds, (areSequences ? answer.finerSeen : answer.comparison.seen).now(),
                   areSequences);
}

LabPages::LabPages()
    : m_joint(new QComboBox), m_working(Label::heading({}, 1.25)), m_remarks(new Label),
      m_toTable(panel(row({gap, button(tr("Show the table"), this, &OddsPages::tableWanted), gap}))) {
    m_joint->addItems({tr("alone"), tr("and"), tr("or"), tr("given")});
    m_joint->setAccessibleName(tr("How A and B are joined"));
    connect(m_joint, &QComboBox::activated, this, &OddsPages::changed);
    auto* grid = new QGridLayout;
    grid->addWidget(new QLabel(tr("Chance of")), 0, 0);
    grid->addWidget(m_joint, 1, 0);
    for (const int line : {0, 1}) {
        const QString letter = line == 0 ? "A" : "B";
        const Picker picker = m_pickers[line] = {new QCheckBox(tr("not")), new QComboBox};
        picker.opposite->setAccessibleName(tr("not %1").arg(letter));
        picker.list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        grid->addWidget(labelFor(picker.list, letter), line, 1);
        grid->addWidget(picker.opposite, line, 2);
        grid->addWidget(picker.list, line, 3);
        connect(picker.opposite, &QCheckBox::toggled, this, &OddsPages::changed);
        connect(picker.list, &QComboBox::activated, this, &OddsPages::changed);
    }
    grid->setColumnStretch(3, 1);
    grid->setVerticalSpacing(3);
    m_picking = panel(grid);
    m_working->setPlaque(ChartInks::verdictPlaque, {});
    setLayout(column({m_toTable, m_picking, m_working, m_remarks}));
    layout()->setContentsMargins({});
    layout()->setSpacing(4);
}

QStringList LabPages::titles() const {
    return {tr("Tree"), tr("Two-way"), tr("Venn"), tr("Profit")};
}

void LabPages::setAnswer(const std::shared_ptr<const OddsAnswer>& answer) {
    m_answer = answer;
    m_recorder = std::static_pointer_cast<const LabModel>(answer->experiment.model)->recorder();
    m_cases = answer->comparison.exact ? casesIn(*m_recorder, *answer) : std::vector<Case>();
    if (m_cases.empty())
        return;
    const std::string subject =
        answer->question.setup + (m_cases.front().draws.empty() ? "results" : "draws");
    if (std::exchange(m_listedFor, subject) != subject)
        listEvents();
}

void LabPages::listEvents() {
    const QSignalBlocker quiet(this);
    m_events = eventsOf(*m_recorder, m_cases);
    m_wordedEvents = m_events.size();
    for (const Picker& picker : m_pickers) {
        picker.opposite->setChecked(false);
        picker.list->clear();
        for (const Event& event : m_events)
            picker.list->addItem(toText(event.name));
    }
    if (m_cases.front().draws.empty()) { // the first result may be all but impossible
        const auto likeliest = std::ranges::max_element(m_cases, {}, &Case::ways);
        const auto event =
            std::ranges::find_if(m_events, [&](const Event& each) { return each.holds(*likeliest); });
        m_pickers[0].list->setCurrentIndex(
            event == m_events.end() ? 0 : static_cast<int>(event - m_events.begin()));
    }
    const int firstDraw = m_pickers[1].list->findText(toText(nameOfDraw(*m_recorder, 0, 0)));
    m_pickers[1].list->setCurrentIndex(firstDraw >= 0 ? firstDraw : static_cast<int>(m_events.size()) - 1);
    m_joint->setCurrentIndex(0);
}

bool LabPages::offers(int page) const {
    return page == ProfitPage ? m_recorder->design().wager.has_value() : !m_cases.empty();
}

EventPair LabPages::question() const {
    const auto eventOf = [this](int which) { return m_events.at(m_pickers[which].list->currentIndex()); };
    return {m_cases,
            eventOf(0),
            eventOf(1),
            {static_cast<Joint>(m_joint->currentIndex()), !m_pickers[0].opposite->isChecked(),
             !m_pickers[1].opposite->isChecked()}};
}

Figure LabPages::showPage(int page) {
    m_picking->setVisible(page != ProfitPage);
    if (page == ProfitPage) {
        const QString profit = describeProfit(*m_recorder, m_answer->comparison);
        m_toTable->hide();
        m_working->setText(profit.section('\n', 0, 0));
        m_remarks->setText(profit.section('\n', 1));
        return profitChart(*m_recorder, m_answer->comparison);
    }
    const EventPair events = question();
    const EventFigures figures(m_recorder, m_cases, events);
    const bool isAboutBoth = page != TreePage || m_joint->currentIndex() != 0;
    m_working->setText(toText(events.working()));
    m_remarks->setText(
        (toText(events.seen()) + ' ' + (isAboutBoth ? toText(events.independence()) : QString())).trimmed());
    m_toTable->setVisible(page == TreePage && !figures.fitsTree());
    return page == VennPage     ? figures.venn()
           : page == TwoWayPage ? figures.twoWayTable()
           : figures.fitsTree() ? figures.tree()
                                : adviceFigure(tr("This tree has too many branches to read."));
}

QString LabPages::caption() const {
    const QString words = m_working->text() + '\n' + m_remarks->text();
    return m_picking->isHidden() ? words : tr("%1: %2").arg(toText(question().name()), words);
}

void LabPages::click(int page, const QRectF& area, const QPointF& point) {
    if (page == ProfitPage)
        return;
    QSignalBlocker quiet(this);
    if (page == TreePage) {
        const EventFigures figures(m_recorder, m_cases, question());
        if (const std::optional<std::size_t> leaf = figures.leafAt(area, point); leaf && figures.fitsTree())
            toggleCase(*leaf);
    } else if (const auto region =
                   (page == VennPage ? EventFigures::regionAt : EventFigures::cellAt)(area, point);
               region.first) {
        m_pickers[0].opposite->setChecked(!*region.first);
        m_pickers[1].opposite->setChecked(!region.second.value_or(true));
        m_joint->setCurrentIndex(static_cast<int>(region.second ? Joint::And : Joint::Alone));
    }
    quiet.unblock();
    emit changed();
}

void LabPages::toggleCase(std::size_t clicked) {
    const EventPair before = question();
    std::set<Draws> picked;
    for (const Case& each : m_cases) {
        if (before.isAsked(each) != (&each == &m_cases[clicked]))
            picked.insert(each.draws);
    }
    const Event event{message("Lab", "the rows that were clicked"),
                      [picked](const Case& each) { return picked.contains(each.draws); }};
    for (const Picker& picker : m_pickers) {
        if (m_events.size() == m_wordedEvents)
            picker.list->addItem(toText(event.name));
    }
    m_events.resize(m_wordedEvents);
    m_events.push_back(event);
    m_pickers[0].list->setCurrentIndex(static_cast<int>(m_wordedEvents));
    m_pickers[0].opposite->setChecked(false);
    m_joint->setCurrentIndex(0);
}

} // namespace parlour
