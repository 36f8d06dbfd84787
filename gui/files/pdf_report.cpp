#include "gui/files/pdf_report.h"

#include "gui/widgets/painting.h"

#include <QBuffer>
#include <QDate>
#include <QPdfWriter>

#include <numeric>

namespace parlour {
namespace {

constexpr int bodyText = 40; // dots, at 300 to the inch
constexpr double rowHeight = 54;

class Pages {
public:
    explicit Pages(QPdfWriter& writer) : m_writer(writer), m_painter(&writer) {}

    void paragraph(const QString& text, int size, bool bold = false) {
        useFont(size, bold);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        m_painter.drawText(
            take(m_painter.boundingRect(QRectF(0, 0, m_writer.width(), 1e6), text, option).height() +
                 size * 0.4),
            text, option);
    }

    void figure(const Figure& figure) {
        useFont(bodyText, false);
        figure.paint(m_painter, take(1000).adjusted(0, 30, 0, -50), m_inks);
    }

    void table(const QList<QStringList>& rows) {
        const std::vector<double> widths = columnWidths(rows);
        for (qsizetype index = 0; index < rows.size(); ++index) {
            if (m_y + rowHeight > m_writer.height())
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
        if (m_y + height > m_writer.height()) {
            m_writer.newPage();
            m_y = 0;
        }
        return {0, std::exchange(m_y, m_y + height), static_cast<double>(m_writer.width()), height};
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
        const double spare = m_writer.width() - std::accumulate(widths.begin(), widths.end(), 0.0);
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

    QPdfWriter& m_writer;
    QPainter m_painter;
    ChartInks m_inks = ChartInks::light();
    double m_y = 0;
};

} // namespace

QByteArray PdfReport::render() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Parlour");
    writer.setResolution(300);
    writer.setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, {18, 15, 18, 15}, QPageLayout::Millimeter});
    {
        Pages pages(writer);
        pages.paragraph(title, title.size() > 60 ? 44 : 72, true);
        pages.paragraph(scope.isEmpty() ? "Parlour, " + QLocale().toString(QDate::currentDate()) : scope, 32);
        for (const QString& text : paragraphs)
            pages.paragraph(text, bodyText);
        if (figure.paint)
            pages.figure(figure);
        if (!table.isEmpty())
            pages.table(table);
    }
    return buffer.data();
}

} // namespace parlour
