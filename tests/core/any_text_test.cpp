// Properties of made-up text. RapidCheck shrinks a failing one to the shortest that still fails.

#include "core/exchange/exports.h"
#include "core/exchange/player_import.h"
#include "core/text/unicode.h"
#include "tests/support/store.h"

#include <QTest>
#include <rapidcheck.h>

#include <numeric>

namespace any_text_suite {

using namespace parlour;
using namespace parlour::test;

namespace {

std::string playersCsv(const Store& store) {
    std::string csv;
    exportPlayersCsv(store.players.all(), [&](std::string_view row) { csv += row; });
    return csv;
}

} // namespace

class AnyTextTest : public QObject {
    Q_OBJECT

private slots:
    void reversingTwiceChangesNothing() {
        QVERIFY(rc::check([] {
            std::string text;
            const auto character =
                rc::gen::element<std::string>("a", "é", "e\u0301", "👩‍👩‍👧", "한", "-");
            for (const std::string& part : *rc::gen::container<std::vector<std::string>>(character))
                text += part;
            RC_ASSERT(reverseCharacters(reverseCharacters(text)) == text);
        }));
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

QTEST_APPLESS_MAIN(Guarded<AnyTextTest>)

} // namespace any_text_suite

#include "any_text_test.moc"
