#include "gui/games/dice/dice_tab.h"

#include "core/games/dice/dice_game.h"
#include "core/games/rules.h"
#include "gui/common/colours.h"
#include "gui/common/dealer.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"
#include "gui/felt/dice_tray.h"
#include "gui/games/dice/recent_rolls.h"
#include "gui/table/player_picker.h"

#include <QCoreApplication>
#include <QInputMethodEvent>
#include <QLineEdit>
#include <QTextCharFormat>

namespace parlour {

using Kind = TableButton::Kind;

DiceTab::DiceTab(Dealer& dealer, Roster& roster, QSettings& settings)
    : GameTab(diceType(), dealer, roster, settings), m_field(new QLineEdit), m_tray(new DiceTray(motion())),
      m_total(makeBanner(1.7)), m_recent(new RecentRolls(motion())) {
    const auto sides = [](int count) {
        return Preset{'d' + QString::number(count), tr("%1 sides").arg(count)};
    };
    QBoxLayout* usual = column({makePresets({{"d6", tr("One die")},
                                             {"2d6", tr("Two dice")},
                                             {"3d6", tr("Three dice")},
                                             {"4d6kh3", tr("Best three of four")}}),
                                makePresets({sides(4), sides(8), sides(10), sides(12), sides(20)})});
    usual->setSpacing(0);
    m_field->setReadOnly(!isFree());
    m_field->setPlaceholderText(tr("d20, 2d6, 3d8+2…"));
    connect(m_field, &QLineEdit::textChanged, this, &DiceTab::checkDice);
    connect(m_field, &QLineEdit::returnPressed, this, [this] { roll(1); });
    // Only as the user leaves the field, or "2" would be kept on the way to a mistaken "2d0".
    connect(m_field, &QLineEdit::editingFinished, this, &DiceTab::rememberDice);

    auto* rollButton = new TableButton(tr("Roll"), Kind::Main, [this] { roll(1); });
    const auto makeMany = [this](int times) {
        return new TableButton(tr("Roll %1").arg(times), Kind::Plain, [this, times] { roll(times); });
    };
    m_rollHundred = makeMany(100);
    QWidget* many = panel(row({makeMany(10), m_rollHundred}));
    hideUnlessFree({many});
    setContent(column({row({labelFor(picker(0), tr("Player")),
                            {picker(0), 1},
                            labelFor(m_field, tr("Dice")),
                            {m_field, 1}}),
                       usual,
                       notice(),
                       {m_tray, 1},
                       m_total,
                       m_recent,
                       row({gap, rollButton, many, gap})}));
    setMainButton(rollButton);
}

QLayout* DiceTab::makePresets(std::initializer_list<Preset> presets) {
    QBoxLayout* buttons = row({gap, gap});
    buttons->setSpacing(0);
    for (const Preset& preset : presets) {
        auto* choice = new TableButton(preset.second, Kind::Small, [] {});
        choice->setAccessibleName(preset.first); // scripts know it by its notation
        choice->setAccessibleDescription(preset.second);
        choice->setCheckable(true);
        // A screen reader toggles such a button without clicking it.
        connect(choice, &QAbstractButton::toggled, this, [this, dice = preset.first] {
            m_field->setText(dice);
            checkDice();
            rememberDice();
            setFocus();
        });
        hideUnlessFree({choice});
        buttons->insertWidget(buttons->count() - 1, choice);
        m_usualDice.push_back(choice);
    }
    return buttons;
}

std::string DiceTab::setup() const {
    return parseFormula(m_field->text().toStdString()).text;
}

void DiceTab::seatsChanged() {
    const Player* player = picker(0)->player();
    m_owner = player && isFree() ? player->getId() : "";
    const QSignalBlocker quiet(m_field);
    m_field->setText(
        toText(openingSetup(player ? player->getRollable().getNotation() : type().defaultSetup)));
}

void DiceTab::checkDice() {
    prepare();
    try {
        static_cast<void>(setup());
        pointAt(-1);
    } catch (const NotationError& error) {
        notice()->complain(toText(error.reason()));
        pointAt(error.position());
    }
}

// A line edit takes formats only from an input method.
void DiceTab::pointAt(int position) {
    QTextCharFormat mark;
    mark.setBackground(colours::blush);
    mark.setForeground(colours::darkRed);
    mark.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    QList<QInputMethodEvent::Attribute> marks;
    if (position >= 0)
        marks.append({QInputMethodEvent::TextFormat, position - m_field->cursorPosition(), 1, mark});
    QInputMethodEvent event({}, marks);
    const QSignalBlocker quiet(m_field);
    QCoreApplication::sendEvent(m_field, &event);
}

void DiceTab::rememberDice() {
    // Not Notice::attempt(): Enter comes here just after a roll, and must not wipe why that failed.
    try {
        if (roster().rowOf(m_owner) >= 0)
            roster().setDice(m_owner, makeRollable(setup()));
    } catch (const Error& error) {
        notice()->complain(toText(error.reason()));
    }
}

void DiceTab::roll(int times) {
    std::vector<std::int64_t> totals;
    const auto move = [&](Match& next) {
        if (isFree() && totals.empty())
            roster().setDice(m_owner, makeRollable(next.setup));
        Play game(type(), next);
        if (game.turn()) // there may be no dice at all
            game.act(leaveToChance, dealer().random());
        next = game.match();
        totals.push_back(diceOf(next).getScore());
    };
    playMany(times, move, [&] {
        for (const std::int64_t total : totals)
            m_recent->add(total);
    });
}

void DiceTab::showMatch() {
    const bool rolled = stage() == Stage::Finished;
    const std::string ready = hasSetup() ? match().setup : "0";
    constexpr int mostForHundred = 40; // dice, or saving them would hold the window
    const Formula dice = parseFormula(ready);
    if (hasSetup())
        m_recent->follow(picker(0)->chosenId() + ready);
    m_rollHundred->setEnabled(dice.diceCount() <= mostForHundred);
    m_tray->setDice((rolled ? diceOf(match()) : DiceExpression(dice)).landed(), rolled);
    showResult(m_total, rolled       ? toText(rulesOf(type()).scoreText(match().seats.front().score))
                        : hasSetup() ? tr("Ready to roll")
                                     : tr("Check the dice"));
    for (TableButton* usual : m_usualDice) {
        const QSignalBlocker quiet(usual);
        usual->setChecked(usual->accessibleName() == toText(ready));
    }
}

} // namespace parlour
