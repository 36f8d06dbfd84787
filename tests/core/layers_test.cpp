#include "tests/support/store.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>

namespace layers_suite {

using namespace parlour::test;

namespace {

bool startsWith(const QString& path, const QString& pattern) {
    return path.contains(QRegularExpression("^(" + pattern + ')'));
}

/// A file may include its own layer and those before it.
qsizetype layerOf(const QString& path) {
    static const QStringList layers =
        QString(
            "core/text/ core/chance/ core/formats/ core/odds/ core/lab/ core/players/ core/catalogue/ "
            "core/games/(?!all_)\\w+\\.|core/compat/ core/coach/ core/questions/ core/lessons/ core/storage/ "
            "core/exchange/ core/inbox/ core/puzzles/ core/statistics/ core/games/\\w+/ core/games/ "
            "gui/common/ gui/controls/ gui/charts/ gui/felt/ gui/files/ gui/experiments/ gui/odds/ gui/table/ gui/coach/ gui/questions/ "
            "gui/pages/ gui/window/ gui/games/\\w+/ gui/games/ app/")
            .split(' ');
    return std::ranges::find_if(layers, [&](const QString& layer) { return startsWith(path, layer); }) -
           layers.begin();
}

/// "games/pig" or "pages/history"; empty for shared code.
QString ownerOf(const QString& path) {
    return QRegularExpression("^(core|gui)/((games|pages)/\\w+)/").match(path).captured(2);
}

/// The two lists, the adapter for released programs, and the commands that are named after a game.
bool mayNameGames(const QString& path) {
    return startsWith(path, "\\w+/games/all_|\\w+/compat/|app/(coach_commands|commands|options)\\.");
}

bool mayInclude(const QString& path, const QString& header) {
    const QString owner = ownerOf(header);
    const bool isOthers = !owner.isEmpty() && owner != ownerOf(path) &&
                          !(owner.startsWith("games/") ? mayNameGames(path) : ownerOf(path).isEmpty());
    const bool isAdapter = header.contains("/compat/") &&
                           !startsWith(path, "core/compat/|core/games/(play|rules|with_rules)\\.");
    return QFile::exists(PARLOUR_SOURCE "/" + header) && layerOf(header) <= layerOf(path) && !isOthers &&
           !isAdapter;
}

bool mayUseLibrary(const QString& path, const QString& header) {
    return !(path.startsWith("core/") && header.startsWith('Q')) &&
           !(path.startsWith("gui/common/") &&
             startsWith(header, "Q(Widget|Dialog|MessageBox|Application)$")) &&
           (path.startsWith("core/storage/") || !header.contains("sqlite", Qt::CaseInsensitive));
}

QStringList offences(const QString& path, const QString& source) {
    QStringList found;
    for (const auto& match : QRegularExpression("#include [\"<]([^\">]+)([\">])").globalMatch(source)) {
        if (!(match.captured(2) == ">" ? mayUseLibrary : mayInclude)(path, match.captured(1)))
            found << path + " includes " + match.captured(1);
    }
    if (!path.startsWith("core/storage/") &&
        source.contains(QRegularExpression("\"(SELECT|INSERT|UPDATE|DELETE|PRAGMA) ")))
        found << path + " holds SQL";
    for (const parlour::GameType* type : parlour::allGames()) {
        const QString id = asText(type->id);
        if (source.contains('"' + id + '"') && ownerOf(path) != "games/" + QString(id).replace('-', '_') &&
            !mayNameGames(path))
            found << path + " names " + id;
    }
    return found;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void theCheckCatchesEachKindOfOffence_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("source");
        const auto row = [](const char* name, const char* path, const char* source) {
            QTest::newRow(name) << path << source;
        };
        row("backwards", "core/chance/a.h", "#include \"core/games/match.h\"");
        row("Qt in core", "core/chance/a.h", "#include <QString>");
        row("a widget on the ground floor", "gui/common/a.h", "#include <QWidget>");
        row("SQLite", "gui/games/dice/a.h", "#include <sqlite3.h>");
        row("SQL", "gui/games/dice/a.h", "\"SELECT 1\"");
        row("another page", "gui/pages/players/a.h", "#include \"gui/pages/history/history_tab.h\"");
        row("another game", "gui/games/dice/a.h", "#include \"core/games/pig/pig.h\"");
        row("a game's header", "gui/window/a.h", "#include \"core/games/pig/pig.h\"");
        row("a game's ID", "core/statistics/a.h", "game == \"pig\"");
        row("a forwarder", "gui/games/dice/a.h", "#include \"gui/widgets/label.h\"");
        row("the adapter", "core/games/pig/a.h", "#include \"core/compat/released_fields.h\"");
    }

    void theCheckCatchesEachKindOfOffence() {
        QFETCH(QString, path);
        QFETCH(QString, source);
        QCOMPARE(offences(path, source).size(), 1);
    }

    void noFileOffends() {
        const QDir root(PARLOUR_SOURCE);
        QStringList found;
        for (const char* folder : {"core", "gui", "app"}) {
            QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            QVERIFY(files.hasNext());
            while (files.hasNext()) {
                const QString path = files.next();
                if (!path.contains("/gui/compat/"))
                    found << offences(root.relativeFilePath(path), readFile(path));
            }
        }
        QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
    }
};

QTEST_APPLESS_MAIN(Guarded<LayersTest>)

} // namespace layers_suite

#include "layers_test.moc"
