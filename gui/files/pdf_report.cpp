#include "gui/files/pdf_report.h"

#include "gui/widgets/painting.h"

#include <QBuffer>
#include <QDate>
#include <QPdfWriter>

#include <numeric>

namespace parlour {
namespace {

constexpr int dotsToTheInch = 300;
constexpr int bodyText = 40; // dots
constexpr double rowHeight = 54;

class Pages {
public:
    explicit Pages(QPagedPaintDevice& device) : m_device(device), m_painter(&device) {
        const double scale = device.logicalDpiX() / double{dotsToTheInch};
        m_painter.scale(scale, scale);
        m_size = QSizeF(device.width(), device.height()) / scale;
    }

    [[nodiscard]] bool isOpen() const { return m_painter.isActive(); }

    void paragraph(const QString& text, int size, bool bold = false) {
        useFont(size, bold);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_painter.drawText(
            take(m_painter.boundingRect(QRectF(0, 0, m_size.width(), 1e6), text, option).height() +
                 size * 0.4),
            text, option);
    }

    void figure(const Figure& figure, bool fillsPage) {
        useFont(bodyText, false);
        figure.paint(m_painter, take(fillsPage ? m_size.height() - m_y - 1 : 1000).adjusted(0, 30, 0, -50),
                     m_inks);
    }

    void table(const QList<QStringList>& rows) {
        const std::vector<double> widths = columnWidths(rows);
        for (qsizetype index = 0; index < rows.size(); ++index) {
            if (m_y + rowHeight > m_size.height())
                row(rows.front(), widths, true, false);
            row(rows[index], widths, index == 0, index % 2 == 0);
        }
    }

private:
    void useFont(int size, bool bold) {
        QFont font;
        font.setPixelSize(size);
        font.setBold(bold);
        m_painter.setFont(font);
        m_painter.setPen(m_inks.text);
    }

    QRectF take(double height) {
        if (m_y + height > m_size.height()) {
            m_device.newPage();
            m_y = 0;
        }
        return {0, std::exchange(m_y, m_y + height), m_size.width(), height};
    }

    /// Spare room is shared out; missing room is taken from the first column, which holds the names.
    std::vector<double> columnWidths(const QList<QStringList>& rows) {
        useFont(bodyText * 9 / 10, true);
        std::vector<double> widths(rows.front().size());
        for (const QStringList& cells : rows) {
            for (qsizetype column = 0; column < cells.size(); ++column)
                widths[column] = std::max<double>(
                    widths[column], m_painter.fontMetrics().horizontalAdvance(cells[column]) + bodyText);
        }
        const double spare = m_size.width() - std::accumulate(widths.begin(), widths.end(), 0.0);
        widths.front() += std::min(spare, 0.0);
        for (double& width : widths)
            width += std::max(spare, 0.0) / static_cast<double>(widths.size());
        return widths;
    }

    void row(const QStringList& cells, const std::vector<double>& widths, bool isHeading, bool shaded) {
        QRectF cell = take(rowHeight);
        if (isHeading || shaded)
            m_painter.fillRect(cell, isHeading ? m_inks.grid : m_inks.band);
        for (qsizetype column = 0; column < cells.size(); ++column) {
            cell.setWidth(widths[column]);
            paintText(m_painter, cell.adjusted(10, 0, -10, 0), cells[column], bodyText * 0.9, m_inks.text,
                      column == 0 ? Qt::AlignLeft : Qt::AlignRight, isHeading);
            cell.moveLeft(cell.right());
        }
    }

    QPagedPaintDevice& m_device;
    QPainter m_painter;
    QSizeF m_size;
    ChartInks m_inks = ChartInks::light();
    double m_y = 0;
};

} // namespace

bool PdfReport::paint(QPagedPaintDevice& device) const {
    device.setPageMargins({18, 15, 18, 15}, QPageLayout::Millimeter);
    Pages pages(device);
    if (!pages.isOpen())
        return false;
    pages.paragraph(title, title.size() > 60 ? 44 : 72, true);
    pages.paragraph(scope.isEmpty() ? "Parlour, " + QLocale().toString(QDate::currentDate()) : scope, 32);
    for (const QString& text : paragraphs)
        pages.paragraph(text, bodyText);
    if (figure.paint)
        pages.figure(figure, figureFillsPage);
    if (!table.isEmpty())
        pages.table(table);
    return true;
}

QByteArray PdfReport::render() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Parlour");
    writer.setResolution(dotsToTheInch);
    writer.setPageSize(QPageSize(paper));
    paint(writer);
    return buffer.data();
}

} // namespace parlour
