#include "gui/pages/history/class_dialog.h"

#include "core/games/game_type.h"
#include "core/odds/wording.h"
#include "gui/common/roster.h"
#include "gui/common/save_file.h"
#include "gui/common/translation.h"
#include "gui/controls/class_box.h"
#include "gui/controls/job_bar.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/list_table.h"
#include "gui/controls/look.h"
#include "gui/files/exporter.h"
#include "gui/odds/odds_view.h"
#include "gui/pages/history/thinkers_view.h"

#include <QComboBox>
#include <QDateTime>
#include <QHeaderView>
#include <QListWidget>

namespace parlour {

ClassDialog::ClassDialog(const std::string& databasePath, const HistoryFilter& filter, Exporter& exporter,
                         QWidget* parent)
    : QDialog(parent), m_filter(filter), m_experiment(new QComboBox), m_pupils(new QListWidget),
      m_table(new ListTable(tr("Class figures"), &m_model)), m_chart(new Chart), m_verdict(new Label),
      m_scope(new Label) {
    setWindowTitle(tr("Class view"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_experiment->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_pupils->setUniformItemSizes(true);
    m_pupils->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_verdict->setPlaque(ChartInks::verdictPlaque, {});
    const auto saveAs = [this, &exporter](TableFormat format) {
        exporter.saveTableAs(format, tr("Export the class view"), tr("class"), "class", m_export);
    };
    const auto savePdf = [this, &exporter] {
        exporter.save(
            tr("Export the class view"), tr("class") + ".pdf",
            [page = report()](const QString& path, const Progress&) { saveBytes(path, page.render()); });
    };
    QBoxLayout* choosing = column({labelFor(m_pupils, tr("Pupils")),
                                   {m_pupils, 1},
                                   row({button(tr("All"), this, [this] { tickAll(true); }),
                                        button(tr("None"), this, [this] { tickAll(false); })})});
    m_exports =
        panel(row({button(tr("Export as workbook…"), this, [saveAs] { saveAs(TableFormat::Workbook); }),
                   button(tr("Export as CSV…"), this, [saveAs] { saveAs(TableFormat::Csv); }),
                   button(tr("Save as PDF…"), this, savePdf)}));
    m_exports->setEnabled(false);
    m_choices = row({labelFor(m_experiment, tr("What to count")), {m_experiment, 1}});
    setLayout(column(
        {m_choices,
         m_scope,
         {row({{choosing, 2}, {m_table, 6}, {column({{m_chart, 1}, m_verdict}), 4}}), 1},
         row({{new JobBar(&m_job), 2}, gap, m_exports, button(tr("Close"), this, &QDialog::accept)})}));
    connect(m_experiment, &QComboBox::currentIndexChanged, this, &ClassDialog::pool);
    connect(m_pupils, &QListWidget::itemChanged, this, &ClassDialog::pool);
    connect(&m_job, &Job::failed, m_verdict, &Label::setText);
    connect(&m_job, &Job::cancelled, this, &QDialog::reject);
    m_job.startInStore(
        databasePath,
        [filter](Database& database, const Progress& progress) {
            return readClassHistory(HistoryStore(database), filter, progress);
        },
        [this](ClassHistory history) { showHistory(std::move(history)); });
    resize(zoomed({1000, 540}));
    open();
}

void ClassDialog::showHistory(ClassHistory history) {
    m_history = std::make_shared<const ClassHistory>(std::move(history));
    if (m_history->experiments.empty())
        m_table->setAdvice(
            tr("No match fits the filters. Play some games, or import your pupils’ histories."));
    listPupils();
    for (const ClassTallies& tallies : m_history->experiments)
        m_experiment->addItem(tr("%1: %2").arg(toText(tallies.game), toText(tallies.experiment.title)));
    for (const Thinkers& thinkers : m_history->thinkers)
        m_experiment->addItem(tr("%1: %2").arg(toText(thinkers.type().title), tr("Cost of choices")));
}

void ClassDialog::offerClasses(const Roster& roster) {
    m_roster = &roster;
    auto* classes = new ClassBox(roster.classes(), Classes::History);
    m_choices->addWidget(classes);
    connect(classes, &ClassBox::changed, this, &ClassDialog::listPupils);
}

void ClassDialog::listPupils() {
    if (!m_history)
        return;
    const std::set<std::string> wanted =
        m_roster ? m_roster->classes().pupils(Classes::History) : std::set<std::string>();
    std::map<std::string, int> rows;
    for (int index = 0; m_roster && index < m_roster->rowCount(); ++index)
        rows[m_roster->players()[index].getId()] = index;
    m_pupils->clear();
    m_listed.clear();
    for (const Person& person : m_history->people) {
        if (!wanted.empty() && !wanted.contains(person.id))
            continue;
        m_listed.push_back(person);
        m_pupils->addItem(rows.contains(person.id)
                              ? m_roster->index(rows[person.id], Roster::PickerColumn).data().toString()
                              : toText(person.name.display()));
    }
    tickAll(true);
}

void ClassDialog::tickAll(bool ticked) {
    {
        const QSignalBlocker quiet(m_pupils);
        for (int index = 0; index < m_pupils->count(); ++index)
            m_pupils->item(index)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    }
    pool();
}

void ClassDialog::pool() {
    if (m_experiment->currentIndex() < 0)
        return;
    std::vector<Person> chosen;
    for (int index = 0; index < m_pupils->count(); ++index) {
        if (m_pupils->item(index)->checkState() == Qt::Checked)
            chosen.push_back(m_listed[index]);
    }
    if (const auto beyond = m_experiment->currentIndex() - std::ssize(m_history->experiments); beyond >= 0) {
        m_job.discard();
        showThinkers(m_history->thinkers.at(beyond), chosen);
        return;
    }
    m_job.start(
        [history = m_history, index = m_experiment->currentIndex(), chosen](const Progress& progress) {
            return std::make_shared<const ClassView>(history->experiments[index], chosen, progress);
        },
        [this](const std::shared_ptr<const ClassView>& view) { showView(view); });
}

QList<QStringList> ClassDialog::tableOf(const ClassView& view) const {
    QList<QStringList> table{{tr("Pupil"), tr("Tries")}};
    for (const ClassView::Figure& figure : view.figures)
        table.front() << toText(figure.name);
    const auto add = [&](const QString& name, const ClassView::Row& source) {
        QStringList cells{name, source.tries > 0 ? QLocale().toString(qlonglong{source.tries}) : QString()};
        for (std::size_t at = 0; at < source.values.size(); ++at)
            cells << toText(view.figures[at].total ? percentText(source.values[at])
                                                   : Message::number(source.values[at], 2));
        table << cells;
    };
    add(tr("Exact value"), view.exact);
    add(tr("Whole class"), view.pooled);
    for (const ClassView::Row& pupil : view.pupils)
        add(toText(pupil.name.display()), pupil);
    return table;
}

void ClassDialog::showView(const std::shared_ptr<const ClassView>& view) {
    m_export = [view](TableWriter& table, const Progress&) { view->exportTable(table); };
    const OddsView pooled(std::make_shared<OddsAnswer>(
        OddsAnswer{{}, view->experiment, view->comparison, view->whyNotExact, {}}));
    QStringList verdict = pooled.verdict();
    if (view->whatIsLeftOut)
        verdict << toText(*view->whatIsLeftOut);
    showFigures(tableOf(*view), pooled.bars(), verdict.join('\n'));
}

void ClassDialog::showThinkers(const Thinkers& thinkers, const std::vector<Person>& chosen) {
    const ThinkersView view{thinkers.ranked(chosen), thinkers.scale()};
    m_export = [ranked = view.ranked](TableWriter& table, const Progress&) { exportThinkers(ranked, table); };
    showFigures(view.table(), view.bars(), view.verdict());
}

void ClassDialog::showFigures(const QList<QStringList>& cells, const Figure& figure, const QString& verdict) {
    m_cells = cells;
    m_model.setHeadings(cells.front());
    m_model.setRows(static_cast<int>(cells.size() - 1), [cells](int index) { return cells[index + 1]; });
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (m_table->horizontalHeader()->length() <= m_table->viewport()->width()) // or the names would give way
        m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_chart->setFigure(figure);
    m_verdict->setText(verdict);
    m_scope->setText(scope());
    m_exports->setEnabled(true);
}

QString ClassDialog::scope() const {
    const auto day = [](std::int64_t time) {
        return QLocale().toString(QDateTime::fromSecsSinceEpoch(time).date());
    };
    QStringList parts{m_filter.from == HistoryFilter().from ? tr("Matches of any date")
                      : day(m_filter.from) == day(m_filter.to)
                          ? tr("Matches of %1").arg(day(m_filter.from))
                          : tr("Matches from %1 to %2").arg(day(m_filter.from), day(m_filter.to))};
    if (const QString name = m_roster ? m_roster->classes().chosen(Classes::History) : QString();
        !name.isEmpty())
        parts.prepend(name);
    if (!m_filter.game.empty())
        parts << toText(gameType(m_filter.game).title);
    for (const Person& person : m_history->people) {
        if (m_filter.players.contains(person.id))
            parts << toText(person.name.display());
    }
    if (m_filter.outcome)
        parts << tr("Outcome: %1").arg(toText(outcomeText(*m_filter.outcome)));
    return parts.join(" · ");
}

PdfReport ClassDialog::report() const {
    return {m_experiment->currentText(), {m_verdict->text()}, m_chart->figure(), m_cells, scope()};
}

} // namespace parlour
