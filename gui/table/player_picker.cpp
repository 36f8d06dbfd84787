#include "gui/table/player_picker.h"

#include "gui/common/face.h"
#include "gui/common/roster_view.h"
#include "gui/common/rows_model.h"
#include "gui/common/translation.h"
#include "gui/controls/form_dialog.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/table_button.h"

#include <QComboBox>
#include <QConcatenateTablesProxyModel>
#include <QLineEdit>

#include <algorithm>
#include <utility>

namespace parlour {

PlayerPicker::PlayerPicker(Roster& roster, const QString& name, std::vector<Skill> computers)
    : m_roster(roster), m_view(new RosterView(roster, Classes::Seats, this)),
      m_computers(std::move(computers)), m_machines(new RowsModel(QStringList(Roster::ColumnCount), this)),
      m_list(new QComboBox) {
    m_list->setAccessibleName(name);
    m_list->setPlaceholderText(tr("Add a player with +"));
    suitLongList(m_list);
    m_list->setMinimumContentsLength(8);
    listComputers();
    auto* both = new QConcatenateTablesProxyModel(this);
    both->addSourceModel(m_machines);
    both->addSourceModel(m_view);
    m_list->setModel(both);
    m_list->setModelColumn(Roster::PickerColumn);
    auto* add = new TableButton("+", TableButton::Kind::Small, [this] { askForNewPlayer(); });
    add->setAccessibleName(tr("New player"));
    add->setToolTip(tr("New player"));
    setLayout(row({{m_list, 1}, add}));
    layout()->setContentsMargins({});
    layout()->setSpacing(2);
    setFocusProxy(m_list);

    connect(m_list, &QComboBox::activated, this, [this](int index) {
        const auto machine = static_cast<std::size_t>(index);
        m_id = machine < m_computers.size()
                   ? computerId(m_computers[machine])
                   : m_view->playerAt(index - static_cast<int>(m_computers.size())).getId();
        m_view->include(m_id);
        emit picked();
    });
    connect(m_view, &RosterView::modelReset, this, [this] { choose(m_id); });
}

void PlayerPicker::listComputers() {
    m_machines->setRows(static_cast<int>(m_computers.size()), [skills = m_computers](int index) {
        return QStringList(Roster::ColumnCount,
                           tr("%1 (computer)").arg(toText(computerName(skills[index]).display())));
    });
    m_machines->setIcons(Roster::PickerColumn, [skills = m_computers](int index) {
        return Face(computerId(skills[index]), computerName(skills[index])).icon();
    });
}

void PlayerPicker::offer(const std::vector<Skill>& computers) {
    if (std::exchange(m_computers, computers) == computers)
        return;
    listComputers();
    const bool hasLeft = skillOf(m_id) && std::ranges::count(computers, skillOf(m_id)) == 0;
    choose(hasLeft && !computers.empty() ? computerId(computers.back()) : m_id);
}

std::string PlayerPicker::chosenId() const {
    return m_list->currentIndex() < 0 ? "" : m_id;
}

const Player* PlayerPicker::player() const {
    return m_roster.find(m_id);
}

void PlayerPicker::choose(const std::string& id) {
    m_id = id;
    m_view->include(id);
    const auto computer = std::ranges::find(m_computers, skillOf(id));
    const auto before = static_cast<int>(computer - m_computers.begin());
    m_list->setCurrentIndex(computer != m_computers.end() ? before
                            : player()                    ? before + m_view->rowOf(id)
                                                          : -1);
}

void PlayerPicker::lock() {
    for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        control->hide();
    auto* face = new QLabel;
    face->setPixmap(m_list->itemIcon(m_list->currentIndex()).pixmap(fontMetrics().height() * 2));
    layout()->addWidget(panel(row({face, {Label::heading(m_list->currentText(), 1), 1}})));
}

void PlayerPicker::askForNewPlayer() {
    auto* form = new FormDialog(tr("New player"), this);
    const QLineEdit* first = form->addField(tr("Enter a player’s first name:"));
    const QLineEdit* last = form->addField(tr("Enter a player’s last name:"));
    form->ask([this, first, last] {
        Player player(first->text().toStdString(), last->text().toStdString());
        player.setClassName(m_roster.classes().chosen(Classes::Seats).toStdString());
        choose(m_roster.add(player));
        emit picked();
        emit added();
    });
}

} // namespace parlour
