#pragma once

#include "gui/controls/list_table.h"

namespace parlour {

class Announcer;
class HistoryModel;

/// The table of matches. A sitting opens and closes as a folder does in a tree: by its marker, a
/// double-click, Enter, Right and Left. It is no QTreeView, which would lay out each of a million rows.
class MatchTable : public ListTable {
    Q_OBJECT

public:
    /// @p name is its accessible name. @p model must outlive the table.
    MatchTable(const QString& name, HistoryModel& model);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] bool isOnMarker(const QPoint& point) const;
    void toggle(int row);

    HistoryModel& m_model;
    Announcer* m_announcer;
};

} // namespace parlour
