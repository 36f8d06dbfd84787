#include "core/lab/design_json.h"
#include "core/lab/ready_designs.h"
#include "gui/files/pdf_report.h"
#include "tests/support/test_window.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPdfWriter>
#include <QTableView>

namespace reports_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

/// Notes the text that lands inside each page.
class TextEngine : public QPaintEngine {
public:
    TextEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*picture*/, const QRectF& /*from*/) override {}
    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        if (start.x() >= 0 && start.x() + item.width() <= paintDevice()->width())
            pages.back() << item.text();
    }
    [[nodiscard]] Type type() const override { return User; }

    QList<QStringList> pages{1};
};

class Paper : public QPdfWriter {
public:
    explicit Paper(QBuffer* unused) : QPdfWriter(unused) { setResolution(300); }

    bool newPage() override { return engine.pages.emplace_back().isEmpty(); }
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine; }

    mutable TextEngine engine;
};

QList<QStringList> pagesOf(const PdfReport& report, const QString& range = {}) {
    QBuffer unused;
    Paper paper(&unused);
    paper.setPageRanges(QPageRanges::fromString(range));
    report.paint(paper);
    return paper.engine.pages;
}

} // namespace

class ReportsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheWantedPagesArePrinted() {
        PdfReport report{"Title"};
        for (int row = 0; row < 200; ++row)
            report.table << QStringList{QString::number(row)};
        const QList<QStringList> all = pagesOf(report);
        QCOMPARE(all.size(), 4);
        QCOMPARE(pagesOf(report, "1"), all.mid(0, 1));
        QCOMPARE(pagesOf(report, "2-3"), all.mid(1, 2));
        QCOMPARE(pagesOf(report, "2,4-9"), QList({all[1], all[3]}));
    }

    void aWideTableGoesOnBelowWithItsNames() {
        PdfReport report{.title = "Title", .table = {{"Pupil"}, {"Zoë Núñez"}}};
        for (int column = 0; column < 8; ++column) {
            report.table[0] << "heads, heads, tails " + QString::number(column);
            report.table[1] << QString::number(column) + '%';
        }
        const QStringList page = pagesOf(report).at(0);
        for (const QString& cell : report.table[0] + report.table[1])
            QVERIFY2(page.contains(cell), qPrintable(cell));
        QVERIFY(page.count("Pupil") > 1);
        QCOMPARE(page.count("Zoë Núñez"), page.count("Pupil"));
    }

    void theClassViewHasEveryResultOrSaysSo_data() {
        QTest::addColumn<int>("coins");
        QTest::addColumn<int>("columns");
        QTest::newRow("8 results") << 3 << 8;
        QTest::newRow("32 results") << 5 << 16;
    }

    void theClassViewHasEveryResultOrSaysSo() {
        QFETCH(int, coins);
        QFETCH(int, columns);
        TestWindow parlour(false);
        const lab::Design design{
            "Coins", "", {{lab::Device::Coin, lab::usualEntries(lab::Device::Coin, {}), coins}}};
        parlour.add("Annabella", "Featherstone");
        parlour.settings.setValue("lab/experiment", asText(lab::writeDesign(design)));
        parlour.open();
        openTab("Lab");
        press("Draw 30");
        openTab("History");
        press("Class view…");
        VERIFY_SHOWS("Whole class | 30");
        const auto* table = find<QTableView>("Class figures");
        QCOMPARE(table->model()->columnCount(), 2 + columns);
        QCOMPARE_GE(table->columnWidth(0), table->fontMetrics().horizontalAdvance("Annabella Featherstone"));
        QCOMPARE(screenText().contains("The table has only the first 16 of the 32 results."), coins == 5);
    }
};

QTEST_MAIN(Guarded<ReportsTest>)

} // namespace reports_suite

#include "reports_test.moc"
