#include "gui/games/card_drop/card_drop_tab.h"

#include "core/games/rules.h"
#include "gui/common/dealer.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"
#include "gui/games/card_drop/cards.h"
#include "gui/table/player_picker.h"

#include <QLineEdit>

namespace parlour {

using Kind = TableButton::Kind;

CardDropTab::CardDropTab(Dealer& dealer, Roster& roster, QSettings& settings)
    : GameTab(cardDropType(), dealer, roster, settings) {
    m_setupPage = makeSetupPage();
    m_gamePage = makeGamePage();
    m_farewellPage = makeFarewellPage();
    setContent(column({{m_setupPage, 1}, {m_gamePage, 1}, {m_farewellPage, 1}, notice()}));
}

QWidget* CardDropTab::makeSetupPage() {
    m_drops = new QLineEdit(toText(openingSetup(type().defaultSetup)));
    m_drops->setReadOnly(!isFree());
    m_drops->setAlignment(Qt::AlignCenter);
    m_dropsNotice = new Notice(Qt::AlignCenter);
    m_start = new TableButton(tr("Start game"), Kind::Main, [this] { start(); });
    connect(m_drops, &QLineEdit::returnPressed, this, &CardDropTab::start);
    connect(m_drops, &QLineEdit::textChanged, this, [this] {
        m_dropsNotice->inform({});
        if (stage() == Stage::Ready)
            prepare();
    });
    return panel(column({
        Label::centred(tr("Welcome to the Game"), 1.7, true),
        {new BigCard(motion()), 1},
        Label::centred(tr("Here is how the game is played:"), 1, true),
        Label::centred(toText(CardDrop::instructions()), 0.94),
        row({{gap},
             labelFor(m_drops, tr("How many times should each player drop the card?")),
             {m_drops, 1},
             gap}),
        m_dropsNotice,
        row({gap, {picker(0), 4}, new QLabel(tr("against")), {picker(1), 4}, gap}),
        row({gap, m_start, gap}),
    }));
}

QWidget* CardDropTab::makeGamePage() {
    m_heading = Label::centred({}, 1.6, true);
    m_prompt = Label::centred();
    m_banner = makeBanner(1.15);
    m_greetings = Label::centred({}, 0.94);
    m_card = new BigCard(motion());
    m_rows = {new CardRow(motion()), new CardRow(motion())};
    m_dropCard = new TableButton(tr("Drop card"), Kind::Main, [this] { drop(false); });
    m_playAgain = new TableButton(tr("Play again"), Kind::Main, [this] { prepare(); });
    auto* dropAll = new TableButton(tr("Drop all"), Kind::Plain, [this] { drop(true); });
    auto* finish = new TableButton(tr("Finish"), Kind::Plain, [this] {
        m_leaving = true;
        refresh();
    });
    m_dropButtons = panel(row({gap, m_dropCard, dropAll, {row({gap, makeAbandonButton()}), 1}}));
    m_endButtons = panel(row({gap, new QLabel(tr("Play Again?")), m_playAgain, finish, gap}));
    return panel(column({m_heading,
                         m_prompt,
                         m_banner,
                         {m_card, 1},
                         m_greetings,
                         m_rows[0],
                         m_rows[1],
                         m_dropButtons,
                         m_endButtons}));
}

QWidget* CardDropTab::makeFarewellPage() {
    m_comeBack = new TableButton(tr("New game"), Kind::Main, [this] { prepare(); });
    return panel(column({gap,
                         {new BigCard(motion()), 3},
                         Label::centred(tr("I hope you enjoyed the game. Come back soon."), 1.4, true),
                         row({gap, m_comeBack, gap}),
                         gap}));
}

std::string CardDropTab::setup() const {
    return std::to_string(CardDrop::parseDrops(m_drops->text().toStdString()));
}

void CardDropTab::rematch() {
    if (stage() != Stage::Playing)
        start();
}

void CardDropTab::start() {
    if (m_dropsNotice->attempt([this] { static_cast<void>(setup()); }))
        play([](Match&) {});
    else
        m_drops->setFocus();
}

void CardDropTab::drop(bool wholeTurn) {
    if (stage() != Stage::Playing)
        return;
    playOn([&](Play& game) {
        const std::size_t seat = game.turn()->seat;
        do {
            game.act(leaveToChance, dealer().random());
        } while (wholeTurn && game.turn() && game.turn()->seat == seat);
    });
}

void CardDropTab::showMatch() {
    const bool ready = stage() == Stage::Ready;
    m_leaving = m_leaving && stage() == Stage::Finished;
    m_setupPage->setVisible(ready);
    m_gamePage->setVisible(!ready && !m_leaving);
    m_farewellPage->setVisible(m_leaving);
    setMainButton(ready                       ? m_start
                  : m_leaving                 ? m_comeBack
                  : stage() == Stage::Playing ? m_dropCard
                                              : m_playAgain);
    if (!ready)
        showGame(CardDrop(match()));
}

QString CardDropTab::announcement() const {
    const std::size_t drops = match().moveCount();
    QStringList parts{drops == 0 ? m_greetings->text() : m_card->accessibleName() + '.'};
    if (const auto each = rulesOf(type()).movesEach(match().setup);
        drops % each == 0) { // a turn has begun or ended
        if (drops > 0)
            parts << m_rows.at(drops / each - 1)->accessibleName() + '.';
        parts << m_heading->text() << (stage() == Stage::Finished ? m_banner : m_prompt)->text();
    }
    return parts.join(' ');
}

void CardDropTab::showGame(const CardDrop& game) {
    const std::optional<std::size_t> turn = game.turn();
    const std::vector<Seat>& seats = match().seats;
    m_drops->setText(toText(match().setup));
    m_heading->setText(turn ? tr("%1,").arg(toText(seats[*turn].name.display()))
                            : tr("The result of the game is:"));
    m_prompt->setText(toText(game.turnPrompt()));
    m_prompt->setVisible(turn.has_value());
    showResult(m_banner, turn ? QString() : toText(game.displayResults()));
    m_banner->setVisible(!turn);
    m_greetings->setText(toText(Message::join({game.greeting(0), game.greeting(1)}, "\n")));
    m_greetings->setVisible(match().moveCount() == 0);

    const std::vector<int>& latest = seats[seats[1].moves.empty() ? 0 : 1].moves;
    m_card->setSide(latest.empty() ? std::nullopt : std::optional(static_cast<Side>(latest.back())));
    for (std::size_t seat = 0; seat < seats.size(); ++seat)
        m_rows.at(seat)->setSeat(seats[seat], game.drops(),
                                 turn ? turn == seat : game.determineWinner() == seat);
    m_dropButtons->setVisible(turn.has_value());
    m_endButtons->setVisible(!turn);
}

} // namespace parlour
