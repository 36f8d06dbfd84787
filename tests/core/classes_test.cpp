#include "core/exchange/history_import.h"
#include "core/exchange/player_import.h"
#include "core/players/near_names.h"
#include "core/statistics/class_view.h"
#include "core/storage/backups.h"
#include "core/storage/class_removal.h"
#include "core/storage/class_store.h"
#include "tests/support/store.h"

#include <QTest>

namespace classes_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

QString import(Store& store, const char* text, const std::string& className) {
    ClassList list = readClassList(text);
    list.className = className;
    list.findClassColumn();
    return asText(summarise(importPlayers(store.database, list)).render());
}

QString roll(const Store& store) {
    QStringList all;
    for (const Player& player : store.players.all())
        all << asText(player.getName().getFullName() + '/' + player.getClassName());
    return all.join(' ');
}

} // namespace

class ClassesTest : public QObject {
    Q_OBJECT

private slots:
    void namesakesInOtherClassesAreOtherPupils() {
        Store store;
        store.add("Ann", "Bell");
        VERIFY_CONTAINS(import(store, "Sam Lee\nAnn Bell", "7A"), "1 new, 1 known");
        for (int again = 0; again < 5; ++again) {
            import(store, "Name;Klasse\nSam Lee;7b\nSam Lee; 7a \nAnn Bell;7B\nIvo Marsh;", "8");
            QCOMPARE(roll(store), "Ann Bell/7A Sam Lee/7A Sam Lee/7b Ann Bell/7b Ivo Marsh/8");
        }
        VERIFY_CONTAINS(import(store, "Sam Lee\nSam Lee\nIvo Marsh", ""), "0 new, 3 known");
        QCOMPARE(ClassStore(store.database).pupils(" 7B").size(), 2U);
        QCOMPARE(refusal([&] { static_cast<void>(ClassStore(store.database).pupils("9")); }),
                 "There is no class “9”. The classes are: 7A, 7b, 8.");
    }

