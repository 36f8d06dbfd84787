#include "gui/games/lab/lab_pages.h"

#include "core/lab/lab_model.h"
#include "core/odds/simulation.h"
#include "core/text/input.h"
#include "gui/charts/plot.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/experiments/device_view.h"
#include "gui/games/lab/event_form.h"
#include "gui/games/lab/event_picker.h"
#include "gui/games/lab/profit_chart.h"
#include "gui/odds/odds_model.h"

#include <QComboBox>
#include <QLineEdit>
#include <QLocale>

#include <algorithm>
#include <utility>

namespace parlour {

using namespace lab;

namespace {

constexpr int frequenciesRow = 3; // after one for each ChanceStyle
constexpr std::int64_t usualTrials = 1000;

/// Nothing unless @p text is a number of trials.
std::optional<std::int64_t> trialsIn(const QString& text) {
    const std::optional<std::int64_t> trials = parseFormattedInteger(text.toStdString());
    return trials > 0 && trials <= Simulation::trialsLimit ? trials : std::nullopt;
}

} // namespace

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
    : m_style(new QComboBox), m_trials(new QLineEdit(QLocale().toString(qlonglong{usualTrials}))),
      m_remove(button(tr("Remove event"), this, &LabPages::removeEvent)),
      m_blank(new QPushButton(tr("Blank"))),
      m_uncover(button(tr("Uncover next"), this, &LabPages::uncoverNext)), m_tools(makeTools()),
      m_picker(new EventPicker(button(tr("New event…"), this, &LabPages::askForEvent))),
      m_working(Label::heading({}, 1.25)), m_remarks(new Label),
      m_toTable(panel(row({gap, button(tr("Show the table"), this, &OddsPages::tableWanted), gap}))) {
    connect(m_picker, &EventPicker::changed, this, &OddsPages::changed);
    m_working->setPlaque(ChartInks::verdictPlaque, {});
    setLayout(column({m_toTable, m_tools, m_picker, m_working, m_remarks}));
    layout()->setContentsMargins({});
    layout()->setSpacing(4);
}

QWidget* LabPages::makeTools() {
    m_style->addItems({tr("Fractions"), tr("Decimals"), tr("Percentages"), tr("Frequencies, out of")});
    m_style->setAccessibleName(tr("Show as"));
    m_trials->setAccessibleName(tr("Out of"));
    m_trials->setMaximumWidth(fontMetrics().horizontalAdvance("000,000,000"));
    m_blank->setCheckable(true);
    connect(m_style, &QComboBox::activated, this, &OddsPages::changed);
    connect(m_trials, &QLineEdit::textEdited, this, &OddsPages::changed);
    connect(m_blank, &QAbstractButton::toggled, this, [this] {
        m_uncovered = {};
        emit changed();
    });
    return panel(row({m_style, m_trials, gap, m_remove, m_uncover, m_blank}));
}

QStringList LabPages::titles() const {
    return {tr("Tree"), tr("Two-way"), tr("Venn"), tr("Profit")};
}

void LabPages::setAnswer(const std::shared_ptr<const OddsAnswer>& answer) {
    m_answer = answer;
    const auto before = std::exchange(
        m_recorder, std::static_pointer_cast<const LabModel>(answer->experiment.model)->recorder());
    const Design& design = m_recorder->design();
    if (!before || before->design() != design) {
        m_barColours = [recorder = m_recorder, tokens = tokensOf(design)](std::int64_t result) {
            return coloursOfResult(*recorder, tokens, result);
        };
        m_uncovered = {};
    }
    const bool isAnother =
        !before || before->design().id() != design.id() || before->design().shown != design.shown;
    if (isAnother && m_style->currentIndex() != frequenciesRow)
        m_style->setCurrentIndex(static_cast<int>(design.shown));
    m_cases = answer->comparison.exact ? casesIn(*m_recorder, *answer) : std::vector<Case>();
    if (m_cases.empty())
        return;
    const std::string subject =
        answer->question.setup + (m_cases.front().draws.empty() ? "results" : "draws");
    if (std::exchange(m_listedFor, subject) != subject)
        m_picker->offer(m_recorder, m_cases);
}

bool LabPages::offers(int page) const {
    return page == ProfitPage ? m_recorder->design().wager.has_value() : !m_cases.empty();
}

bool LabPages::isBlank() const {
    return m_page != ProfitPage && m_blank->isChecked();
}

ChanceWriter LabPages::writer() const {
    return m_style->currentIndex() == frequenciesRow
               ? ChanceWriter{m_recorder->design().shown, trialsIn(m_trials->text()).value_or(usualTrials)}
               : ChanceWriter{static_cast<ChanceStyle>(m_style->currentIndex())};
}

EventFigures LabPages::figures() const {
    return {m_recorder, m_cases, m_picker->pairOf(m_cases), {writer(), isBlank(), m_uncovered.at(m_page)}};
}

std::vector<QPointF> LabPages::pieces(const QRectF& area) const {
    return m_page == TreePage     ? figures().piecesOfTree(area, fontMetrics().height())
           : m_page == TwoWayPage ? EventFigures::piecesOfTable(area)
                                  : EventFigures::piecesOfVenn(area);
}

Figure LabPages::showPage(int page) {
    m_page = page;
    m_tools->setVisible(page != ProfitPage);
    m_picker->setVisible(page != ProfitPage);
    if (page == ProfitPage) {
        const QString profit = describeProfit(*m_recorder, m_answer->comparison);
        m_toTable->hide();
        m_working->setText(profit.section('\n', 0, 0));
        m_remarks->setText(profit.section('\n', 1));
        return profitChart(*m_recorder, m_answer->comparison);
    }
    const EventFigures shown = figures();
    const EventPair& events = shown.events();
    const bool hidesWorking = isBlank() && !m_uncovered[page].contains(pieces(rect()).size());
    const bool isAboutBoth = page != TreePage || events.question().joint != Joint::Alone;
    const QString remarks =
        toText(events.seen()) + ' ' + (isAboutBoth ? toText(events.independence(writer().style)) : QString());
    const bool lacksTrials = writer().trials > 0 && !trialsIn(m_trials->text());
    if (m_uncover->hasFocus() && !hidesWorking)
        m_blank->setFocus();
    m_uncover->setVisible(isBlank());
    m_uncover->setEnabled(hidesWorking);
    m_trials->setVisible(writer().trials > 0);
    m_remove->setVisible(!isBlank() &&
                         std::ranges::count(m_recorder->design().events, events.first.condition) > 0);
    m_picker->showSymbols(events);
    m_working->setText(hidesWorking ? "?" : toText(events.working(writer())));
    m_remarks->setText(lacksTrials
                           ? tr("Type a whole number of trials. Until then it is %L1.").arg(usualTrials)
                       : hidesWorking ? tr("Click a box in the diagram, or press Uncover next.")
                                      : remarks.trimmed());
    m_toTable->setVisible(page == TreePage && !shown.fitsTree());
    return page == VennPage     ? shown.venn()
           : page == TwoWayPage ? shown.twoWayTable()
           : shown.fitsTree()   ? shown.tree()
                                : adviceFigure(tr("This tree has too many branches to read."));
}

QString LabPages::caption() const {
    if (m_page == ProfitPage)
        return m_working->text() + '\n' + m_remarks->text();
    const QString asked = toText(m_picker->pairOf(m_cases).name());
    const QString line = tr("%1: %2").arg(asked, m_working->text());
    // A blank sheet must say enough to be filled in.
    return isBlank() ? DeviceView::wholeContentsOf(m_recorder->design()) + '\n' + line
                     : line + '\n' + m_remarks->text();
}

void LabPages::click(int page, const QRectF& area, const QPointF& point) {
    m_page = page;
    if (page == ProfitPage)
        return;
    if (isBlank()) {
        const std::vector<QPointF> middles = pieces(area);
        const auto distance = [&](const QPointF& middle) { return QLineF(middle, point).length(); };
        const auto nearest = std::ranges::min_element(middles, {}, distance);
        if (nearest != middles.end() && m_uncovered[page].erase(nearest - middles.begin()) == 0)
            m_uncovered[page].insert(nearest - middles.begin());
    } else if (page == TreePage) {
        toggleCases(figures().casesAt(area, point));
    } else if (const auto region =
                   (page == VennPage ? EventFigures::regionAt : EventFigures::cellAt)(area, point);
               region.first) {
        m_picker->pickRegion(*region.first, region.second);
    }
    emit changed();
}

void LabPages::uncoverNext() {
    std::size_t piece = 0;
    while (!m_uncovered.at(m_page).insert(piece).second)
        ++piece;
    emit changed();
}

void LabPages::toggleCases(const std::vector<std::size_t>& clicked) {
    if (clicked.empty())
        return;
    const EventPair before = m_picker->pairOf(m_cases);
    std::set<Draws> picked;
    for (const Case& each : m_cases) {
        if (before.isAsked(each))
            picked.insert(each.draws);
    }
    const bool wasPicked = before.isAsked(m_cases[clicked.front()]);
    for (const std::size_t index : clicked) {
        if (wasPicked)
            picked.erase(m_cases[index].draws);
        else
            picked.insert(m_cases[index].draws);
    }
    // Its condition only keeps the words by which the rows were grouped.
    m_picker->pickClicked(
        {message("Lab", "the rows that were clicked"),
         [picked](const Case& each) { return picked.contains(each.draws); },
         {.parts = {before.first.condition,
                    before.question().joint == Joint::Alone ? Condition() : before.second.condition}}});
}

void LabPages::askForEvent() {
    auto* form =
        new EventForm(m_recorder, m_cases, m_picker->isClicked() ? m_picker->first().holds : nullptr, this);
    connect(
        form, &EventForm::made, this,
        [this, id = m_recorder->design().id()](const Condition& event, const std::vector<Condition>& events) {
            m_picker->expect(event);
            emit eventsEdited(id, events);
        });
}

void LabPages::removeEvent() {
    std::vector<Condition> events = m_recorder->design().events;
    std::erase(events, m_picker->first().condition);
    confirm(this, tr("Remove the event “%1”?").arg(toText(m_picker->first().name)), tr("Remove"),
            [this, id = m_recorder->design().id(), events] {
                m_style->setFocus();
                emit eventsEdited(id, events);
            });
}

} // namespace parlour
