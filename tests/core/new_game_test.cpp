// A game of a kind that none of ours is: it has choices and no coach, its first move is chance's, and its
// moves are written as numbers.
#include "core/exchange/history_import.h"
#include "core/games/chances.h"
#include "core/games/play.h"
#include "core/games/with_rules.h"
#include "core/lessons/lesson.h"
#include "tests/support/store.h"

namespace parlour {
namespace {

constexpr int keep = 10;
constexpr int flip = 11;

const GameType& flipType();

/// Each seat rolls a die, and then keeps it or turns it over.
class FlipRules final : public Rules {
public:
    [[nodiscard]] std::unique_ptr<Position> start(const Match& match) const override {
        static const std::vector<Chance> faces = evenChances({1, 2, 3, 4, 5, 6});
        return fixedCourse(2 * match.seats.size(), [](std::size_t made) {
            return made % 2 == 0 ? Turn{.seat = made / 2, .chances = faces} : Turn{made / 2, {keep, flip}};
        });
    }
    [[nodiscard]] bool hasChoices() const override { return true; }
    void settle(Match& match) const override {
        if (Play(flipType(), match).turn() || match.seats.size() < 2)
            throw Error(Message::verbatim("A seat means nothing alone."));
        for (Seat& seat : match.seats)
            seat.score = seat.moves[1] == keep ? seat.moves[0] : 7 - seat.moves[0];
        match.rankByScore();
    }
    [[nodiscard]] std::vector<Message> describe(const Match& match) const override {
        return {flipType().resultByScore(match)};
    }
    [[nodiscard]] Message scoreText(std::int64_t score) const override {
        return Message::verbatim(std::to_string(score));
    }
    [[nodiscard]] std::vector<Experiment> experiments(const std::string& /*setup*/) const override {
        return {{Message::verbatim("Moves"), Message::verbatim("Move"), "d6", Subject::Die, everyMove}};
    }
};

const GameType& flipType() {
    static const GameType type = withRules<FlipRules>({.id = "flip",
                                                       .title = Message::verbatim("Flip"),
                                                       .objective = {},
                                                       .rules = {},
                                                       .minSeats = 2,
                                                       .maxSeats = 2,
                                                       .defaultSetup = ""});
    return type;
}

} // namespace

const std::vector<const GameType*>& allGames() {
    static const std::vector<const GameType*> games{&flipType()};
    return games;
}

} // namespace parlour

using namespace parlour;
using namespace parlour::test;

class NewGameTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonLeavesItsLaterChoicesToThePupil() {
        Lesson lesson;
        lesson.game = "flip";
        QVERIFY(!lesson.autoplay());
    }

    void itsMatchesAreImportedWholeAndABadMoveNamesItsLine() {
        Store store;
        store.play("flip", "", {{store.add("Ann"), "2 11"}, {store.add("Bob"), "4 10"}});
        Store other;
        const auto import = [&](const QByteArray& bytes) {
            writeFile(other.folder.filePath("h.csv"), bytes);
            return importHistories(other.database, {other.folder.filePath("h.csv").toStdString()})
                .at(0)
                .summary()
                .render();
        };
        QByteArray file = QByteArray::fromStdString(store.csv());
        VERIFY_CONTAINS(import(QByteArray(file).replace(",4 10", ",4 12")),
                        "Line 3: Move 2 of this seat, “12”");
        import(file);
        QCOMPARE(other.csv(), store.csv());
    }

    void singleRollsAreNotCalledItsResult() {
        Match match = flipType().newMatch("");
        match.seats = {{"1", {"Ann", ""}, {2, flip}}};
        const Distribution die = exactOdds(parseNotation("d6"));
        QCOMPARE(rarity(flipType(), match, &die).render(), "");
    }
};

QTEST_APPLESS_MAIN(Guarded<NewGameTest>)
#include "new_game_test.moc"
