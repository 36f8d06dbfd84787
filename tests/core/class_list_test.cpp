#include "core/exchange/exports.h"
#include "core/exchange/player_import.h"
#include "tests/support/store.h"

#include <QStringEncoder>
#include <QTest>
#include <rapidcheck.h>

using namespace parlour;
using namespace parlour::test;
using namespace std::string_view_literals;

namespace {

QString pupilsOf(std::string_view bytes) {
    QStringList pupils;
    for (const PlannedRow& row : planPlayers(readClassList(bytes), {})) {
        if (row.status == PlannedRow::Status::New)
            pupils << asText(row.player.getName().getFirstName() + '|' +
                             row.player.getName().getFamilyName());
    }
    return pupils.join(';');
}

std::string playersCsv(const Store& store) {
    std::string csv;
    exportPlayersCsv(store.players.all(), [&](std::string_view row) { csv += row; });
    return csv;
}

} // namespace

class ClassListTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfListIsRead_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* kind, const QByteArray& bytes) { QTest::newRow(kind) << bytes; };
        const QString tabs =
            "Full Name\tUser Action\tTimestamp\r\nZoë Núñez\tJoined\t3/3/2026, 9:01\r\nIan McDonald\tJoined\t3/3/2026, 9:02\r\n";
        add("byte-order mark", "\xEF\xBB\xBF\"First Name\",Last Name\r\nZoë,Núñez\r\nIan,McDonald");
        add("Windows-1252", "Surname,Forename\r\nN\xFA\xF1"
                            "ez,Zo\xEB\r\nMcDonald,Ian\r\n");
        add("Mac Roman", "Surname,Forename\rN\x9C\x96"
                         "ez,Zo\x91\rMcDonald,Ian\r");
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(tabs));
        add("UTF-16 without a mark", QStringEncoder(QStringEncoder::Utf16BE)(tabs));
        add("semicolons", "name;email\nNúñez, Zoë;a@school.example\nMcDonald, Ian;b@school.example\n");
        add("Excel's hint", "sep=|\r\nVorname|Name\r\nZoë|Núñez\r\nIan|McDonald\r\n");
        add("titles",
            "Students,,\n,,\nNo.,FIRST NAME , last_name\n1, Zoë ,Núñez\n,,\nNo.,FIRST NAME , last_name\n2, Ian ,McDonald\nTotal: 2,,\n");
        add("gradebook",
            "Last Name,First Name,Email,Quiz\nHanded in,,,3 Mar\nPoints,,,100\nNúñez,Zoë,z@school.example,81\nMcDonald,Ian,,82\nClass average,,,81\n");
        add("another gradebook",
            "Student,ID\n    Points Possible,\n\"Núñez, Zoë\",1\n\"McDonald, Ian\",2\n\"Student, Test\",3\n");
        add("French", "NOM;Prénom de l’élève;Nom du père\nNúñez;Zoë;X\nMcDonald;Ian;Y\n");
        add("French in one column", "Nom Prénom\nNúñez Zoë\nMcDonald Ian\n");
        add("German", "Nachname,Vorname(n),Klasse\nNúñez,Zoë,7B\nMcDonald,Ian,7B\n");
        add("Spanish", "Primer apellido,Segundo apellido,Nombre\nNúñez,,Zoë\nMcDonald,,Ian\n");
        add("unquoted commas", "Name\nNúñez, Zoë\nMcDonald, Ian\n");
        add("unquoted commas without a heading", "Núñez, Zoë\nMcDonald, Ian\n");
        add("a typed list",
            "Class 7B\n\n1. Zoë  Núñez\n2) Ian McDonald <ian@school.example>\nx@school.example\n");
        add("two columns without a heading",
            "1\tZoë\tNúñez\ta@school.example\n2\tIan\tMcDonald\tb@school.example\n");
    }

    void everyKindOfListIsRead() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(pupilsOf(bytes.toStdString()), "Zoë|Núñez;Ian|McDonald");
    }

    void oneNameColumnIsSplitWithCare() {
        QCOMPARE(
            pupilsOf(
                "Suharto\nMax\nJosé García López\nDE LA TOUR Jean Marc\nJJ Smith\nJOE BLOGGS\n\"Al King, Jr.\"\n"),
            "Suharto|;Max|;José|García López;Jean Marc|DE LA TOUR;JJ|Smith;JOE|BLOGGS;Al|King, Jr.");
    }

    void lineBreaksInsideQuotesAreKeptAndCounted() {
        const ClassList list = readClassList("\"a\r\r\nb\"\nc\n");
        QCOMPARE(list.rows.at(0).cells.at(0), "a\r\r\nb");
        QCOMPARE(list.rows.at(1).line, 4);
    }

    void aGuessIsNeverSilent() {
        QVERIFY(readClassList("First name,Last name\nZoë,Núñez\n").notes.empty());
        VERIFY_CONTAINS(readClassList("Zoë,Núñez\nIan,McDonald\n").notes.at(0).render(), "no heading");
        VERIFY_CONTAINS(readClassList("Zo\xEB\n").notes.at(0).render(), "windows-1252");
        QVERIFY(!readClassList("Ann,Bea,Cook\nDan,Ed,Fox\n").hasNames());
        QVERIFY(!readClassList("Etunimi,Sukunimi,Email\nAino,Virtanen,a@school.example\n").hasNames());
    }

    void whatIsNoListIsNamed() {
        const std::vector<std::pair<std::string, const char*>> cases{
            {"PK\x03\x04...", "workbook"},
            {"\x89PNG\r\n", "a picture"},
            {"%PDF-1.4", "a PDF"},
            {"ab\x01\x02", "another kind"},
            {"\n,,\n", "empty"},
            {"\xC8\xE2\xE0\xED\n", "CSV UTF-8"},
            {"Zoë\nZo\xEB\n", "CSV UTF-8"},
            {"Name\n\"Ann\nBob\n", "Line 2: A quotation mark"},
            {"match_id,first_name\n", "history file"},
            {std::string(70'000, 'x'), "64 KB"},
            {QString("Ann\n").repeated(10'001).toStdString(), "10000 players"},
            {std::string(ClassList::bytesLimit + 1, '\n'), "10 MB"}};
        for (const auto& each : cases)
            VERIFY_CONTAINS(refusal([&] { readClassList(each.first); }), each.second);
        VERIFY_CONTAINS(planPlayers(readClassList(std::string(101, 'x')), {}).at(0).reason.render(),
                        "100 characters");
    }

    void importingAgainAddsNobodyButTwinsAreTwo() {
        Store store;
        const auto import = [&](const char* text) {
            return summarise(importPlayers(store.database, readClassList(text))).render();
        };
        QCOMPARE(import("Sam Lee\nSam Lee\nAl O'Neil\n"), "Players: 3 new, 0 known. Rows skipped: 0.");
        QCOMPARE(import("Name\nsam lee\nSam Lee\nSam Lee\nAl O’Neil\n"),
                 "Players: 1 new, 3 known. Rows skipped: 1.");
    }

    void exportedPlayersComeBackTheSame() {
        Store source;
        const auto piece = rc::gen::element<std::string>("'", "=", "-", "@", "\"", ",", ";", "|", " x", "  y",
                                                         "ë", "Total", "'t Hooft", "1", ":", "#");
        const auto text = rc::gen::map(
            rc::gen::nonEmpty(rc::gen::resize(5, rc::gen::container<std::vector<std::string>>(piece))),
            [](const std::vector<std::string>& pieces) {
                return std::accumulate(pieces.begin(), pieces.end(), std::string());
            });
        QVERIFY(rc::check([&] {
            Player player(*text, *text);
            player.setGamerTag(*text);
            source.database.rehearse([&] {
                source.players.add(player);
                const std::string csv = playersCsv(source);
                source.players.remove(source.players.all().at(0).getId());
                importPlayers(source.database, readClassList(csv));
                RC_ASSERT(playersCsv(source) == csv);
            });
        }));
    }
};

QTEST_APPLESS_MAIN(ClassListTest)
#include "class_list_test.moc"
