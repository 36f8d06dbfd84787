#include "gui/files/pdf_report.h"

#include "gui/common/painting.h"

#include <QBuffer>
#include <QDate>
#include <QPdfWriter>

#include <numeric>

namespace parlour {
namespace {

constexpr int dotsToTheInch = 300;
constexpr int bodyText = 40; // dots
constexpr double rowHeight = 54;
constexpr double aboveFigure = 30;
constexpr double belowFigure = 50;

class Pages {
public:
    explicit Pages(QPagedPaintDevice& device)
        : m_device(device), m_wanted(device.pageRanges()), m_painter(&device) {
        const double scale = device.logicalDpiX() / double{dotsToTheInch};
        m_painter.scale(scale, scale);
        m_size = QSizeF(device.width(), device.height()) / scale;
    }

    [[nodiscard]] bool isOpen() const { return m_painter.isActive(); }

    void paragraph(const QString& text, int size, bool bold = false) {
        const QRectF box = take(heightOf(text, size, bold));
        if (isPageWanted())
            m_painter.drawText(box, text, wrapping());
    }

    void report(const PdfReport& report) {
        m_y = m_y > 0 ? m_size.height() : 0;
        paragraph(report.title, report.title.size() > 60 ? 44 : 72, true);
        paragraph(report.scope.isEmpty() ? "Parlour, " + QLocale().toString(QDate::currentDate())
                                         : report.scope,
                  32);
        for (const QString& text : report.paragraphs)
            paragraph(text, bodyText);
        if (report.figure.paint)
            figure(report.figure, report.figureFillsPage ? restOfPage() : 1000);
        for (const PdfReport::Inset& each : report.insets)
            inset(each);
        if (!report.table.isEmpty())
            table(report.table);
        for (const PdfReport& sequel : report.sequels)
            this->report(sequel);
    }

private:
    static QTextOption wrapping() {
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        return option;
    }

    double heightOf(const QString& text, int size, bool bold) {
        useFont(size, bold);
        return m_painter.boundingRect(QRectF(0, 0, m_size.width(), 1e6), text, wrapping()).height() +
               size * 0.4;
    }

    void inset(const PdfReport::Inset& inset) {
        const double height = inset.figure.paint ? aboveFigure + inset.lines * rowHeight + belowFigure : 0;
        double together = height + (inset.heading.isEmpty() ? 0 : heightOf(inset.heading, bodyText, true));
        for (const QString& text : inset.lead)
            together += heightOf(text, bodyText, false);
        if (together > restOfPage() && together < m_size.height())
            m_y = m_size.height();
        if (!inset.heading.isEmpty())
            paragraph(inset.heading, bodyText, true);
        for (const QString& text : inset.lead)
            paragraph(text, bodyText);
        if (inset.figure.paint)
            figure(inset.figure, height);
        for (const QString& text : inset.paragraphs)
            paragraph(text, bodyText);
        if (!inset.heading.isEmpty() && (!inset.figure.paint || !inset.paragraphs.isEmpty()))
            m_y += aboveFigure;
    }

    [[nodiscard]] double restOfPage() const { return m_size.height() - m_y - 1; }

    void figure(const Figure& figure, double height) {
        useFont(bodyText, false);
        const QRectF box = take(height);
        if (isPageWanted())
            figure.paint(m_painter, box.adjusted(0, aboveFigure, 0, -belowFigure), m_inks);
    }

    /// Columns that do not fit go on in another table below, beside the first column again.
    void table(const QList<QStringList>& rows) {
        const QList<double> widths = naturalWidths(rows);
        const double leastForFirst = std::min(widths.front(), m_size.width() / 3);
        qsizetype from = 1;
        do {
            QList<double> part{widths.front()};
            double room = m_size.width() - leastForFirst;
            for (qsizetype next = from; next < widths.size() && (next == from || widths[next] <= room);
                 ++next) {
                part << std::min(widths[next], room);
                room -= part.back();
            }
            if (from > 1)
                take(rowHeight);
            tablePart(rows, from, fitted(part));
            from += part.size() - 1;
        } while (from < widths.size());
    }

    void useFont(int size, bool bold) {
        QFont font;
        font.setPixelSize(size);
        font.setBold(bold);
        m_painter.setFont(font);
        m_painter.setPen(m_inks.text);
    }

    [[nodiscard]] bool isPageWanted() const { return m_wanted.isEmpty() || m_wanted.contains(m_page); }

    QRectF take(double height) {
        if (m_y + height > m_size.height()) {
            ++m_page;
            if (isPageWanted() && m_page > m_wanted.firstPage())
                m_device.newPage();
            m_y = 0;
        }
        return {0, std::exchange(m_y, m_y + height), m_size.width(), height};
    }

    QList<double> naturalWidths(const QList<QStringList>& rows) {
        useFont(bodyText * 9 / 10, true);
        QList<double> widths(rows.front().size());
        for (const QStringList& cells : rows) {
            for (qsizetype column = 0; column < cells.size(); ++column)
                widths[column] = std::max<double>(
                    widths[column], m_painter.fontMetrics().horizontalAdvance(cells[column]) + bodyText);
        }
        return widths;
    }

    /// Spare room is shared out; missing room is taken from the first column.
    [[nodiscard]] QList<double> fitted(QList<double> widths) const {
        const double spare = m_size.width() - std::accumulate(widths.begin(), widths.end(), 0.0);
        widths.front() += std::min(spare, 0.0);
        for (double& width : widths)
            width += std::max(spare, 0.0) / static_cast<double>(widths.size());
        return widths;
    }

    /// The first column, and then those @p from that one on for which there are @p widths.
    void tablePart(const QList<QStringList>& rows, qsizetype from, const QList<double>& widths) {
        const auto cellsOf = [&](qsizetype index) {
            return rows[index].mid(0, 1) + rows[index].mid(from, widths.size() - 1);
        };
        if (m_y + 2 * rowHeight > m_size.height()) // the headings are not left alone at the foot of a page
            m_y = m_size.height();
        for (qsizetype index = 0; index < rows.size(); ++index) {
            if (index > 0 && m_y + rowHeight > m_size.height())
                row(cellsOf(0), widths, true, false);
            row(cellsOf(index), widths, index == 0, index % 2 == 0);
        }
    }

    void row(const QStringList& cells, const QList<double>& widths, bool isHeading, bool shaded) {
        QRectF cell = take(rowHeight);
        if (!isPageWanted())
            return;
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
    QPageRanges m_wanted;
    QPainter m_painter;
    QSizeF m_size;
    ChartInks m_inks = ChartInks::light();
    int m_page = 1;
    double m_y = 0;
};

} // namespace

bool PdfReport::paint(QPagedPaintDevice& device) const {
    device.setPageMargins({18, 15, 18, 15}, QPageLayout::Millimeter);
    Pages pages(device);
    if (!pages.isOpen())
        return false;
    pages.report(*this);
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
