#include "gui/odds/odds_charts.h"

#include "core/exchange/odds_csv.h"
#include "gui/common/save_file.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/list_table.h"
#include "gui/files/exporter.h"
#include "gui/odds/odds_pages.h"
#include "gui/odds/total_box.h"

#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QTabBar>

namespace parlour {

OddsCharts::OddsCharts(Exporter& exporter)
    : m_pages(new QTabBar), m_chart(new Chart), m_table(new ListTable(tr("Seen against exact"), &m_model)),
      m_relation(new QComboBox), m_total(new TotalBox), m_chances(new Label), m_verdict(new Label),
      m_chosenLabel(labelFor(m_relation, tr("Chance of"))),
      m_footer(panel(column({row({m_chosenLabel, m_relation, {m_total, 1}}), m_chances}))) {
    for (const QString& title : {tr("Chart"), tr("Table"), tr("Trend"), tr("Grid")})
        m_pages->addTab(title);
    m_pages->setAccessibleName(tr("View of the odds"));
    m_pages->setUsesScrollButtons(false);
    m_pages->setDrawBase(false);
    m_relation->addItems({tr("exactly"), tr("at least"), tr("at most")});
    m_total->setAccessibleName(tr("Chosen result"));
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setResizeContentsPrecision(40);
    m_table->horizontalHeader()->setDefaultSectionSize(50); // the least that the last column takes
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setAdvice(tr("Play or simulate to see what comes up."));
    m_table->hide();
    m_verdict->setPlaque(ChartInks::verdictPlaque, {});
    setTextScale(m_chart, 0.92);
    setTextScale(m_table, 0.92);
    m_header = panel(row({m_pages, gap, makeSaveButton(exporter)}));
    setLayout(column({m_header, {m_chart, 1}, {m_table, 1}, m_footer, m_verdict}));
    m_footer->layout()->setSpacing(4);
    layout()->setContentsMargins({});
    layout()->setSpacing(4);

    connect(m_pages, &QTabBar::currentChanged, this, &OddsCharts::redraw);
    connect(m_relation, &QComboBox::currentIndexChanged, this, &OddsCharts::redraw);
    connect(m_total, &QSpinBox::valueChanged, this, &OddsCharts::redraw);
    connect(m_table, &ListTable::selected, this, [this] {
        if (const int index = m_table->selectedRow(); index >= 0)
            m_total->setTotal(m_answer->comparison.rows.at(index).totals.lowest);
    });
}

void OddsCharts::addPages(OddsPages* pages) {
    m_own = pages;
    layout()->addWidget(pages);
    pages->hide();
    for (const QString& title : pages->titles())
        m_pages->addTab(title);
    connect(pages, &OddsPages::changed, this, &OddsCharts::redraw);
    connect(pages, &OddsPages::tableWanted, this, [this] {
        m_pages->setFocus();
        m_pages->setCurrentIndex(TablePage);
    });
    connect(m_chart, &Chart::clicked, this, [this](const QPointF& point) {
        if (m_own->isVisible())
            m_own->click(m_pages->currentIndex() - FirstOwnPage, m_chart->rect(), point);
    });
}

void OddsCharts::setUnfolded(bool unfolded) {
    m_isUnfolded = unfolded;
    m_header->setVisible(unfolded);
    m_footer->setVisible(unfolded);
    if (!unfolded)
        m_pages->setCurrentIndex(BarsPage);
    redraw();
}

QWidget* OddsCharts::makeSaveButton(Exporter& exporter) {
    auto* menu = new QMenu;
    QPushButton* save = menuButton(tr("Save…"), menu);
    save->setAccessibleName(tr("Save the odds"));
    // Each action gets copies of what is showing, which a background job may keep.
    const auto add = [&](const QString& text,
                         const std::function<void(const OddsView&, const QString&, const Figure&)>& act) {
        menu->addAction(text, this, [this, act] {
            if (m_answer)
                act(view(), toText(m_answer->experiment.title), m_chart->figure());
        });
    };
    add(tr("Copy chart"), [](const OddsView&, const QString& title, const Figure& figure) {
        QGuiApplication::clipboard()->setImage(toPicture(title, figure));
    });
    add(tr("Save chart as PNG…"), [&exporter](const OddsView&, const QString& title, const Figure& figure) {
        exporter.save(tr("Save chart"), title + ".png",
                      [title, figure](const QString& path, const Progress&) {
                          QBuffer png;
                          toPicture(title, figure).save(&png, "PNG");
                          saveBytes(path, png.data());
                      });
    });
    add(tr("Copy table"), [this](const OddsView& shown, const QString&, const Figure&) {
        m_copying.start([shown](const Progress&) { return shown.tableText(); },
                        [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
    });
    for (const TableFormat format : {TableFormat::Workbook, TableFormat::Csv}) {
        add(format == TableFormat::Csv ? tr("Save table as CSV…") : tr("Save table as workbook…"),
            [&exporter, format](const OddsView& shown, const QString& title, const Figure&) {
                exporter.saveTableAs(format, tr("Save table"), title, "odds",
                                     [shown](TableWriter& table, const Progress& progress) {
                                         exportComparisonTable(shown.answer().experiment,
                                                               shown.answer().comparison, table, progress);
                                     });
            });
    }
    add(tr("Save report as PDF…"),
        [this, &exporter](const OddsView& shown, const QString& title, const Figure& figure) {
            PdfReport report = shown.report(m_source, figure);
            if (m_own && m_own->isVisible() && m_own->isBlank())
                report = {title, {m_own->caption()}, figure};
            else if (m_own && m_own->isVisible())
                report.paragraphs = QStringList{m_source, m_own->caption()};
            exporter.save(tr("Save report"), title + ".pdf", [report](const QString& path, const Progress&) {
                saveBytes(path, report.render());
            });
        });
    return save;
}

void OddsCharts::showAnswer(const std::shared_ptr<const OddsAnswer>& answer, const QString& source) {
    const bool isNew = !m_answer || m_answer->experiment.key() != answer->experiment.key();
    const bool hasOtherRows = isNew || m_answer->comparison.rows.size() != answer->comparison.rows.size();
    const std::int64_t chosen = m_total->total();
    m_answer = answer;
    m_source = source;
    if (m_own)
        m_own->setAnswer(answer);
    if (hasOtherRows)
        m_total->offer(answer->experiment, answer->comparison);
    if (const QSignalBlocker quiet(m_total); hasOtherRows && !isNew)
        m_total->setTotal(chosen);
    const std::array quiet{QSignalBlocker(m_relation), QSignalBlocker(m_pages)};
    m_chosenLabel->setText(answer->question.hidesTheory ? tr("Look at") : tr("Chance of"));
    m_relation->setAccessibleName(m_chosenLabel->text());
    m_relation->setEnabled(answer->experiment.isNumeric());
    if (!m_relation->isEnabled())
        m_relation->setCurrentIndex(OddsView::Exactly);
    for (int page = GridPage; page < m_pages->count(); ++page) {
        const bool isOffered = page == GridPage ? view().hasGrid() : m_own->offers(page - FirstOwnPage);
        if (!isOffered && m_pages->currentIndex() == page)
            m_pages->setCurrentIndex(BarsPage);
        // Qt forgets to lay the tabs out again if a call that changes nothing follows one that does.
        if (m_pages->isTabVisible(page) != isOffered)
            m_pages->setTabVisible(page, isOffered);
    }
    m_pages->updateGeometry();
    if (const QStringList columns = view().columns(); std::exchange(m_columns, columns) != columns)
        m_model.setHeadings(columns);
    m_model.setRows(static_cast<int>(answer->comparison.rows.size()), [shown = view()](int index) {
        return shown.cells(shown.answer().comparison.rows[index]);
    });
    redraw();
}

OddsView OddsCharts::view() const {
    return {m_answer, m_total->total(), static_cast<OddsView::Relation>(m_relation->currentIndex())};
}

void OddsCharts::redraw() {
    if (!m_answer)
        return;
    OddsView shown = m_isUnfolded ? view() : OddsView(m_answer);
    if (m_own)
        shown.setColours(m_own->barColours());
    if (m_own && !m_isUnfolded) // there the chart is the answer to the question on the table
        shown.waitForTrial();
    // A screen reader can reach a page that is not on offer.
    const int page = m_pages->isTabVisible(m_pages->currentIndex()) ? m_pages->currentIndex() : BarsPage;
    m_footer->setVisible(m_isUnfolded && page < FirstOwnPage);
    m_verdict->setVisible(page < FirstOwnPage);
    if (m_own)
        m_own->setVisible(page >= FirstOwnPage);
    m_chart->setFigure(page >= FirstOwnPage      ? m_own->showPage(page - FirstOwnPage)
                       : page == ConvergencePage ? shown.convergence()
                       : page == GridPage        ? shown.grid()
                                                 : shown.bars());
    m_chart->setVisible(page != TablePage);
    m_table->setVisible(page == TablePage);
    m_chances->setText((view().chances() + '\n' + shown.spread()).trimmed());
    m_verdict->setText(m_isUnfolded ? shown.verdict().join('\n') : shown.sentence());
}

} // namespace parlour
