#include "gui/games/pig/pig_tab.h"

#include "gui/coach/coach_panel.h"
#include "gui/common/colours.h"
#include "gui/common/dealer.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"
#include "gui/games/pig/hold_map.h"
#include "gui/games/pig/pig_pieces.h"
#include "gui/games/pig/strategies_page.h"
#include "gui/table/player_picker.h"

#include <QComboBox>
#include <QGridLayout>
#include <QSettings>
#include <QShortcut>

#include <utility>

namespace parlour {

using Kind = TableButton::Kind;

PigTab::PigTab(Dealer& dealer, Roster& roster, QSettings& settings)
    : CoachedTab(pigType(), dealer, roster, settings), m_goal(new QComboBox),
      m_banner(Label::centred({}, 1.6, true)), m_lastMove(makeBanner(1.1)), m_pile(new PigPile(motion())),
      m_race(new QGridLayout),
      m_noCoach(Label::centred(tr("With more than two players there is no coach, no review and no Perfect."),
                               0.85)),
      m_roll(new TableButton(tr("Roll"), Kind::Main, [this] { act(leaveToChance); })),
      m_hold(new TableButton(tr("Hold"), Kind::Plain, [this] { act(PigPosition::hold); })) {
    for (const int goal : PigPosition::goals)
        m_goal->addItem(QString::number(goal));
    m_goal->setCurrentText(toText(openingSetup(settings.value("pig/goal").toString().toStdString())));
    m_goal->setEnabled(isFree());
    connect(m_goal, &QComboBox::currentTextChanged, this, [this, &settings](const QString& goal) {
        settings.setValue("pig/goal", goal);
        prepare();
    });
    m_hold->setToolTip(QKeySequence(Qt::Key_H).toString());
    (new QShortcut(Qt::Key_H, this, m_hold, &QAbstractButton::click))->setAutoRepeat(false);
    auto* seats = new QGridLayout;
    seats->setVerticalSpacing(0);
    for (int seat = 0; seat < std::ssize(m_tracks); ++seat) {
        seats->addWidget(picker(seat), seat / 2, seat % 2);
        seats->setColumnStretch(seat % 2, 1);
        m_race->addWidget(m_tracks.at(seat) = new PigTrack(motion()));
    }
    seats->addWidget(labelFor(m_goal, tr("Goal")), 0, 2);
    seats->addWidget(m_goal, 0, 3);
    m_seats = panel(seats);
    setContent(column(
        {m_seats,
         m_noCoach,
         m_banner,
         m_lastMove,
         {m_pile, 1},
         m_race,
         notice(),
         adviceArea(),
         row({gap, m_roll, m_hold, makeCoachButtons(), gap}),
         row({tutorSwitch(), gap, makeRemoveSeatButton(), makeAddSeatButton(), makeAbandonButton()})}));
    seatsChanged();
}

QWidget* PigTab::makeSidePanel(Exporter& exporter) {
    auto* side = new CoachPanel(*this, exporter);
    side->addPage(tr("When to hold"), new HoldMap(*this), true);
    side->addPage(tr("Strategies"), new StrategiesPage(*this, Random(dealer().random()).next()), false);
    return side;
}

std::string PigTab::setup() const {
    return m_goal->currentText().toStdString();
}

void PigTab::seatsChanged() {
    const int columns = seatCount() > 3 ? 2 : 1; // or the tracks would leave the die no room
    for (int seat = 0; seat < std::ssize(m_tracks); ++seat) {
        const bool isTaken = std::cmp_less(seat, seatCount());
        m_race->removeWidget(m_tracks.at(seat));
        m_race->addWidget(m_tracks.at(seat), seat / columns, seat % columns);
        m_tracks.at(seat)->setVisible(isTaken);
        picker(seat)->setVisible(isTaken);
    }
}

const PigPosition& PigTab::race() const {
    return static_cast<const PigPosition&>(position());
}

QAbstractButton* PigTab::showTable() {
    const PigPosition& position = race();
    const auto nameOf = [this](std::size_t seat) {
        return seat < match().seats.size() ? toText(match().nameOf(seat)) : QString("?");
    };
    const bool computerStarts = !match().seats.empty() && skillOf(match().seats.front().playerId);
    const QSignalBlocker quiet(m_goal);
    m_goal->setCurrentText(toText(match().setup));
    m_seats->setVisible(stage() != Stage::Playing);
    m_noCoach->setVisible(seatCount() > 2 && stage() == Stage::Ready);
    showResult(m_banner, stage() == Stage::Ready ? tr("First to %1 wins.").arg(position.goal())
                         : stage() == Stage::Playing
                             ? tr("%1’s turn").arg(toText(match().nameOf(position.seat())))
                             : toText(pigResult(match())));
    const bool isLost = position.last().move == 1;
    m_lastMove->setPlaque(isLost ? colours::blush : QColor(), isLost ? colours::darkRed : colours::chalk);
    m_lastMove->setText(position.last().move != 0 ? toText(describeLastMove(match(), position))
                        : computerStarts          ? tr("%1 goes first.").arg(nameOf(0))
                                                  : tr("Roll as often as you dare. A 1 loses the pile."));
    m_pile->setPosition(position);
    for (std::size_t seat = 0; seat < seatCount(); ++seat)
        m_tracks[seat]->setSeat(position, seat, nameOf(seat),
                                seat < match().seats.size() ? Face(match().seats[seat]) : Face());
    for (QAbstractButton* each : {m_roll, m_hold})
        each->setVisible(mayAct(leaveToChance));
    m_roll->setLook(lookOf(leaveToChance));
    m_hold->setLook(lookOf(PigPosition::hold));
    m_hold->setEnabled(mayAct(PigPosition::hold));
    return m_roll;
}

QAbstractButton* PigTab::buttonFor(int action) const {
    return action == PigPosition::hold ? m_hold : m_roll;
}

QString PigTab::announcement() const {
    const PigPosition& position = race();
    return m_lastMove->text() + ' ' +
           (position.atRisk() > 0
                ? tr("%1 at risk").arg(position.atRisk())
                : m_tracks[position.last().seat]->accessibleName() + ". " + m_banner->text());
}

Sounds::Sound PigTab::soundOfMove() const {
    return race().last().move == 1                   ? Sounds::Bust
           : race().last().move == PigPosition::hold ? Sounds::Bank
                                                     : Sounds::Roll;
}

bool PigTab::isDramatic() const {
    return race().last().move == 1;
}

} // namespace parlour
