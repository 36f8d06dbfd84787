#include "gui/pages/lessons/results_page.h"

#include "gui/common/face.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/list_table.h"
#include "gui/controls/notice.h"
#include "gui/pages/lessons/lesson_figure.h"
#include "gui/pages/lessons/work_forms.h"

#include <QHeaderView>
#include <QProgressBar>

#include <algorithm>

namespace parlour {

ResultsPage::ResultsPage(Database& database)
    : m_database(database), m_pupils({tr("Pupil"), tr("Work")}), m_progress(new QProgressBar),
      m_table(new ListTable(tr("Pupils"), &m_pupils)), m_pooled(Label::heading({}, 1.25)), m_chart(new Chart),
      m_own(Label::heading({}, 1.05)), m_ownChart(new Chart),
      m_ownPanel(panel(column({m_own, {m_ownChart, 1}}))), m_answer(new Label), m_doubt(new Notice),
      m_choose(button(tr("Choose which counts…"), this,
                      [this] { formsFor(pupilToChooseFor().value()).chooseHandIn(window()); })),
      m_type(button(tr("Type in tallies…"), this, &ResultsPage::typeTallies)) {
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(10);
    m_progress->setAccessibleName(tr("Handed in"));
    m_pupils.setIcons(0, [this](int index) {
        const Player& pupil = m_results->kept.work.at(m_results->order.at(index)).pupil;
        return m_results->areNamesHidden ? QIcon() : Face(pupil).icon();
    });
    m_table->setRowLines(1.7);
    m_table->horizontalHeader()->hide();
    m_table->setColumnShares({11, 9});
    m_answer->setPlaque(ChartInks::verdictPlaque, {});
    for (QWidget* small : std::initializer_list<QWidget*>{m_table, m_choose, m_type})
        setTextScale(small, 0.92);
    setTextScale(m_chart, 1.25);
    setTextScale(m_ownChart, 0.85);
    setTextScale(m_answer, 1.15);
    setTextScale(m_doubt, 0.8);
    QBoxLayout* charts = row({{column({m_pooled, {m_chart, 1}}), 3}, {m_ownPanel, 2}});
    charts->setSpacing(16);
    QBoxLayout* pooled = column({{charts, 1}, m_answer});
    pooled->setContentsMargins(16, 0, 0, 0);
    setLayout(row({{column({m_progress, {m_table, 1}, m_doubt, m_choose, m_type}), 3}, {pooled, 7}}));
    layout()->setContentsMargins({});
    setFocusProxy(m_table);
    connect(m_table, &ListTable::activated, this, [this] {
        m_results->kept.work.at(selectedPupil()).isInQuestion() ? m_choose->click() : typeTallies();
    });
    connect(m_table, &ListTable::selected, this, &ResultsPage::showSelected);
    showResults(nullptr);
}

void ResultsPage::showResults(std::shared_ptr<const LessonResults> results) {
    // The rows may move, and the selection follows its pupil, unless that would tell who a hidden name is.
    const bool follows = m_results && results && m_results->areNamesHidden == results->areNamesHidden &&
                         m_table->selectedRow() >= 0;
    const std::string selected = follows ? m_results->kept.work[selectedPupil()].pupil.getId() : "";
    m_table->clearSelection();
    m_results = std::move(results);
    m_type->setEnabled(m_results && !m_results->order.empty());
    m_answer->setVisible(m_results && m_results->kept.isRevealed);
    if (!m_results) {
        m_pooled->setText(" ");
        m_pupils.setRows(0, {});
        m_chart->setFigure({});
        return showSelected();
    }
    const KeptLesson& kept = m_results->kept;
    const auto pupils = static_cast<int>(kept.work.size());
    m_progress->setRange(0, std::max(pupils, 1));
    m_progress->setValue(m_results->handedIn());
    m_pupils.setRows(pupils, [this](int index) -> QStringList {
        const std::size_t at = m_results->order.at(index);
        return {toText(m_results->names[at]), statusOf(m_results->kept.work[at])};
    });
    m_pooled->setText(tr("The class’s tries: %L1").arg(m_results->comparison.seen.now().trials()));
    m_chart->setFigure(lessonFigure(m_results, kept.isRevealed));
    m_answer->setText(kept.isRevealed ? toText(m_results->answer()) : QString());
    for (int index = 0; index < pupils; ++index) {
        if (kept.work[m_results->order[index]].pupil.getId() == selected)
            m_table->selectRow(index);
    }
    showSelected();
}

void ResultsPage::typeTallies() {
    formsFor(selectedPupil()).typeTallies(window());
}

void ResultsPage::showSelected() {
    const std::optional<std::size_t> pupil = pupilToChooseFor();
    if (!pupil && m_choose->hasFocus())
        m_table->setFocus();
    m_choose->setVisible(pupil.has_value());
    const QString doubt = pupil && m_results->kept.work[*pupil].isInQuestion()
                              ? tr("%1 has handed in other work too. It counts only if you choose it.")
                                    .arg(toText(m_results->names[*pupil]))
                              : QString();
    if (doubt != m_doubt->text())
        m_doubt->complain(doubt);
    const bool hasSample =
        m_results && m_table->selectedRow() >= 0 && m_results->kept.work[selectedPupil()].tally.trials() > 0;
    m_ownPanel->setVisible(hasSample);
    if (!hasSample)
        return;
    m_own->setText(tr("%1: %2").arg(
        toText(m_results->names[selectedPupil()]),
        QLocale().toString(qlonglong{m_results->kept.work[selectedPupil()].tally.trials()})));
    m_ownChart->setFigure(
        lessonFigure(std::make_shared<const LessonResults>(m_results->kept.lesson, m_results->odds,
                                                           m_results->kept.work[selectedPupil()].tally),
                     m_results->kept.isRevealed));
}

QString ResultsPage::statusOf(const PupilWork& work) const {
    if (work.source == PupilWork::Source::Waiting)
        return tr("waiting");
    const QString done = (work.isInQuestion() ? "⚠ " : "✓ ") + QLocale().toString(qlonglong{work.trials});
    return work.vote ? tr("%1 · said %2").arg(done, toText(m_results->odds->experiment.label(*work.vote)))
                     : done;
}

/// A place in KeptLesson::work. The first row stands in if none is selected.
std::size_t ResultsPage::selectedPupil() const {
    return m_results->order.at(std::max(m_table->selectedRow(), 0));
}

/// The selected pupil if they have several hand-ins, and otherwise the first who is in question.
std::optional<std::size_t> ResultsPage::pupilToChooseFor() const {
    if (!m_results || m_results->order.empty())
        return std::nullopt;
    const std::vector<PupilWork>& work = m_results->kept.work;
    if (m_table->selectedRow() >= 0 && work[selectedPupil()].handIns.size() > 1)
        return selectedPupil();
    const auto first =
        std::ranges::find_if(m_results->order, [&](std::size_t at) { return work[at].isInQuestion(); });
    return first == m_results->order.end() ? std::nullopt : std::optional(*first);
}

WorkForms ResultsPage::formsFor(std::size_t pupil) {
    return {m_database, m_results, pupil, [this] {
                m_table->clearSelection(); // so that the next form is for the next pupil
                emit changed();
            }};
}

} // namespace parlour
