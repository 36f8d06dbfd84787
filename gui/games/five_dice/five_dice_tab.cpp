#include "gui/games/five_dice/five_dice_tab.h"

#include "core/coach/review.h"
#include "core/games/five_dice/five_dice_coach.h"
#include "core/games/five_dice/need.h"
#include "core/games/five_dice/patterns.h"
#include "core/odds/wording.h"
#include "gui/charts/bar_list.h"
#include "gui/coach/coach_panel.h"
#include "gui/common/colours.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"
#include "gui/felt/dice_tray.h"
#include "gui/games/five_dice/dice_row.h"
#include "gui/games/five_dice/perfect_games_page.h"
#include "gui/games/five_dice/score_card.h"
#include "gui/table/player_picker.h"

#include <QApplication>
#include <QShortcut>

namespace parlour {

using namespace five_dice;

FiveDiceTab::FiveDiceTab(Dealer& dealer, Roster& roster, QSettings& settings)
    : CoachedTab(fiveDiceType(), dealer, roster, settings), m_card(new ScoreCard(motion())),
      m_dice(new DiceRow(motion())), m_banner(Label::centred({}, 1.35, true)), m_news(makeBanner(1.05)),
      m_guidance(Label::centred()),
      m_roll(new TableButton({}, TableButton::Kind::Main, [this] { act(rollAction()); })) {
    m_roll->setAccessibleName(tr("Roll"));
    m_news->setPlaque(colours::feltEdge.darker(130), colours::gold);
    QBoxLayout* seats = column({});
    seats->setSpacing(0);
    for (std::size_t seat = 0; seat < type().maxSeats; ++seat)
        seats->addWidget(picker(seat));
    seats->addLayout(row({gap, makeAddSeatButton(), makeRemoveSeatButton(), gap}));
    m_seats = panel(seats);
    QBoxLayout* play =
        column({m_banner, m_news, m_dice, m_guidance, row({gap, makeTakeBackButton(), gap}), notice(),
                adviceArea(), gap, m_seats, row({gap, m_roll, makeCoachButtons(), gap}),
                row({tutorSwitch(), gap, makeAbandonButton()})});
    play->setContentsMargins(8, 0, 0, 0);
    setContent(row({m_card, {play, 1}}));
    addKeys();
    connect(m_card, &ScoreCard::chosen, this, [this](Box box) { act(moveOf(box)); });
    connect(m_dice, &DiceRow::keptChanged, this, &FiveDiceTab::followKept);
    connect(this, &CoachedTab::coachReady, this, &FiveDiceTab::playPerfectGames);
}

void FiveDiceTab::addKeys() {
    for (int die = 0; die < diceCount; ++die)
        (new QShortcut(Qt::Key_1 + die, this, this, [this, die] {
            m_dice->toggle(die);
        }))->setAutoRepeat(false);
    for (const int step : {-1, 1})
        m_arrows.push_back(new QShortcut(
            step < 0 ? Qt::Key_Up : Qt::Key_Down, this, this,
            [this, step] {
                m_card->moveFocus(step);
                waitForPause(false);
            },
            Qt::WidgetWithChildrenShortcut));
}

QWidget* FiveDiceTab::makeSidePanel(Exporter& exporter) {
    auto* patterns = new BarList;
    auto* perfect = new PerfectGamesPage;
    auto* side = new CoachPanel(*this, exporter, patterns);
    side->addPage(tr("Perfect games"), perfect, false);
    const auto compare = [this, perfect] {
        perfect->showGames(m_perfectGames, stage() == Stage::Finished ? match() : Match());
    };
    connect(this, &GameTab::matchShown, perfect, compare);
    connect(this, &FiveDiceTab::perfectGamesReady, perfect, compare);
    connect(this, &FiveDiceTab::diceShown, patterns, [this, patterns] { showPatterns(patterns); });
    showPatterns(patterns);
    return side;
}

PiecePainter FiveDiceTab::pictureOf(int action) const {
    if (action == leaveToChance || boxOf(action) || diceOf(action).size() == 0)
        return {};
    return [kept = diceOf(action)](QPainter& painter, const QRectF& box) {
        for (QRectF place(box.topLeft(), QSizeF(box.height(), box.height())); const int face : kept.faces()) {
            paintDie(painter, place, {face, faceCount, true});
            place.moveLeft(place.right());
        }
    };
}

const FiveDicePosition& FiveDiceTab::game() const {
    return FiveDicePosition::of(position());
}

int FiveDiceTab::rollAction() const {
    return game().rollsLeft() == rollsInTurn ? leaveToChance : moveOf(m_dice->kept());
}

QAbstractButton* FiveDiceTab::showTable() {
    const bool mayKeep = mayAct(moveOf(DiceSet()));
    const bool mayFill = stage() == Stage::Playing && !isComputersTurn() && game().rollsLeft() < rollsInTurn;
    m_dice->setPosition(game(), mayKeep);
    m_card->setPosition(match(), game(), mayFill);
    for (QShortcut* arrow : m_arrows)
        arrow->setEnabled(mayFill);
    showResult(m_banner, headline());
    m_news->setText(news());
    m_news->setVisible(stage() == Stage::Playing ||
                       !m_news->text().isEmpty()); // empty too, so that the dice stay put
    m_guidance->setText(guidance());
    m_seats->setVisible(stage() != Stage::Playing);
    for (std::size_t seat = 0; seat < type().maxSeats; ++seat)
        picker(seat)->setVisible(seat < seatCount());
    const int free = diceCount - m_dice->kept().size();
    m_roll->setText(!mayKeep || free == 0 ? tr("Roll")
                    : free == 1           ? tr("Roll 1 die")
                                          : tr("Roll %1 dice").arg(free));
    m_roll->setVisible(stage() != Stage::Finished && !isComputersTurn());
    m_roll->setEnabled(mayAct(rollAction()));
    showAdvised();
    emit diceShown();
    return mayFill && !m_roll->isEnabled() ? m_card->highestBox() : m_roll;
}

void FiveDiceTab::showAdvised() {
    const int action = advised().value_or(moveOf(DiceSet()));
    m_card->light(boxOf(action));
    m_dice->light(boxOf(action) ? DiceSet() : diceOf(action));
    m_roll->setLook(m_roll->isEnabled() ? lookOf(rollAction()) : TableButton::Look::Quiet);
    m_guidance->setVisible(!advised());
}

void FiveDiceTab::followKept() {
    const bool isOnDie = m_dice->isAncestorOf(QApplication::focusWidget());
    showTableAgain();
    if (!isOnDie) {
        setFocus();
        announce(m_dice->accessibleName());
    }
}

QString FiveDiceTab::headline() const {
    if (stage() != Stage::Playing)
        return stage() == Stage::Ready ? tr("The highest total wins.")
                                       : toText(type().resultByScore(match()));
    const std::array patterns{tr("%1, fill a box"), tr("%1, one roll left"), tr("%1, two rolls left"),
                              tr("%1’s turn")};
    return patterns.at(isComputersTurn() ? rollsInTurn : game().rollsLeft())
        .arg(toText(match().nameOf(game().seat())));
}

QString FiveDiceTab::news() const {
    const auto& filled = game().justFilled();
    if (filled && filled->bonuses >= extraBonus)
        return tr("%1 gets %2 extra!").arg(toText(match().nameOf(filled->seat)), QString::number(extraBonus));
    if (game().moversCard().prospect.extraFor(game().dice()) > 0)
        return tr("Five alike again! Any box wins %1 more.").arg(extraBonus);
    return stage() == Stage::Playing ? toText(describeNeed(match(), game()).value_or(Message())) : QString();
}

QString FiveDiceTab::guidance() const {
    if (stage() == Stage::Ready)
        return tr("Roll up to three times, then fill a box.");
    if (stage() == Stage::Finished && m_perfectGames.trials() > 0) {
        const std::size_t seat = firstPerson(match());
        const QString standing = toText(describeStanding(match().seats[seat].score, m_perfectGames));
        return match().seats.size() == 1 ? standing
                                         : tr("%1: %2").arg(toText(match().nameOf(seat)), standing);
    }
    if (game().justFilled())
        return toText(describeFilling(match(), *game().justFilled()));
    if (game().rollsLeft() == rollsInTurn)
        return {};
    return isComputersTurn()         ? QString()
           : game().rollsLeft() == 0 ? tr("Click a box on the card.")
                                     : tr("Click dice to keep them, or fill a box.");
}

QString FiveDiceTab::announcement() const {
    const QString move = game().justFilled() ? toText(describeFilling(match(), *game().justFilled()))
                                             : m_dice->accessibleName() + '.';
    return move + ' ' + m_banner->text() + (m_news->text().isEmpty() ? QString() : ". " + m_news->text());
}

Sounds::Sound FiveDiceTab::soundOfMove() const {
    return game().justFilled() ? Sounds::Bank : Sounds::Roll;
}

bool FiveDiceTab::isDramatic() const {
    return game().justFilled() || game().rollsLeft() == 0;
}

void FiveDiceTab::playPerfectGames() {
    // The seed is fixed, so that a score stands in the same place every time.
    m_simulating.start([best = std::static_pointer_cast<const FiveDiceCoach>(coach())](
                           const Progress& progress) { return best->simulate(10'000, Random(1), progress); },
                       [this](const Tally& scores) {
                           m_perfectGames = scores;
                           m_guidance->setText(guidance());
                           emit perfectGamesReady();
                       });
}

void FiveDiceTab::showPatterns(BarList* list) const {
    const DiceSet kept = game().rollsLeft() == 0 ? game().dice() : m_dice->kept();
    QList<BarList::Row> rows;
    for (const PatternChance& pattern : patternChances(game().moversCard().prospect, kept)) {
        if (!game().moversCard().prospect.isOpen(pattern.box))
            continue;
        const double chance = 1.0 * pattern.ways / pattern.outOf;
        const bool isOpen = pattern.ways > 0 && pattern.ways < pattern.outOf;
        rows << BarList::Row{toText(boxName(pattern.box)),
                             isOpen ? tr("%L1 in %L2").arg(pattern.ways).arg(pattern.outOf) : QString(),
                             toText(percentText(chance)), chance};
    }
    list->setRows(rows.isEmpty()             ? QString()
                  : kept.size() == diceCount ? tr("As the dice lie")
                  : kept.size() == 0         ? tr("Next roll, with no dice kept")
                                             : tr("Next roll, with %1 kept").arg(toText(kept.text(" "))),
                  rows);
}

} // namespace parlour
