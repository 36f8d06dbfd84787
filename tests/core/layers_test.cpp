#include "tests/support/store.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>

namespace layers_suite {

using namespace parlour::test;

namespace {

/// A file may include its own layer and those before it. The folders of the tabs share one.
qsizetype layerOf(const QString& path) {
    static const QStringList layers{"core/text/",
                                    "core/chance/",
                                    "core/formats/",
                                    "core/odds/",
                                    "core/lab/",
                                    "core/players/",
                                    "core/catalogue/",
                                    "core/(games/(?!all_games)\\w+\\.|compat/)",
                                    "core/coach/",
                                    "core/lessons/",
                                    "core/storage/",
                                    "core/exchange/",
                                    "core/inbox/",
                                    "core/statistics/",
                                    "core/games/\\w+/",
                                    "core/games/all_games",
                                    "gui/common/",
                                    "gui/controls/",
                                    "gui/charts/",
                                    "gui/felt/",
                                    "gui/files/",
                                    "gui/odds/",
                                    "gui/table/",
                                    "gui/coach/",
                                    "gui/(games|pages)/\\w+/",
                                    "gui/games/",
                                    "gui/window/",
                                    "app/"};
    return std::ranges::find_if(
               layers, [&](const QString& layer) { return path.contains(QRegularExpression('^' + layer)); }) -
           layers.begin();
}

QStringList offences(const QString& path, const QString& source) {
    QStringList found;
    const auto tabOf = [](const QString& file) {
        return QRegularExpression("^gui/((games|pages)/\\w+)/").match(file).captured(1);
    };
    for (const auto& match : QRegularExpression("#include [\"<]([^\">]+)([\">])").globalMatch(source)) {
        const QString included = match.captured(1);
        const bool isOurs = match.captured(2) == "\"";
        const bool crossesTabs =
            !tabOf(included).isEmpty() && !tabOf(path).isEmpty() && tabOf(included) != tabOf(path);
        const bool hasMoved = !QFile::exists(PARLOUR_SOURCE "/" + included);
        if ((isOurs && (hasMoved || layerOf(included) > layerOf(path) || crossesTabs)) ||
            (path.startsWith("core/") && included.startsWith('Q')) ||
            (path.startsWith("gui/common/") &&
             included.contains(QRegularExpression("^Q(Widget|Dialog|MessageBox|Application)$"))) ||
            (!path.startsWith("core/storage/") && included.contains("sqlite", Qt::CaseInsensitive)))
            found << path + " includes " + included;
    }
    if (!path.startsWith("core/storage/") &&
        source.contains(QRegularExpression("\"(SELECT|INSERT|UPDATE|DELETE|PRAGMA) ")))
        found << path + " holds SQL";
    return found;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void theCheckCatchesEachKindOfOffence() {
        QCOMPARE(offences("core/chance/a.h", "#include \"core/games/match.h\"\n#include <QString>").size(),
                 2);
        QCOMPARE(offences("gui/games/dice/a.h",
                          "#include \"gui/pages/history/a.h\"\n#include <sqlite3.h>\n\"SELECT 1\"")
                     .size(),
                 3);
        QCOMPARE(offences("gui/common/a.h", "#include \"gui/controls/label.h\"\n#include <QWidget>").size(),
                 2);
        QCOMPARE(offences("gui/games/dice/a.h",
                          "#include \"gui/common/dialogs.h\"\n#include \"gui/window/main_window.h\"")
                     .size(),
                 2);
    }

    void noIncludeRunsBackwards() {
        const QDir root(PARLOUR_SOURCE);
        for (const char* folder : {"core", "gui", "app"}) {
            QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            QVERIFY(files.hasNext());
            while (files.hasNext()) {
                const QString path = files.next();
                if (!path.contains("/compat/"))
                    QCOMPARE(offences(root.relativeFilePath(path), readFile(path)), QStringList());
            }
        }
    }
};

QTEST_APPLESS_MAIN(Guarded<LayersTest>)

} // namespace layers_suite

#include "layers_test.moc"
