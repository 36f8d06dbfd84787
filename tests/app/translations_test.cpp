#include "gui/common/translation.h"
#include "tests/support/program.h"
#include "tests/support/store.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace translations_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

QStringList placeholders(const QString& text) {
    QStringList found;
    for (const auto& match : QRegularExpression("%L?[1-9n]").globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

/// The sentences that are unfinished, empty, or have lost or gained a placeholder.
QStringList faultsOf(const QByteArray& catalogue) {
    QStringList faults;
    QString source;
    bool isPlural = false;
    for (QXmlStreamReader xml(catalogue); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"source")
            source = xml.readElementText();
        if (xml.isStartElement() && xml.attributes().value("type") == u"unfinished")
            faults << source;
        if (xml.isStartElement() && xml.name() == u"message")
            isPlural = xml.attributes().hasAttribute("numerus");
        if (xml.isStartElement() && xml.name() == (isPlural ? "numerusform" : QString("translation"))) {
            if (const QString text = xml.readElementText();
                text.isEmpty() || placeholders(text) != placeholders(source))
                faults << source;
        }
    }
    return faults;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void theCheckCatchesEachKindOfFault() {
        QCOMPARE(faultsOf("<TS><source>a</source><translation type='unfinished'>b</translation>"
                          "<source>%1</source><translation>c</translation></TS>"),
                 QStringList({"a", "%1"}));
    }

    void everySentenceIsTranslated() {
        const QTemporaryDir folder;
        QStringList copies;
        for (const QString& code : languages().mid(1)) {
            copies << folder.filePath("parlour_" + code + ".ts");
            writeFile(copies.back(), readFile(PARLOUR_SOURCE "/translations/parlour_" + code + ".ts"));
        }
        QVERIFY(copies.size() >= 3);
#ifdef PARLOUR_LUPDATE // a cross build has none that it can run, and checks the files as they are
        QProcess lupdate;
        lupdate.setWorkingDirectory(PARLOUR_SOURCE);
        lupdate.start(PARLOUR_LUPDATE, QString(PARLOUR_LUPDATE_OPTIONS " -ts").split(' ') + copies);
        QVERIFY(lupdate.waitForFinished() && lupdate.exitCode() == 0);
        QCOMPARE(lupdate.readAllStandardError(), ""); // it warns where it cannot tell whose a sentence is
#endif
        for (const QString& copy : copies) {
            QVERIFY(readFile(copy).count("<source>") > 400);
            QCOMPARE(faultsOf(readFile(copy)).join('\n'), "");
        }
    }

    void wordsAreTranslatedButCsvNeverIs() {
        Store store;
        store.play("rock-paper-scissors", "random", {{store.add("Ann"), "rock scissors"}});
        for (const QString& code : languages().mid(1)) {
            const QStringList options{"--data-dir", store.folder.path(), "--lang", code};
            QCOMPARE(run(options + QStringList{"export", "history"}).output.toStdString(), store.csv());
            const QByteArray text = run(options + QStringList{"export", "history", "--format=text"}).output;
            QVERIFY(text.count('\n') == 2 && !text.contains("rock"));
            const QByteArray report = run(options + QStringList{"report", "Card Drop"}).output;
            QVERIFY(report.count('\n') == 8 && !report.contains("Best score"));
        }
        QCOMPARE(run({"--lang", "tlh", "--help"}).status, 2);
    }
};

QTEST_GUILESS_MAIN(Guarded<TranslationsTest>)

} // namespace translations_suite

#include "translations_test.moc"
