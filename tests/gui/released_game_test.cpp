// A game written as the guide of version 1.0 says, against its headers. It stands for other people's code, so
// it is never brought up to date.

#include "core/exchange/class_view.h"
#include "core/exchange/history_import.h"
#include "core/storage/history_listing.h"
#include "core/storage/schema.h"
#include "gui/common/dealer.h"
#include "gui/common/dialogs.h"
#include "gui/common/exporter.h"
#include "gui/common/keeper.h"
#include "gui/common/look.h"
#include "gui/common/pdf_report.h"
#include "gui/common/translation.h"
#include "gui/game_list.h"
#include "gui/game_tab.h"
#include "gui/rock_paper_scissors/rival.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/player_picker.h"
#include "gui/widgets/table_button.h"
#include "tests/support/test_window.h"

#include <algorithm>

namespace parlour {
namespace {

const GameType& coinsType() {
    static const GameType type{
        .id = "coins",
        .title = Message::verbatim("Coins"),
        .objective = Message::verbatim("To toss the most heads"),
        .rules = Message::verbatim("Each tosses a coin twice."),
        .minSeats = 2,
        .maxSeats = 2,
        .defaultSetup = "",
        .moveWords = {"heads", "tails"},
        .scoreDie = "d{0,1}",
        .movesEach = [](const std::string&) { return std::size_t{2}; },
        .playMove =
            [](Match& match, Random& random) {
                match.seats[match.moveCount() / 2].moves.push_back(1 + random.below(2));
            },
        .settle =
            [](Match& match) {
                for (Seat& seat : match.seats)
                    seat.score = std::count(seat.moves.begin(), seat.moves.end(), 1);
                if (coinsType().isFinished(match))
                    match.rankByScore();
            },
        .describe = [](const Match& match) { return std::vector{coinsType().summarise(match)}; },
        .scoreText = [](std::int64_t score) { return Message::verbatim(std::to_string(score) + " heads"); },
        .experiments =
            [](const std::string&) {
                return std::vector<Experiment>{
                    {Message::verbatim("Heads"), Message::verbatim("Heads"), "2d{0,1}", Subject::Card,
                     [](const std::string&, const Seat& seat) { return std::vector{seat.score}; }}};
            },
    };
    return type;
}

class CoinsTab : public GameTab {
public:
    CoinsTab(Dealer& dealer, Roster& roster, QSettings& settings)
        : GameTab(coinsType(), dealer, roster, settings), m_banner(makeBanner(1)) {
        auto* toss = new TableButton("Toss", TableButton::Kind::Main, [this] {
            play([this](Match& next) { type().playMove(next, this->dealer().random()); });
        });
        setContent(column({row({picker(0), picker(1)}), notice(), m_banner, toss}));
        setMainButton(toss);
    }

protected:
    void showMatch() override { showResult(m_banner, QString("Tosses: %1").arg(match().moveCount())); }

private:
    Label* m_banner;
};

} // namespace

// These take the place of the two lists.
const std::vector<const GameType*>& allGames() {
    static const std::vector<const GameType*> games{&coinsType()};
    return games;
}

GameTab* makeGameTab(const std::string& /*gameId*/, Dealer& dealer, Roster& roster, QSettings& settings) {
    GameTab* tab = new CoinsTab(dealer, roster, settings);
    tab->reload();
    return tab;
}

} // namespace parlour

using namespace parlour;
using namespace parlour::test;

class ReleasedGameTest : public QObject {
    Q_OBJECT

private slots:
    void itPlaysResumesAndTravels() {
        TestWindow parlour;
        VERIFY_SHOWS("Player One 31.3%");
        for (int toss = 0; toss < 3; ++toss)
            press("Toss");
        parlour.open();
        VERIFY_SHOWS("Tosses: 3");
        press("Toss");
        Random random(1);
        parlour.playAtRandom(coinsType(), parlour.players.all(), random);
        openTab("History");
        VERIFY_SHOWS("2 matches");

        Store other;
        writeFile(other.folder.filePath("h.csv"), QByteArray::fromStdString(parlour.csv()));
        importHistories(other.database, {other.folder.filePath("h.csv").toStdString()});
        QCOMPARE(other.csv(), parlour.csv());
        QCOMPARE(listHistory(other.history, {}).totals.at(0).played, 2);
        QCOMPARE(readClassHistory(other.history, {}).experiments.size(), 1U);
    }

    // To this program, the games in the fixture are from another version.
    void rowsOfUnknownGamesAreShownAndExportedAsTheyAre() {
        TestWindow parlour(false);
        Database(PARLOUR_SOURCE "/tests/fixtures/version-3.db", Database::Role::ReadOnly)
            .copyTo(parlour.database);
        migrate(parlour.database, schemaSteps());
        parlour.database.run("INSERT INTO catalogue VALUES ('dice', '', '', 5, 1, 0, '', NULL)");
        parlour.open();
        openTab("Catalogue");
        VERIFY_SHOWS("Revenge of the Killer Zombies");
        openTab("History");
        VERIFY_SHOWS(" | card-drop | Bob Smith, Deleted player | Win, Loss | 2, 1");
        VERIFY_SHOWS("Bob Smith: paper scissors");
        menu("Export history as CSV…");
        VERIFY_CONTAINS(parlour.savedAs("h.csv"), ",Bob,Smith,win,2,3,yellow red yellow\r\n");
        menu("Export history as text…");
        VERIFY_CONTAINS(parlour.savedAs("h.txt"), "dice: Bob Smith with 7\n");
        press("Class view…");
        VERIFY_SHOWS("No match fits the filters.");
    }
};

QTEST_MAIN(Guarded<ReleasedGameTest>)
#include "released_game_test.moc"
