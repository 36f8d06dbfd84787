#include "gui/pages/players/players_tab.h"

#include "core/text/input.h"
#include "gui/common/roster_view.h"
#include "gui/common/translation.h"
#include "gui/controls/class_box.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/layouts.h"
#include "gui/controls/list_table.h"
#include "gui/controls/notice.h"
#include "gui/pages/players/player_page.h"
#include "gui/pages/players/tag_finder.h"
#include "gui/table/portrait_dialog.h"

#include <QLineEdit>
#include <QMenu>

namespace parlour {

PlayersTab::PlayersTab(Roster& roster)
    : m_roster(roster), m_view(new RosterView(roster, Classes::Players, this)), m_edits(roster, this),
      m_table(new ListTable(tr("Players"), m_view)), m_fullName(new QLineEdit), m_addNotice(new Notice),
      m_page(new PlayerPage(roster.databasePath(), roster.changes())) {
    m_table->hideColumn(Roster::PickerColumn);
    m_table->hideColumn(Roster::DiceColumn);
    m_table->setColumnShares({5, 3, 0, 0, 2});
    m_table->setRowLines(2.1);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    auto* exports = new QMenu;
    exports->addAction(tr("Export as workbook…"), this, &PlayersTab::workbookRequested);
    exports->addAction(tr("Export players…"), this, &PlayersTab::exportRequested);
    QBoxLayout* list = column({
        row({labelFor(m_fullName, tr("Full name")),
             {m_fullName, 1},
             button(tr("Add player"), this, &PlayersTab::add)}),
        m_addNotice,
        makeNarrowing(),
        {m_table, 1},
        makeManyButtons(),
        row({button(tr("Import a class list…"), this, &PlayersTab::importRequested),
             menuButton(tr("Export…"), exports)}),
    });
    setLayout(row({{list, 2}, {column({{m_page, 1}, makeEditor()}), 3}}));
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
    return column({row({m_merge, m_removeMany}), row({m_move, m_removeClass})});
}

QLayout* PlayersTab::makeEditor() {
    const auto field = [this](QLineEdit*& made, const QString& label, void (PlayersTab::*onEnter)()) {
        made = new QLineEdit;
        connect(made, &QLineEdit::returnPressed, this, onEnter);
        return row({labelFor(made, label), made});
    };
    QWidget* names = panel(row({field(m_first, tr("First name"), &PlayersTab::save),
                                field(m_last, tr("Last name"), &PlayersTab::save)}));
    QWidget* tag = panel(row({{field(m_tag, tr("Gamer tag"), &PlayersTab::save), 1},
                              field(m_tagNumber, tr("Tag number"), &PlayersTab::generateTag),
                              button(tr("Generate tag"), this, &PlayersTab::generateTag)}));
    m_tagNumber->setPlaceholderText(tr("any"));
    m_tagNumber->setMaximumWidth(fontMetrics().height() * 4);
    auto* tags = new QFrame;
    tags->setFrameShape(QFrame::StyledPanel);
    tags->setLayout(column({tag, new TagFinder(m_roster)}));
    QWidget* buttons = panel(row({button(tr("Choose a face…"), this, &PlayersTab::chooseFace), gap,
                                  button(tr("Save changes"), this, &PlayersTab::save),
                                  button(tr("Delete player…"), this, &PlayersTab::remove)}));
    m_forOnePlayer = {names, tag, buttons};
    m_editNotice = new Notice;
    return column({names, tags, buttons, m_editNotice});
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
    m_page->showPlayer(player);
    for (QWidget* controls : std::as_const(m_forOnePlayer)) {
        if (index < 0 && controls->isAncestorOf(focusWidget()))
            m_fullName->setFocus();
        controls->setEnabled(index >= 0);
    }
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
        const QString typed = m_tagNumber->text().trimmed();
        if (!player.generateGamerTag(typed.isEmpty() ? player.anyTagNumber()
                                                     : parseInteger(typed.toStdString()).value_or(0)))
            throw Error(message("Players", "The tag number must be a whole number from 1 to 100."));
    });
}

void PlayersTab::chooseFace() {
    if (const Player* player = m_roster.find(m_selectedId))
        new PortraitDialog(m_roster, *player, this);
}

void PlayersTab::remove() {
    const QString name = toText(m_roster.players().at(m_roster.rowOf(m_selectedId)).getName().display());
    confirm(
        this,
        tr("Delete %1? Their name, tag, face, puzzles, answers and marks are erased, and their unfinished matches are discarded. Finished "
           "matches stay, under “Deleted player”.")
                .arg(name) +
            "\n\n" + backupReminder(),
        tr("Delete"), [this, id = m_selectedId] { m_editNotice->attempt([&] { m_roster.remove(id); }); });
}

} // namespace parlour
