#include "core/exchange/player_import.h"
#include "tests/support/store.h"

#include <QStringEncoder>
#include <QTest>

namespace class_list_suite {

using namespace parlour;
using namespace parlour::test;
using namespace std::string_view_literals;

namespace {

QString pupilsOf(const ClassList& list) {
    QStringList pupils;
    for (const PlannedRow& row : planPlayers(list, {})) {
        if (row.status == PlannedRow::Status::New)
            pupils << asText(row.player.getName().getFirstName() + '|' +
                             row.player.getName().getFamilyName());
    }
    return pupils.join(';');
}

QString pupilsOf(std::string_view bytes) {
    return pupilsOf(readClassList(bytes));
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

    void wholeRowsAndColumnsAreJudged_data() {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("pupils");
        const auto add = [](const char* list, const char* pupils) {
            QTest::newRow(QByteArray(list).simplified()) << list << pupils;
        };
        add("Ann,Lee\nBob,Ray\nLena,Schuler\nZoe,Child\n", "Ann|Lee;Bob|Ray;Lena|Schuler;Zoe|Child");
        add("Lena,Schuler\nBob,Last\nIda,No\n", "Lena|Schuler;Bob|Last;Ida|No");
        add("1;Ida;Grade\n2;Tom;Player\n3;Eva;Student\n", "Ida|Grade;Tom|Player;Eva|Student");
        add("Child, Zoe\nLee, Ann\n", "Zoe|Child;Ann|Lee");
        add("Schüler;Lehrer\nAnn Lee;Marsh\nBob Ray;Quill\n", "Ann|Lee;Bob|Ray");
        add("Student,Quiz\nAnn,3\nBob,4\n", "Ann|;Bob|");
        add("Ann,Lee,Student\nBob,Ray,Student\nCy,Fox,Student\n", "Ann|Lee;Bob|Ray;Cy|Fox");
        add("Name:,Mrs Quill\nStudents\nRoom 4\nFirst,Last\nAnn,Lee\n", "Ann|Lee");
        add("First name,Last name\nMin,Du\nMax,Page\nMax,Score\nClass,Average\nTotal,3\n",
            "Min|Du;Max|Page;Max|Score");
        add("Min Du\nMax Read\nMax Schuler\nMax\nPage 2\nMax points\n", "Min|Du;Max|Read;Max|Schuler;Max|");
        add("Name,Mark\nAnn Lee,8\nMax,3\nCy Fox,5\nSuharto,4\nMin,3\nHighest,8\n",
            "Ann|Lee;Max|;Cy|Fox;Suharto|");
        add("Ana,Pérez Gil\nJuan,Díaz Ruiz\nLena,Schuler\nLuis,Mora Sanz\nEva,Gil Paz\n",
            "Ana|Pérez Gil;Juan|Díaz Ruiz;Lena|Schuler;Luis|Mora Sanz;Eva|Gil Paz");
        add("Ann,Lee\nTom,Name\nIan,Kay\n", "Ann|Lee;Tom|Name;Ian|Kay");
        add("Ann Lee\nBob Ray\nChild\nIan Kay\n", "Ann|Lee;Bob|Ray;Child|;Ian|Kay");
        add("Spring term\nAnn,Lee\nBob,Ray\n", "Ann|Lee;Bob|Ray");
        add("First,Last,House\nIvo,Marsh,Kay\nTess,Quill,Ray\n", "Ivo|Marsh;Tess|Quill");
        add("Player,Team\nIvo,Lions\nTess,Tigers\n", "Ivo|;Tess|");
        add("Name:,Class:\nIvo Marsh,7B\n", "Ivo|Marsh");
        add("SCHULER;Lena\nVOGT;Jonte\n", "Lena|SCHULER;Jonte|VOGT");
        add("Name,First name,Tutor\nDeMarco,Marco,Mr Kay\n", "Marco|DeMarco");
        add("name,username,house\nivo,ivom,red\ntess,tessq,blue\n", "ivo|;tess|");
        add("Al Fox,Joined\nAl Fox,Left\nAl Fox,Joined\n", "Al|Fox;Al|Fox;Al|Fox");
        add("IM;Ivo Marsh\nTQ;Tess Quill\n", "Ivo|Marsh;Tess|Quill");
        add("García López;María\nDíaz Ruiz;Juan\n", "");
        add("a@school.example,Present\nb@school.example,Absent\nc@school.example,Present\n", "");
        add("name\tlongName\tforeName\nHallerIda\tHallermann\tIda\n", "Ida|Hallermann");
        add("Name;Vorname;Sippe\nhalida;Ida;Hallermann\nVOGJ;Jonte;Vogt\n", "Ida|Hallermann;Jonte|Vogt");
        add("name,Pupil\nimarsh,Ivo Marsh\ntquill,Tess Quill\n", "Ivo|Marsh;Tess|Quill");
        add("imarsh,Ivo Marsh\ntquill,Tess Quill\n", "Ivo|Marsh;Tess|Quill");
        add("NAME;VORNAME;Betreuer\nVOGT;Jonte;Marsh\nHALLER;Ida;Quill\n", "Jonte|VOGT;Ida|HALLER");
        add("LEBRUN;Maëlle\nDE LA ROCHE;Timéo\nN'GOMA;Inès\n", "Maëlle|LEBRUN;Timéo|DE LA ROCHE;Inès|N'GOMA");
        add("Maëlle;LEBRUN\nTiméo;ROCHE\n", "Maëlle|LEBRUN;Timéo|ROCHE");
        add("No\tLastFirst\n101\tMarsh, Ivo\n", "Ivo|Marsh");
        add("FirstLast,Grade\nIvo Marsh,7\n", "Ivo|Marsh");
        add("Ivo Marsh, Tess Quill, Omar Fenwick", "Ivo|Marsh;Tess|Quill;Omar|Fenwick");
        add("Class 7B\nMarsh, Ivo; Quill, Tess\n", "Ivo|Marsh;Tess|Quill");
        add("Ivo, Tess, Omar, Zoe Child", "Ivo|;Tess|;Omar|;Zoe|Child");
        add("Ivo Marsh <i@school.example>; Tess Quill <t@school.example>; Al Fox <a@school.example>",
            "Ivo|Marsh;Tess|Quill;Al|Fox");
        add("Name\n<script>Bob\n", "<script>Bob|");
    }

    void wholeRowsAndColumnsAreJudged() {
        QFETCH(QString, list);
        QFETCH(QString, pupils);
        QCOMPARE(pupilsOf(list.toStdString()), pupils);
    }

    void headingsAreWeighedAgainstTheirColumns_data() {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("note"); // a part of the notes, or empty if there must be none
        const auto add = [](const char* list, const char* note) {
            QTest::newRow(QByteArray(list).simplified()) << list << note;
        };
        add("Nom;Nom d'usage;Prénom\nLee;;Ann\nRay;;Bob\n", "“Nom” is read as the last name");
        add("Nom;Nom d'usage;Prénom\nLee;Fox;Ann\nRay;-;Bob\n", "“Nom” is read as the last name");
        add("Nom;Nom d'usage;Prénom\nFox;Lee;Ann\nKay;Ray;Bob\n", "");
        add("Nom d'usage;Nom de naissance;Prénom\n;Lee;Ann\n;Ray;Bob\n", "“Nom de naissance”");
        add("Rufname;Vorname;Nachname\n;Ann;Lee\n;Bob;Ray\n", "“Vorname” is read as the first name");
        add("First name,Last name,Full name\n,,Ann Lee\n,,Bob Ray\n",
            "“Full name” is read as the whole name");
        add("Name,First name,Last name\nAnn Lee,Ann,\nBob Ray,Bob,\n", "“Name” is read as the whole name");
        add("Name,Student\n17,Ann Lee\n18,Bob Ray\n", "“Student”");
        add("Nom de famille*;Deuxième prénom;Premier prénom*\nLee;Eva;Ann\nRay;Max;Bob\n",
            "“Premier prénom*”");
        add("Parent surname,Preferred forename,Surname (official)\nFox,Ann,Lee\nKay,Bob,Ray\n",
            "“Surname (official)”");
        add("Nombre;Apellidos legales\nAnn;Lee\nBob;Ray\n", "“Apellidos legales”");
        add("Name,Chosen first name\nAnn Lee,Annie\nBob Ray,Rob\n", "“Name” is read as the whole name");
        add("Name,Last login,First language\nAnn Lee,never,Welsh\nBob Ray,today,Urdu\n", "");
        add("No,\"NAME\n(Last Name, First Name, Middle Name)\"\n1,Lee Ann\n2,Ray Bob\n", "whole name");
        add("No,Student name as enrolled\n1,Ann Lee\n2,Bob Ray\n", "whole name");
        add("No.,Student name,,Marks\n,Surname,First name,Test 1\n1,Lee,Ann,3\n2,Ray,Bob,4\n", "");
        add("Parent,,Pupil,\nFirst,Last,First,Last\nEva,Fox,Ann,Lee\nMax,Kay,Bob,Ray\n",
            "Column 1 is headed “First” too");
        add("No.,Student name\nSpring\n,Surname,First name\n1,Lee,Ann\n2,Ray,Bob\n", "");
        add("Nom;Nom d'usage;Premier prénom\nLee;Lee;Ann\nRay;Ray;Bob\n", "“Premier prénom”");
        add("Your first name,Your surname,Your child's first name,Your child's surname\nEva,Fox,Ann,Lee\nAl,Kay,Bob,Ray\n",
            "child's surname");
        add("Student name,Parent,\n,First name,Last name\nAnn Lee,Eva,Fox\nBob Ray,Al,Kay\n", "");
        add("Tutor: Quill,,7B\nSurname,Forename,Preferred surname,Preferred forename\nLee,Ann\nRay,Bob\n",
            "");
        add("Order:,Surname and forename (rising)\nPrinted today\nNo,Surname,Forename\n1,Lee,Ann\n2,Ray,Bob\n",
            "");
        add("Apellidos,,Nombre\nPaterno,Materno,\nLee,,Ann\nRay,,Bob\n", "");
        add("Name,Class\n\"(Last, First)\",\nLee Ann,7B\nRay Bob,7B\n", "");
        add("Surname,Forename\nLee,Ann\nRay,Bob\nOn roll,2\n", "");
        add("Surname,Forename\nCE1,\nLee,Ann\nRay,Bob\nSigned:,Eva Quill\n", "");
        add("Teacher:,Quill\nSurname,Forename\nLee,Ann\nRay,Bob\n", "");
        add("First,Last\nName,Name\nAnn,Lee\nFirst,Last\nName,Name\nBob,Ray\n", "");
        add("Surname,Forename\nNom,Prénom\nLee,Ann\nNom,Prénom\nRay,Bob\n", "");
        add("Name,Sex\nBOYS,\nBOYS TOTAL SO FAR,0\nGirls,\nAnn Lee,F\n<=== COMBINED ROLL,1\nBob Ray,M\n", "");
        add("Last name,First name\nLee,Ann\nTOTAL,FEMALE\nRay,Bob\nTotal,garçons\n", "");
        add("No,Name,Sex\n71,Ann Lee,F\n72,Bob Ray,M\n2,JUMLAH SISWA,\n", "");
    }

    void headingsAreWeighedAgainstTheirColumns() {
        QFETCH(QString, list);
        QFETCH(QString, note);
        const ClassList read = readClassList(list.toStdString());
        QCOMPARE(pupilsOf(read), "Ann|Lee;Bob|Ray");
        const QString notes = asText(Message::join(read.notes, " ").render());
        VERIFY_CONTAINS(notes, note);
        QCOMPARE(notes.isEmpty(), note.isEmpty());
    }

    void aPupilWithOneNameChangesNobodyElses() {
        for (const char* other : {"Last name", "Mentor name", "Student", "Name"}) {
            QCOMPARE(pupilsOf(std::string("First name,Last name,") + other +
                              "\nAnn,Lee,Eva Fox\nBob,Ray,Max Kay\nCy,Fox,Al Quill\nSuharto,,Ivo Marsh\n"),
                     "Ann|Lee;Bob|Ray;Cy|Fox;Suharto|");
        }
        QCOMPARE(pupilsOf("Name,Sex,Mark\nAnn Lee,F,5\nTom Male,M,7\nSuharto,,2\n"),
                 "Ann|Lee;Tom|Male;Suharto|");
        QCOMPARE(pupilsOf("Name,Age,Club\nAnn Lee,2,Chess\nBob Ray,2,Chess\nAJ,2,\n"), "Ann|Lee;Bob|Ray;AJ|");
    }

    void oneNameEachBesideUnusedTextIsPointedOut() {
        const auto notesOf = [](const char* text) {
            return Message::join(readClassList(text).notes, " ").render();
        };
        VERIFY_CONTAINS(notesOf("Nom;Imię;Note\nLee;Ann;3\nRay;Bob;4\nClass average;;3\n"),
                        "only one name each, and these columns of text were not used: “Imię”.");
        VERIFY_CONTAINS(notesOf("First name,Last name,Sippe\nAnn,,Lee\nBob,,Lee\nCy,,Lee\n"), "“Sippe”");
        VERIFY_CONTAINS(notesOf("First name,Mentor name\nAnn,Eva Fox\nBob,Max Kay\n"), "“Mentor name”");
        QCOMPARE(notesOf("First name,Class,Email\nAnn,7B,a@school.example\nBob,7B,b@school.example\n"), "");
        QCOMPARE(notesOf("first_name,last_name,gamer_tag\n007,,Bond\n"), "");
    }

    void anyRowCanBeTickedInOrOut() {
        ClassList list = readClassList("Ivo Marsh,,\nNo,First,Last\n1,Ann,Lee\n2,Class,Average\n");
        list.ticks = {{0, true}, {2, false}, {3, true}};
        QCOMPARE(pupilsOf(list), "Ivo|Marsh;Class|Average");
    }

    void repeatsAreNamedAndCanBeMerged() {
        ClassList log = readClassList(
            "Name,Action\nIvo Marsh,Joined\nTess Quill,Joined\nTESS QUILL,Left\nTess Quill,Joined\n");
        QCOMPARE(describeRepeats(planPlayers(log, {}))->render(), "In the list more than once: TESS QUILL.");
        QCOMPARE(pupilsOf(log).count(';'), 3);
        log.mergesRepeats = true;
        QCOMPARE(pupilsOf(log), "Ivo|Marsh;Tess|Quill");
        QVERIFY(!describeRepeats(planPlayers(readClassList("Ann\nBob\n"), {})));
    }

    void aNamedEncodingIsUsedOrRefused() {
        const auto read = [](std::string_view bytes, const char* encoding) {
            return readClassList(bytes, {encoding});
        };
        QCOMPARE(pupilsOf(read("\xA3ukasz W\xF3jcik\n", "windows-1250")), "Łukasz|Wójcik");
        QCOMPARE(pupilsOf(read("\xE7lvaro Garc\x92\x61\n", "macintosh")), "Álvaro|García");
        QCOMPARE(pupilsOf(read("\xC8\xE2\xE0\xED\n", "cp1251")), "Иван|");
        QCOMPARE(pupilsOf(read("\xEF\xBB\xBFZoë\n", "cp1251")), "Zoë|");
        QVERIFY(read("Zo\xEB\n", "latin1").notes.empty());
        VERIFY_CONTAINS(refusal([&] { read("Zo\xEB\n", "UTF-8"); }), "not in the encoding UTF-8");
        VERIFY_CONTAINS(refusal([&] { read("Zoe\n", "klingon"); }), "no encoding “klingon”");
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
            {readFile(PARLOUR_SOURCE "/tests/fixtures/classes.xlsx").left(3000).toStdString(),
             "a workbook that is old, damaged"},
            {readFile(PARLOUR_SOURCE "/resources/parlour-48.png").toStdString(), "a picture"},
            {readFile(PARLOUR_SOURCE "/tests/fixtures/version-1.db").toStdString(), "choose Restore"},
            {"{\\rtf1\\ansi Ann}", "a formatted document"},
            {"<table><tr><td>Ann", "a web page"},
            {"<!DOCTYPE html>\nAnn", "a web page"},
            {"Sähköposti\na@school.example\n", "addresses, but no names"},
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
};

QTEST_APPLESS_MAIN(Guarded<ClassListTest>)

} // namespace class_list_suite

#include "class_list_test.moc"
