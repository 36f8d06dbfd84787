#include "gui/pages/lessons/markbook_page.h"

#include "core/inbox/inbox.h"
#include "core/text/paths.h"
#include "gui/charts/bar_list.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/files/exporter.h"
#include "gui/pages/lessons/mark_table.h"
#include "gui/pages/lessons/ticking_dialog.h"
#include "gui/questions/badges.h"

#include <QDateTime>

#include <algorithm>

namespace parlour {
namespace {

/// The first column has the totals, and then come the lessons, the latest first.
const Markbook::Score& scoreAt(const Markbook::Row& row, int column) {
    return column == 0 ? row.total : row.scores.at(row.scores.size() - column);
}

void showTroubles(BarList& list, const QString& heading, const std::vector<Markbook::Trouble>& troubles) {
    constexpr std::size_t mostShown = 4;
    QList<BarList::Row> rows;
    for (const Markbook::Trouble& each : std::span(troubles).first(std::min(troubles.size(), mostShown)))
        rows << BarList::Row{toText(each.what),
                             QString::number(each.times),
                             {},
                             1.0 * each.times / troubles.front().times,
                             false,
                             wrongColour};
    if (rows.isEmpty())
        rows << BarList::Row{MarkbookPage::tr("Nothing so far"), {}};
    list.setRows(heading, rows);
}

} // namespace

MarkbookPage::MarkbookPage(Database& database, Exporter& exporter)
    : m_database(database), m_table(new MarkTable(tr("Markbook"), 5.6)), m_lesson(new Label),
      m_ofClass(new BarList), m_ofPupil(new BarList),
      m_tick(button({}, this,
                    [this] {
                        connect(new TickingDialog(m_database, m_book, window()), &QDialog::finished, this,
                                &MarkbookPage::changed);
                    })),
      m_content(new QWidget), m_advice(Label::centred({})) {
    const auto saveWorkbook = [this, &exporter] {
        // Read afresh, since names may be hidden here.
        exporter.saveTableAs(
            TableFormat::Workbook, tr("Export the markbook"),
            toText(toFileName(m_book->className)) + " - " + tr("Markbook"), "markbook",
            [path = m_database.path(), id = m_lessonId](TableWriter& table, const Progress& progress) {
                Database store = Job::openStore(path, progress);
                Markbook::ofLesson(store, id, progress).exportTable(table, installedLanguage());
            });
    };
    QWidget* side = panel(
        column({m_ofClass, m_ofPupil, gap, m_tick, button(tr("Export as workbook…"), this, saveWorkbook)}));
    m_content->setLayout(row({{column({{m_table, 1}, m_lesson}), 13}, {side, 7}}));
    m_content->layout()->setContentsMargins({});
    m_content->layout()->setSpacing(16);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    for (QWidget* small : std::initializer_list<QWidget*>{m_table, m_lesson, m_ofClass, m_ofPupil})
        setTextScale(small, 0.92);
    setLayout(column({m_content, m_advice}));
    layout()->setContentsMargins({});
    setFocusProxy(m_table);
    connect(m_table, &MarkTable::moved, this, &MarkbookPage::showCurrent);
    for (const Job* job : {&m_reading, &m_collecting})
        connect(job, &Job::failed, this, &MarkbookPage::failed);
    showBook();
}

void MarkbookPage::showClassOf(const std::string& lessonId, bool hidesNames) {
    const bool isAnother = lessonId != m_lessonId || hidesNames != m_hidesNames;
    m_hasCollected = m_hasCollected && lessonId == m_lessonId;
    m_lessonId = lessonId;
    m_hidesNames = hidesNames;
    if (isAnother) {
        m_book.reset();
        showBook();
    }
    read();
}

void MarkbookPage::showEvent(QShowEvent* /*event*/) {
    m_hasCollected = false;
    read();
}

void MarkbookPage::read() {
    if (!isVisible())
        return m_reading.discard();
    const auto work = [id = m_lessonId, hidesNames = m_hidesNames](Database& database,
                                                                   const Progress& progress) {
        auto book = std::make_shared<Markbook>(Markbook::ofLesson(database, id, progress));
        if (hidesNames)
            book->hideNames();
        return book;
    };
    m_reading.startInStore(m_database.path(), work, [this](std::shared_ptr<const Markbook> book) {
        m_book = std::move(book);
        showBook();
        if (!std::exchange(m_hasCollected, true))
            collect();
    });
}

// The board watches only for its own lesson.
void MarkbookPage::collect() {
    std::set<std::string> others;
    for (const LessonHeading& lesson : m_book->lessons)
        others.insert(lesson.id);
    others.erase(m_lessonId);
    m_collecting.startInStore(
        m_database.path(),
        [others](Database& database, const Progress& progress) {
            return collectHandIns(database, others, progress);
        },
        [this](bool hasNews) {
            if (hasNews)
                emit collected();
        });
}

void MarkbookPage::showBook() {
    const bool hasMarks = m_book && !m_book->lessons.empty();
    m_content->setVisible(hasMarks);
    m_advice->setVisible(!hasMarks);
    m_advice->setText(m_book ? tr("Marks will be here once the class has had a lesson with questions.")
                             : tr("Marking…"));
    if (!hasMarks)
        return m_table->showMarks({}, {}, {});
    QStringList names;
    for (const std::size_t at : m_book->order)
        names << toText(m_book->names[at]);
    QStringList columns;
    for (const LessonHeading& lesson : m_book->lessons)
        columns.prepend(
            QLocale().toString(QDateTime::fromSecsSinceEpoch(lesson.setAt).date(), QLocale::ShortFormat) +
            '\n' + toText(lesson.question));
    columns.prepend(tr("In all"));
    m_table->showMarks(names, columns, [book = m_book](int row, int column) -> MarkTable::Entry {
        const Markbook::Score& score = scoreAt(book->rows[book->order.at(row)], column);
        const QString waiting = score.toTick > 0 && column > 0 ? " ✎" : "";
        if (score.outOf == 0)
            return {score.toTick > 0 ? "✎" : score.isSet ? "–" : ""};
        return {QString("%1/%2").arg(score.right).arg(score.outOf) + waiting,
                {},
                1.0 * score.right / score.outOf,
                column == 0};
    });
    const auto toTick =
        std::ranges::count_if(m_book->written, [](const Markbook::Written& each) { return !each.tick; });
    m_tick->setText(toTick > 0 ? tr("Tick written answers (%1)…").arg(toTick) : tr("Written answers…"));
    m_tick->setEnabled(!m_book->written.empty());
    showTroubles(*m_ofClass, tr("What the class gets wrong"), m_book->troubles);
    showCurrent();
}

void MarkbookPage::showCurrent() {
    const int row = m_table->currentIndex().row();
    if (!m_book || row < 0 || row >= std::ssize(m_book->order) ||
        m_table->column() > std::ssize(m_book->lessons))
        return;
    const std::size_t at = m_book->order[row];
    showTroubles(*m_ofPupil, tr("What %1 gets wrong").arg(toText(m_book->names[at])),
                 m_book->rows[at].troubles);
    m_lesson->setText(m_table->column() == 0
                          ? tr("Questions right at the first go. ✎ marks a written answer to tick.")
                          : toText(m_book->lessons[m_book->lessons.size() - m_table->column()].question));
}

} // namespace parlour
