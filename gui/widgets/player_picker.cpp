#include "gui/widgets/player_picker.h"

#include "gui/common/roster.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/table_button.h"

#include <QComboBox>
#include <QLineEdit>

namespace parlour {

PlayerPicker::PlayerPicker(Roster& roster, const QString& name) : m_roster(roster), m_list(new QComboBox) {
    m_list->setAccessibleName(name);
    m_list->setPlaceholderText(tr("Add a player with +"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setMinimumContentsLength(8);
    m_list->setModel(&roster);
    m_list->setModelColumn(Roster::PickerColumn);
    auto* add = new TableButton("+", TableButton::Kind::Small, [this] { askForNewPlayer(); });
    add->setAccessibleName(tr("New player"));
    add->setToolTip(tr("New player"));
    setLayout(row({{m_list, 1}, add}));
    layout()->setContentsMargins({});
    layout()->setSpacing(2);
    setFocusProxy(m_list);

    connect(m_list, &QComboBox::activated, this, [this](int index) {
        m_id = m_roster.players().at(index).getId();
        emit picked();
    });
    connect(&roster, &Roster::modelReset, this, [this] { choose(m_id); });
}

const Player* PlayerPicker::player() const {
    const int index = m_roster.rowOf(m_id);
    return index < 0 ? nullptr : &m_roster.players()[index];
}

void PlayerPicker::choose(const std::string& id) {
    m_id = id;
    m_list->setCurrentIndex(m_roster.rowOf(id));
}

void PlayerPicker::askForNewPlayer() {
    auto* form = new FormDialog(tr("New player"), this);
    const QLineEdit* first = form->addField(tr("Enter a player’s first name:"));
    const QLineEdit* last = form->addField(tr("Enter a player’s last name:"));
    form->ask([this, first, last] {
        choose(m_roster.add(Player(first->text().toStdString(), last->text().toStdString())));
        emit picked();
        emit added();
    });
}

} // namespace parlour
