#pragma once

#include "gui/pages/players/roster_edits.h"

#include <QWidget>

#include <functional>

class QLineEdit;
class QPushButton;

namespace parlour {

class ListTable;
class Notice;
class PlayerPage;
class RosterView;

/// The roster: adding, editing, tagging, finding and deleting players, and their classes.
class PlayersTab : public QWidget {
    Q_OBJECT

public:
    explicit PlayersTab(Roster& roster);

signals:
    /// The user wants the players as CSV.
    void exportRequested();
    /// The user wants the players as a workbook.
    void workbookRequested();
    /// The user wants to load a class list from a file.
    void importRequested();
    /// Several lines were pasted where one name was asked for; the clipboard still holds them.
    void listPasted();

private:
    QLayout* makeNarrowing();
    QLayout* makeManyButtons();
    QLayout* makeEditor();
    [[nodiscard]] std::vector<Player> selection() const;
    void select(const std::string& id);
    void showSelected();
    void add();
    void edit(const std::function<void(Player&)>& change);
    void save();
    void generateTag();
    void chooseFace();
    void remove();

    Roster& m_roster;
    RosterView* m_view;
    RosterEdits m_edits;
    std::string m_selectedId;
    ListTable* m_table;
    QLineEdit* m_fullName;
    Notice* m_addNotice;
    PlayerPage* m_page;
    QLineEdit* m_search = nullptr;
    QPushButton* m_move = nullptr;
    QPushButton* m_merge = nullptr;
    QPushButton* m_removeMany = nullptr;
    QPushButton* m_removeClass = nullptr;
    QList<QWidget*> m_forOnePlayer;
    QLineEdit* m_first = nullptr;
    QLineEdit* m_last = nullptr;
    QLineEdit* m_tag = nullptr;
    QLineEdit* m_tagNumber = nullptr;
    Notice* m_editNotice = nullptr;
};

} // namespace parlour
