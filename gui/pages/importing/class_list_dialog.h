#pragma once

#include "core/exchange/player_import.h"
#include "gui/common/job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPushButton;
class QScrollArea;

namespace parlour {

class IdentityBox;
class Label;
class ListTable;
class Notice;
class RowsModel;

/// Shows what importing a class list would do, and lets the user say how to read it and who is in it.
class ClassListDialog : public QDialog {
    Q_OBJECT

public:
    /// Reads the list again in another way. It runs in the background.
    using Reader = std::function<ClassList(const ReadOptions&)>;

    /// Opens at once, and deletes itself when it closes. With a @p reader, it offers sheets and encodings.
    ClassListDialog(ClassList list, std::vector<Player> roster, QWidget* parent, const Reader& reader = {});

    /// Offers these @p names as the class of the list.
    void offerClasses(const QStringList& names);

    /// The list, with its columns and ticks as the user has left them.
    [[nodiscard]] const ClassList& list() const { return m_list; }

private:
    void showList();
    QWidget* makeColumnChoices();
    void reconsider();
    void plan();
    void showPlan(std::vector<PlannedRow> rows);
    void showIdentity();
    [[nodiscard]] QString fateOf(std::size_t index) const;
    [[nodiscard]] QStringList cellsOf(std::size_t index) const;

    ClassList m_list;
    std::vector<Message> m_guesses; // its notes without its warnings, which change with each choice
    std::vector<Player> m_roster;
    std::vector<PlannedRow> m_plan;
    std::vector<std::size_t> m_order; // of the rows on the screen
    std::size_t m_headingRows = 1;
    RowsModel* m_preview;
    ListTable* m_table;
    IdentityBox* m_identity;
    QComboBox* m_class;
    Notice* m_notes;
    QScrollArea* m_columns;
    QCheckBox* m_hasHeading;
    QCheckBox* m_takesHidden;
    Label* m_repeats;
    QCheckBox* m_merge;
    Label* m_summary;
    QPushButton* m_import;
    bool m_isStale = false; // from choosing another sheet or encoding until that has been read
    Job m_planning;
};

} // namespace parlour