    void nearMissesAreFound_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("meant");
        for (const char* typed : {"zoe nunez", "Núñez Zoë", "Zoe", "Zoe Nunes", "Zoey Nunez", "Zoe Nnuez"})
            QTest::newRow(typed) << typed << "Zoë Núñez";
        for (const char* typed : {"Tim", "Zoe Marsh", "Player One", "?"})
            QTest::newRow(typed) << typed << "";
    }

    void nearMissesAreFound() {
        QFETCH(QString, typed);
        const std::vector<Player> roster{{"Tom", ""}, {"Zoë", "Núñez"}, {"Player One", ""}};
        const Player* found =
            NearNames(roster).find({typed.toStdString(), ""}, "", [](const Player&) { return true; });
        QTEST(asText(found ? found->getName().getFullName() : ""), "meant");
    }

    void aHistoryIsMatchedWithinItsClassAndAsTheUserSays() {
        Store store;
        import(store, "Sam Lee", "7A");
        import(store, "Sam Lee", "7B");
        Store home;
        const Player sam = home.add("Sam", "Lee");
        const std::string path = home.folder.filePath("h.csv").toStdString();
        const auto handIn = [&](const std::map<std::string, std::string>& identities) {
            home.play("dice", "d6", {{sam, "1"}});
            writeFile(asText(path), QByteArray::fromStdString(home.csv()));
            importSources(store.database, {{.path = path, .className = "7b", .identities = identities}});
            return store.finished().back().seats[0].playerId;
        };
        const std::vector<Player> sams = store.players.all();
        QCOMPARE(handIn({}), sams[1].getId());
        QCOMPARE(handIn({{sam.getId(), sams[0].getId()}}), sams[0].getId());
        QCOMPARE(handIn({}), sams[0].getId());
        handIn({{sam.getId(), ""}});
        QCOMPARE(roll(store), "Sam Lee/7A Sam Lee/7B Sam Lee/7B");
    }

    void mergingKeepsEveryMatchAndTheOldId() {
        Store store;
        const Player zoe = store.add("Zoe");
        const Player real = store.add("Zoë");
        const Player ann = store.add("Ann");
        ClassStore(store.database).move({zoe.getId()}, "7A");
        store.play("card-drop", "2", {{zoe, "red red"}, {ann, "red yellow"}});
        store.play("fruit-dice", "", {{zoe, "1 2"}});
        store.players.merge(real.getId(), zoe.getId());
        QCOMPARE(roll(store), "Zoë/7A Ann/");
        QCOMPARE(store.finished().at(0).seats[0].playerId, real.getId());
        QCOMPARE(store.matches.unfinished("fruit-dice").value().seats[0].playerId, real.getId());
        QCOMPARE(store.players.identify(zoe.getId()).value(), real.getId());
        VERIFY_CONTAINS(refusal([&] { store.players.merge(ann.getId(), real.getId()); }), "same match");
        QCOMPARE(roll(store), "Zoë/7A Ann/");
    }

    void theChoiceOfATutorIsMergedAndErasedWithItsPlayer() {
        Store store;
        const std::string ann = store.add("Ann").getId();
        const std::string anne = store.add("Anne").getId();
        const std::string annie = store.add("Annie").getId();
        using Choices = std::map<std::string, bool>;
        store.players.setTutor(anne, true);
        store.players.setTutor(annie, false);
        store.players.merge(ann, anne);
        QVERIFY(store.players.tutors() == Choices({{ann, true}, {annie, false}}));
        store.players.merge(annie, ann);
        QVERIFY(store.players.tutors() == Choices({{annie, false}}));
        store.players.remove(annie);
        store.players.setTutor(annie, true);
        QCOMPARE(store.database.integer("SELECT count(*) FROM tutors"), 0);
    }

    void mergingTakesStepsInProportionToTheMatches() {
        if (Store().database.integer("SELECT sqlite_compileoption_used('ENABLE_STMTVTAB')") == 0)
            QSKIP("This SQLite does not count its steps");
        const auto stepsFor = [](int matches) {
            Store store;
            const std::array players{store.add("Ann"), store.add("Anne")};
            store.database.write([&] {
                for (int match = 0; match < matches; ++match)
                    store.play("dice", "d6", {{players.at(match % 2), "1"}});
            });
            Database merging(store.database.path());
            PlayerStore(merging).merge(players[0].getId(), players[1].getId());
            return merging.integer("SELECT sum(nstep) FROM sqlite_stmt");
        };
        QCOMPARE_LE(stepsFor(2000), 10 * stepsFor(200));
    }

    // As pages fill and split, SQLite leaves copies of rows in their unused space.
    void noErasedNameStaysInTheFile() {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            Store store;
            store.database.runScript("PRAGMA synchronous = OFF");
            ClassStore classes(store.database);
            std::array<std::set<std::string>, 4> ids;
            store.database.write([&] {
                for (int pupil = 0; pupil < 200; ++pupil) {
                    const int group = random.below(4);
                    ids.at(group).insert(
                        store.add("Pupil" + std::to_string(group), std::string(random.below(30), 'x'))
                            .getId());
                }
            });
            for (std::size_t group = 0; group < ids.size(); ++group)
                classes.move(ids[group], std::string(random.below(40) + 1, static_cast<char>('A' + group)));
            classes.erase(ids[0], false);
            for (const std::string& id : ids[1])
                store.players.remove(id);
            const QByteArray bytes = readFile(asText(store.database.path()));
            QVERIFY2(!bytes.contains("Pupil0") && !bytes.contains("Pupil1"),
                     qPrintable(QString::number(round)));
            QCOMPARE(store.players.all().size(), ids[2].size() + ids[3].size());
        }
    }

    void aClassThatWasImportedTwiceGoesFromEveryBackup() {
        Store store;
        const Backups backups(store.database.path());
        import(store, "Sam Lee", "7A"); // last year's
        backups.make(store.database, "daily");
        const std::string morning = backups.list().front();
        const auto importClass = [&](const char* list) {
            ClassStore(store.database).move(idsOf(store.players.all()), "8A");
            import(store, list, "7A");
        };
        importClass("Quintus Bell\nSam Lee");
        backups.restore(store.database, morning);
        importClass("Quintus Bell\nSam Lee\nXanthe Left");
        backups.restore(store.database, morning);
        importClass("Quintus Bell\nSam Lee");
        writeFile(asText(store.database.path() + ".damaged-1"), "Quintus");

        const std::vector<Message> remains = removeClass(store.database, {"7A", false, true});
        QCOMPARE(roll(store), "Sam Lee/8A");
        QList<qint64> left;
        for (const std::string& path : backups.list()) {
            QVERIFY(!readFile(asText(path)).contains("Quintus"));
            left << Backups::inspect(path, true).players;
        }
        QCOMPARE(left, QList<qint64>({2, 1, 1}));
        QCOMPARE(remains.size(), 2U);
        VERIFY_CONTAINS(remains[0].render(), backups.list().front() + " has 1 player with");
        VERIFY_CONTAINS(remains[1].render(), ".damaged-1");
    }

    void aRemovedClassLeavesNoNameAndTakesNobodyElsesMatch() {
        Store store;
        const Player gone = store.add("Quintus");
        const Player left = store.add("Xanthe");
        const Player ann = store.add("Ann");
        ClassStore classes(store.database);
        classes.move(idsOf({gone, left}), "7A");
        store.play("card-drop", "2", {{gone, "red red"}, {ann, "red yellow"}});
        store.play("card-drop", "2", {{gone, "red red"}, {left, "red yellow"}});
        const Backups backups(store.database.path());
        backups.make(store.database, "restore");
        backups.make(store.database, "restore");
        writeFile(asText(backups.list().at(1)), "damaged");
        store.players.remove(left.getId());
        store.players.addAlias(ann.getId(), gone.getId()); // as when a match of names is corrected
        QCOMPARE(readClassHistory(store.history, {}).people.size(), 2U);

        const std::set<std::string> ids = classes.idsEverIn("7A");
        const auto erase = [&](Database& each) { ClassStore(each).erase(ids, true); };
        QCOMPARE(backups.amend(ids, erase).size(), 1U);
        erase(store.database);
        for (const std::string& path : {store.database.path(), backups.list().at(0)}) {
            QVERIFY(!readFile(asText(path)).contains("Quintus") &&
                    !readFile(asText(path)).contains("Xanthe"));
            const BackupContents contents = Backups::inspect(path, true);
            QVERIFY(contents.players == 1 && contents.matches == 1 && !contents.problem);
        }
    }
};

QTEST_GUILESS_MAIN(Guarded<ClassesTest>)

} // namespace classes_suite

#include "classes_test.moc"
