#include "gui/players/players_tab.h"

#include "core/players/player_app.h"
#include "core/text/input.h"
#include "gui/common/roster_view.h"
#include "gui/common/translation.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/list_table.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/text_view.h"

#include "gui/widgets/class_box.h"
#include <QFormLayout>
#include <QLineEdit>

namespace parlour {

PlayersTab::PlayersTab(Roster& roster)
    : m_roster(roster), m_view(new RosterView(roster, Classes::Players, this)), m_edits(roster, this),
      m_table(new ListTable(tr("Players"), m_view)), m_fullName(new QLineEdit), m_addNotice(new Notice) {
    m_table->hideColumn(Roster::PickerColumn);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_editor = makeEditor();
    QBoxLayout* list = column({
        Label::heading(tr("Players")),
        row({labelFor(m_fullName, tr("Full name")),
             {m_fullName, 1},
             button(tr("Add player"), this, &PlayersTab::add)}),
        m_addNotice,
        makeNarrowing(),
        {m_table, 1},
        makeManyButtons(),
        row({gap, button(tr("Import a class list…"), this, &PlayersTab::importRequested),
             button(tr("Export as workbook…"), this, &PlayersTab::workbookRequested),
             button(tr("Export players…"), this, &PlayersTab::exportRequested)}),
    });
    setLayout(row({{list, 3}, {column({m_editor, {makeFinder(), 1}}), 2}}));
    layout()->setSpacing(16);
    list->setSpacing(6);
    setFocusProxy(m_fullName);

    connect(m_fullName, &QLineEdit::returnPressed, this, &PlayersTab::add);
    m_fullName->setAcceptDrops(false); // a dropped class list goes to the window
    connect(m_fullName, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.trimmed().contains('\n')) {
            m_fullName->undo();
            emit listPasted();
        }
    });
    connect(m_table, &ListTable::selected, this, &PlayersTab::showSelected);
    connect(&roster, &Roster::modelReset, m_found, &TextView::clear);
    connect(m_view, &RosterView::modelReset, this, [this] { select(m_selectedId); });
    select({});
}

QLayout* PlayersTab::makeNarrowing() {
    m_search = new QLineEdit;
    connect(m_search, &QLineEdit::textChanged, m_view, &RosterView::search);
    return row({labelFor(m_search, tr("Search")),
                {m_search, 1},
                new ClassBox(m_roster.classes(), Classes::Players)});
}

QLayout* PlayersTab::makeManyButtons() {
    m_move = button(tr("Move to a class…"), this, [this] { m_edits.move(selection()); });
    m_merge = button(tr("Merge…"), this, [this] { m_edits.merge(selection()); });
    m_removeMany = button(tr("Delete these…"), this, [this] { m_edits.remove(selection()); });
    m_removeClass = button(tr("Remove this class…"), this,
                           [this] { m_edits.removeClass(m_roster.classes().chosen(Classes::Players)); });
    return row({m_move, m_merge, m_removeMany, gap, m_removeClass});
}

QWidget* PlayersTab::makeEditor() {
    auto* form = new QFormLayout;
    const auto addField = [&](const QString& label) {
        auto* field = new QLineEdit;
        form->addRow(labelFor(field, label), field);
        connect(field, &QLineEdit::returnPressed, this, &PlayersTab::save);
        return field;
    };
    m_first = addField(tr("First name"));
    m_last = addField(tr("Last name"));
    m_tag = addField(tr("Gamer tag"));
    m_tagNumber = new QLineEdit;
    m_tagNumber->setPlaceholderText(tr("1 to 100"));
    m_editNotice = new Notice;
    connect(m_tagNumber, &QLineEdit::returnPressed, this, &PlayersTab::generateTag);
    form->addRow(labelFor(m_tagNumber, tr("Tag number")),
                 row({{m_tagNumber, 1}, button(tr("Generate tag"), this, &PlayersTab::generateTag)}));
    return panel(column({Label::heading(tr("Selected player")), form,
                         row({gap, button(tr("Save changes"), this, &PlayersTab::save),
                              button(tr("Delete player…"), this, &PlayersTab::remove)}),
                         m_editNotice}));
}

