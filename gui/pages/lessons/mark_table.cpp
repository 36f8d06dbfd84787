#include "gui/pages/lessons/mark_table.h"

#include "gui/charts/chart.h"
#include "gui/common/painting.h"
#include "gui/questions/badges.h"

#include <QAbstractButton>
#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace parlour {
namespace {

constexpr QColor currentBand(0xF8, 0xC6, 0x33, 56); // translucent, so that it suits light and dark

/// Plain words in place of a row of buttons.
class FlatHeader final : public QHeaderView {
public:
    FlatHeader(Qt::Orientation orientation, const QTableView& table)
        : QHeaderView(orientation), m_table(table) {
        setSectionResizeMode(Fixed);
        setSectionsClickable(true);
        setMinimumSectionSize(1);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QHeaderView::paintEvent(event);
        const int end = length() - offset();
        QPainter(viewport())
            .fillRect(rect().translated(orientation() == Qt::Horizontal ? QPoint(end, 0) : QPoint(0, end)),
                      palette().base());
    }

    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        const bool isAcross = orientation() == Qt::Horizontal;
        const bool isCurrent =
            section == (isAcross ? m_table.currentIndex().column() : m_table.currentIndex().row());
        const QStringList lines = model()->headerData(section, orientation()).toString().split('\n');
        painter->fillRect(box, palette().base());
        if (isCurrent && isAcross)
            painter->fillRect(box, currentBand);
        QRectF line(box.left() + 4, box.top(), box.width() - 8,
                    box.height() / static_cast<double>(lines.size()));
        for (const QString& text : lines) {
            paintText(*painter, line, text, m_table.fontInfo().pixelSize() * (lines.size() > 1 ? 0.8 : 1),
                      palette().color(QPalette::Text), isAcross ? Qt::AlignHCenter : Qt::AlignLeft,
                      isAcross ? line.top() == box.top() : isCurrent);
            line.translate(0, line.height());
        }
    }

private:
    const QTableView& m_table;
};

} // namespace

class MarkTable::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void replace(const QStringList& newRows, const QStringList& newColumns, Entries newEntries) {
        const bool isAlike = newRows == rows && newColumns == columns;
        if (!isAlike)
            beginResetModel();
        rows = newRows;
        columns = newColumns;
        entries = std::move(newEntries);
        if (!isAlike)
            endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole && index.isValid() ? entries(index.row(), index.column()).text
                                                          : QVariant();
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QString text = (orientation == Qt::Horizontal ? columns : rows).value(section);
        return role == Qt::DisplayRole                      ? text
               : role == Qt::ToolTipRole && text.size() > 2 ? Qt::convertFromPlainText(text)
                                                            : QVariant();
    }

    QStringList rows;
    QStringList columns;
    Entries entries;
};

class MarkTable::Painter final : public QStyledItemDelegate {
public:
    explicit Painter(MarkTable& table) : QStyledItemDelegate(&table), m_table(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Entry entry = m_table.m_model->entries(index.row(), index.column());
        const ChartInks inks = ChartInks::of(option.palette);
        const QRectF box = QRectF(option.rect).adjusted(3, 3, -3, -3);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (index.column() == m_table.currentIndex().column())
            painter->fillRect(option.rect, currentBand);
        if (entry.share) {
            painter->fillRect(box, inks.band);
            painter->fillRect(QRectF(box.topLeft(), QSizeF(box.width() * *entry.share, box.height())),
                              inks.bar);
        }
        if (entry.grade)
            paintBadge(*painter, box, *entry.grade, inks.text);
        else
            paintFitted(*painter, box, entry.text, m_table.fontInfo().pixelSize(), inks.text, Qt::AlignCenter,
                        entry.isBold);
        if (index == m_table.currentIndex() && m_table.hasFocus()) {
            painter->setPen(QPen(option.palette.highlight(), 2));
            painter->drawRoundedRect(box.adjusted(-2, -2, 2, 2), 4, 4);
        }
        painter->restore();
    }

private:
    const MarkTable& m_table;
};

MarkTable::MarkTable(const QString& name, double lines) : m_model(new Model(this)), m_lines(lines) {
    setAccessibleName(name);
    setHorizontalHeader(new FlatHeader(Qt::Horizontal, *this));
    setVerticalHeader(new FlatHeader(Qt::Vertical, *this));
    setModel(m_model);
    setItemDelegate(new Painter(*this));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    findChild<QAbstractButton*>()->installEventFilter(this);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this,
            [this](int section) { setCurrentIndex(m_model->index(std::max(rowAt(0), 0), section)); });
    connect(verticalHeader(), &QHeaderView::sectionClicked, this,
            [this](int section) { setCurrentIndex(m_model->index(section, column())); });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        for (QWidget* part : {viewport(), horizontalHeader()->viewport(), verticalHeader()->viewport()})
            part->update();
        emit moved();
    });
}

void MarkTable::showMarks(const QStringList& rows, const QStringList& columns, Entries entries) {
    const int row = std::clamp(currentIndex().row(), 0, std::max<int>(static_cast<int>(rows.size()) - 1, 0));
    const int across = column() < columns.size() ? column() : 0;
    m_model->replace(rows, columns, std::move(entries));
    fitToText();
    if (const QModelIndex place = m_model->index(row, across); place != currentIndex())
        selectionModel()->setCurrentIndex(place, QItemSelectionModel::NoUpdate);
    viewport()->update();
}

QSize MarkTable::sizeHint() const {
    return {verticalHeader()->maximumWidth() + horizontalHeader()->length() +
                verticalScrollBar()->sizeHint().width() + 2 * frameWidth(),
            fontMetrics().height() * 10};
}

// The corner would look like a button.
bool MarkTable::eventFilter(QObject* watched, QEvent* event) {
    auto* corner = event->type() == QEvent::Paint ? qobject_cast<QAbstractButton*>(watched) : nullptr;
    if (corner)
        QPainter(corner).fillRect(corner->rect(), palette().base());
    return corner || QTableView::eventFilter(watched, event);
}

void MarkTable::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        fitToText();
    QTableView::changeEvent(event);
}

void MarkTable::fitToText() {
    const double line = fontMetrics().height();
    double widest = 0;
    for (const QString& name : std::as_const(m_model->rows))
        widest = std::max<double>(widest, fontMetrics().horizontalAdvance(name));
    verticalHeader()->setFixedWidth(qRound(std::min(widest * 1.15 + line, line * 10)));
    verticalHeader()->setDefaultSectionSize(qRound(line * 1.6));
    horizontalHeader()->setDefaultSectionSize(qRound(line * m_lines));
    horizontalHeader()->setFixedHeight(
        qRound(line * (m_model->columns.join(' ').contains('\n') ? 2.2 : 1.6)));
    updateGeometry();
}

} // namespace parlour
