#include "gui/pages/history/match_table.h"

#include "gui/controls/accessibility.h"
#include "gui/pages/history/history_model.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace parlour {
namespace {

using RowKind = HistoryOutline::Kind;

/// Paints a sitting's marker before the first column, and indents its matches.
class OutlineDelegate : public QStyledItemDelegate {
public:
    OutlineDelegate(const HistoryModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const HistoryOutline::Row row = m_model.outline().at(index.row());
        QStyleOptionViewItem cell = option;
        if (row.isSitting() && index.column() == static_cast<int>(HistoryColumn::Players))
            cell.textElideMode = Qt::ElideMiddle; // the count follows the name
        if (index.column() == 0) {
            const int line = option.fontMetrics.height();
            option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter,
                                                  option.widget);
            if (row.isSitting())
                paintMarker(*painter, option, row.kind == RowKind::OpenSitting);
            cell.rect.setLeft(cell.rect.left() + (row.kind == RowKind::MatchInSitting ? 2 * line : line));
        }
        QStyledItemDelegate::paint(painter, cell, index);
    }

private:
    // A style's own marker is too faint for a projector, and may vanish on a selected row.
    static void paintMarker(QPainter& painter, const QStyleOptionViewItem& option, bool isOpen) {
        const double line = option.fontMetrics.height();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(option.rect.left() + line * 0.6, QRectF(option.rect).center().y());
        painter.rotate(isOpen ? 90 : 0);
        painter.scale(line, line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(option.palette.brush(isSelected ? QPalette::HighlightedText : QPalette::Text));
        painter.drawPolygon(QPolygonF({{-0.2, -0.32}, {0.3, 0}, {-0.2, 0.32}}));
        painter.restore();
    }

    const HistoryModel& m_model;
};

} // namespace

MatchTable::MatchTable(const QString& name, HistoryModel& model)
    : ListTable(name, &model), m_model(model), m_announcer(new Announcer(this)) {
    setItemDelegate(new OutlineDelegate(model, this));
}

void MatchTable::keyPressEvent(QKeyEvent* event) {
    const HistoryOutline::Row row = m_model.outline().at(currentIndex().row());
    const bool isClosed = row.kind == RowKind::ClosedSitting;
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if ((isEnter && row.isSitting()) || (event->key() == Qt::Key_Right && isClosed) ||
        (event->key() == Qt::Key_Left && row.sitting && !isClosed))
        toggle(row.sittingRow);
    else
        ListTable::keyPressEvent(event);
}

void MatchTable::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && isOnMarker(event->pos()))
        toggle(rowAt(event->pos().y()));
    else
        ListTable::mousePressEvent(event);
}

void MatchTable::mouseDoubleClickEvent(QMouseEvent* event) {
    const int row = rowAt(event->pos().y());
    if (event->button() != Qt::LeftButton || !m_model.outline().at(row).isSitting())
        ListTable::mouseDoubleClickEvent(event);
    else if (!isOnMarker(event->pos())) // there the first click has done it
        toggle(row);
}

// The emblem beside it counts too, so that a small hand can hit it.
bool MatchTable::isOnMarker(const QPoint& point) const {
    return m_model.outline().at(rowAt(point.y())).isSitting() &&
           point.x() < columnViewportPosition(0) + fontMetrics().height() + iconSize().width();
}

void MatchTable::toggle(int row) {
    const QModelIndex sitting = m_model.index(row, 0);
    selectionModel()->setCurrentIndex(sitting,
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_model.toggle(row);
    m_announcer->announce(sitting.data(Qt::AccessibleTextRole).toString());
}

} // namespace parlour
