#include "gui/pages/lessons/print_dialog.h"

#include "core/text/error.h"
#include "core/text/paths.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/job_dialog.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/files/exporter.h"
#include "gui/pages/lessons/sheets.h"

#include <QComboBox>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>

#include <algorithm>

namespace parlour {

PrintDialog::PrintDialog(std::shared_ptr<const LessonResults> results, Exporter& exporter, QWidget* parent)
    : QDialog(parent), m_results(std::move(results)), m_sheet(new QComboBox), m_paper(new QComboBox) {
    setWindowTitle(tr("Print or save"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_sheet->addItems({tr("Worksheet"), tr("Results")});
    m_sheet->setCurrentIndex(m_results->handedIn() > 0 ? 1 : 0);
    m_paper->addItem("A4", QPageSize::A4);
    m_paper->addItem(QPageSize::name(QPageSize::Letter).section(" /", 0, 0), QPageSize::Letter);
    const std::array usesLetter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                QLocale::Philippines};
    m_paper->setCurrentIndex(std::ranges::count(usesLetter, QLocale::system().territory()) > 0 ? 1 : 0);
    const Lesson& lesson = m_results->kept.lesson;
    const QString name = toText(toFileName(lesson.className + ' ' + lesson.question)) + " - ";
    const auto savePdf = [this, &exporter, name] {
        exporter.save(
            windowTitle(), name + m_sheet->currentText() + ".pdf",
            [page = sheet()](const QString& path, const Progress&) { saveBytes(path, page.render()); });
    };
    const auto saveWorkbook = [this, &exporter, name] {
        exporter.saveTableAs(
            TableFormat::Workbook, windowTitle(), name + tr("Results"), "results",
            [pooled = m_results](TableWriter& table, const Progress&) { pooled->exportTable(table); });
    };
    setLayout(column(
        {row({labelFor(m_sheet, tr("Sheet to print")),
              {m_sheet, 2},
              labelFor(m_paper, tr("Paper size")),
              {m_paper, 1}}),
         row({button(tr("Print…"), this, &PrintDialog::print), button(tr("Save as PDF…"), this, savePdf),
              button(tr("Export results as workbook…"), this, saveWorkbook), gap,
              button(tr("Close"), this, &QDialog::accept)})}));
    open();
}

PdfReport PrintDialog::sheet() const {
    PdfReport page = m_sheet->currentIndex() == 0 ? worksheetOf(m_results) : resultsSheetOf(m_results);
    page.paper = m_paper->currentData().value<QPageSize::PageSizeId>();
    return page;
}

void PrintDialog::print() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    if (printer->outputFormat() != QPrinter::NativeFormat) { // Windows would show no dialog at all
        showProblem(this, tr("This computer has no printer. Save the page as PDF instead."));
        return;
    }
    printer->setPageSize(QPageSize(sheet().paper));
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto send = [this, printer] {
        // Qt's dialog has CUPS pick the pages, and they must not be picked twice.
        constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xFE00);
        if (printer->printEngine()->property(cupsOptions).toStringList().contains("page-ranges"))
            printer->setPageRanges({});
        (new JobDialog(tr("Printing…"), this))
            ->job()
            .start(
                [printer, page = sheet()](const Progress&) {
                    if (!page.paint(*printer))
                        throw Error(message("Lessons",
                                            "The printer would not take the page. Save it as PDF instead."));
                },
                [] {});
    };
    connect(dialog, &QDialog::accepted, this, send, Qt::QueuedConnection);
    dialog->open();
}

} // namespace parlour