QWidget* PlayersTab::makeFinder() {
    m_searchNumber = new QLineEdit;
    m_findNotice = new Notice;
    m_found = new TextView(tr("Players found"),
                           tr("Type a number to find the players whose tag holds both their last "
                              "name and that number, as Bloggs50 does."));
    connect(m_searchNumber, &QLineEdit::returnPressed, this, &PlayersTab::findByTag);
    return panel(column({Label::heading(tr("Find by tag")),
                         row({labelFor(m_searchNumber, tr("Number in tag")),
                              {m_searchNumber, 1},
                              button(tr("Find players"), this, &PlayersTab::findByTag)}),
                         m_findNotice,
                         {m_found, 1}}));
}

std::vector<Player> PlayersTab::selection() const {
    std::vector<Player> players;
    for (const int index : m_table->selectedRows())
        players.push_back(m_view->playerAt(index));
    return players;
}

void PlayersTab::select(const std::string& id) {
    m_table->setColumnHidden(Roster::ClassColumn, m_roster.classes().names().isEmpty());
    m_table->setAdvice(
        m_roster.rowCount() > 0
            ? tr("Nobody fits this search.")
            : tr("Nobody is here yet. Type a full name above and press Add player, or import a class list."));
    m_removeClass->setVisible(!m_roster.classes().chosen(Classes::Players).isEmpty());
    // Not selectRow(), which looks at the keys that are held, and would add to the selection.
    m_table->selectionModel()->setCurrentIndex(m_view->index(std::max(m_view->rowOf(id), 0), 0),
                                               QItemSelectionModel::ClearAndSelect |
                                                   QItemSelectionModel::Rows);
    showSelected();
}

void PlayersTab::showSelected() {
    const std::size_t count = m_table->selectedRows().size();
    m_move->setEnabled(count > 0);
    m_merge->setVisible(count == 2);
    m_removeMany->setVisible(count > 1);
    const int index = count == 1 ? m_table->selectedRow() : -1;
    const Player player = index < 0 ? Player() : m_view->playerAt(index);
    m_selectedId = player.getId();
    if (index < 0 && m_editor->isAncestorOf(focusWidget()))
        m_fullName->setFocus();
    m_editor->setEnabled(index >= 0);
    m_first->setText(toText(player.getName().getFirstName()));
    m_last->setText(toText(player.getName().getFamilyName()));
    m_tag->setText(toText(player.getGamerTag()));
    m_editNotice->inform({});
}

void PlayersTab::add() {
    m_addNotice->attempt([this] {
        Player player;
        player.setFullPlayerName(m_fullName->text().toStdString());
        player.setClassName(m_roster.classes().chosen(Classes::Players).toStdString());
        m_search->clear();
        select(m_roster.add(player));
        m_fullName->clear();
    });
}

void PlayersTab::edit(const std::function<void(Player&)>& change) {
    m_editNotice->attempt([&] {
        Player player = m_roster.players().at(m_roster.rowOf(m_selectedId));
        player.setName({m_first->text().toStdString(), m_last->text().toStdString()});
        change(player);
        m_roster.update(player);
        m_editNotice->inform(tr("Saved."));
    });
}

void PlayersTab::save() {
    edit([this](Player& player) { player.setGamerTag(m_tag->text().toStdString()); });
}

void PlayersTab::generateTag() {
    edit([this](Player& player) {
        if (!player.generateGamerTag(parseInteger(m_tagNumber->text().toStdString()).value_or(0)))
            throw Error(message("Players", "The tag number must be a whole number from 1 to 100."));
    });
}

void PlayersTab::remove() {
    const QString name = toText(m_roster.players().at(m_roster.rowOf(m_selectedId)).getName().display());
    confirm(
        this,
        tr("Delete %1? Their name and tag are erased and their unfinished matches are discarded. Finished "
           "matches stay, under “Deleted player”.")
                .arg(name) +
            "\n\n" + backupReminder(),
        tr("Delete"), [this, id = m_selectedId] { m_editNotice->attempt([&] { m_roster.remove(id); }); });
}

void PlayersTab::findByTag() {
    m_found->clear();
    m_findNotice->attempt([this] {
        const std::optional<std::int64_t> number = parseInteger(m_searchNumber->text().toStdString());
        if (!number)
            throw Error(message("Players", "The number in the tag must be a whole number, such as 50."));
        m_found->setPlainText(toText(PlayerApp::execute(m_roster.players(), *number)).trimmed());
        if (m_found->document()->isEmpty())
            m_findNotice->inform(tr("Nobody’s tag holds both their last name and that number."));
    });
}

} // namespace parlour
