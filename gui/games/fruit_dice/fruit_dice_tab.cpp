#include "gui/games/fruit_dice/fruit_dice_tab.h"

#include "gui/common/dealer.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"
#include "gui/felt/dice_tray.h"
#include "gui/games/fruit_dice/fruit_row.h"
#include "gui/games/fruit_dice/prize_board.h"
#include "gui/table/player_picker.h"

namespace parlour {

using Kind = TableButton::Kind;

FruitDiceTab::FruitDiceTab(Dealer& dealer, Roster& roster, QSettings& settings)
    : GameTab(fruitDiceType(), dealer, roster, settings), m_heading(Label::centred({}, 1.4, true)),
      m_prize(Label::centred()), m_die(new DiceTray(motion())), m_prizes(new PrizeBoard(motion())),
      m_roll(new TableButton(tr("Roll"), Kind::Main, [this] { roll(false); })),
      m_rollAll(new TableButton(tr("Roll all"), Kind::Plain, [this] { roll(true); })),
      m_playAgain(new TableButton(tr("Play again"), Kind::Main, [this] { rematch(); })) {
    m_prize->revealWith(motion());
    QBoxLayout* seats = column({});
    seats->setSpacing(3);
    for (std::size_t seat = 0; seat < type().maxSeats; ++seat) {
        m_rows.push_back(new FruitRow(motion()));
        picker(seat)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // so that the rows line up
        seats->addLayout(row({{picker(seat), 3}, {m_rows.back(), 8}}));
    }
    setContent(column({m_heading,
                       {m_die, 1},
                       m_prize,
                       m_prizes,
                       seats,
                       notice(),
                       row({{row({makeAddSeatButton(), gap}), 1},
                            m_roll,
                            m_rollAll,
                            m_playAgain,
                            {row({gap, makeRemoveSeatButton(), makeAbandonButton()}), 1}})}));
}

void FruitDiceTab::roll(bool wholeGame) {
    playOn([&](Play& game) {
        do {
            game.act(leaveToChance, dealer().random());
        } while (wholeGame && game.turn());
    });
    // Play again has taken this button's place, and a double-click must not sweep the result away.
    if (stage() == Stage::Finished)
        waitForPause();
}

void FruitDiceTab::showMatch() {
    const std::vector<Seat>& seats = match().seats;
    const std::size_t rolls = match().moveCount();
    if (stage() == Stage::Ready) {
        showResult(m_heading, tr("Ten rolls each. Most points wins."));
        m_prize->setText(" ");
        m_prizes->setWon(0);
        m_die->setDice({{6, 6, true}}, false);
    } else {
        const Seat& roller = seats[(rolls - 1) % seats.size()];
        const Seat& next = seats[fruitDiceTurn(match())];
        const QString prize = toText(FruitDiceGame().replay(roller.moves.back()));
        showResult(m_heading, stage() == Stage::Finished ? toText(fruitDiceResult(match()))
                                                         : tr("%1, roll %2 of 10")
                                                               .arg(toText(next.name.display()),
                                                                    QString::number(next.moves.size() + 1)));
        m_prize->setText(seats.size() == 1 ? prize
                                           : tr("%1 – %2").arg(toText(roller.name.displayFirst()), prize));
        m_prizes->setWon(roller.moves.back());
        m_die->setDice({{roller.moves.back(), 6, true}}, true);
    }
    showSeats();
    const bool isOver = stage() == Stage::Finished;
    m_roll->setVisible(!isOver);
    m_rollAll->setVisible(!isOver);
    m_playAgain->setVisible(isOver);
    setMainButton(isOver ? m_playAgain : m_roll);
}

QString FruitDiceTab::announcement() const {
    return m_prize->text() + ". " + m_heading->text();
}

void FruitDiceTab::showSeats() {
    const bool playing = stage() == Stage::Playing;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Seat seat = index < match().seats.size()
                              ? match().seats[index]
                              : Seat{"", Name(tr("Empty seat").toStdString(), ""), {}};
        picker(index)->setVisible(index < seatCount() && !playing);
        m_rows[index]->setVisible(index < seatCount());
        const bool leads = seat.outcome == Outcome::Win || seat.outcome == Outcome::Tie;
        m_rows[index]->setSeat(seat, playing ? index == fruitDiceTurn(match()) : leads, playing);
    }
}

} // namespace parlour
