#include "gui/pages/lessons/print_dialog.h"

#include "core/lessons/lesson_json.h"
#include "core/lessons/lesson_key.h"
#include "core/questions/fresh_numbers.h"
#include "core/text/error.h"
#include "core/text/paths.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/job_dialog.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/files/exporter.h"
#include "gui/pages/lessons/question_sheets.h"
#include "gui/pages/lessons/sheets.h"

#include <QComboBox>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>

#include <algorithm>

namespace parlour {
namespace {

enum PrintedSheet { WorksheetRow, ResultsRow, KeyRow };

} // namespace

PrintDialog::PrintDialog(std::shared_ptr<const LessonResults> results, Exporter& exporter, QWidget* parent)
    : QDialog(parent), m_results(std::move(results)), m_sheet(new QComboBox), m_paper(new QComboBox),
      m_versions(new QComboBox), m_versionsRow(new QWidget), m_versionsNote(new Label) {
    setWindowTitle(tr("Print or save"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_sheet->addItems({tr("Worksheet"), tr("Results")});
    if (!m_results->kept.lesson.questions.empty())
        m_sheet->addItem(tr("Answer key"));
    m_sheet->setCurrentIndex(m_results->handedIn() > 0 ? ResultsRow : WorksheetRow);
    m_versions->addItems({"1", "2", "3", "4"});
    m_versionsRow->setLayout(row({labelFor(m_versions, tr("Versions")), m_versions, {m_versionsNote, 1}}));
    m_versionsRow->layout()->setContentsMargins({});
    m_paper->addItem("A4", QPageSize::A4);
    m_paper->addItem(QPageSize::name(QPageSize::Letter).section(" /", 0, 0), QPageSize::Letter);
    const std::array usesLetter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                QLocale::Philippines};
    m_paper->setCurrentIndex(std::ranges::count(usesLetter, QLocale::system().territory()) > 0 ? 1 : 0);
    const Lesson& lesson = m_results->kept.lesson;
    const QString name = toText(toFileName(lesson.className + ' ' + lesson.question)) + " - ";
    const auto savePdf = [this, &exporter, name] {
        exporter.save(windowTitle(), name + m_sheet->currentText() + ".pdf",
                      [layOut = sheet()](const QString& path, const Progress& progress) {
                          saveBytes(path, layOut(progress).render());
                      });
    };
    const auto saveWorkbook = [this, &exporter, name] {
        exporter.saveTableAs(
            TableFormat::Workbook, windowTitle(), name + tr("Results"), "results",
            [pooled = m_results](TableWriter& table, const Progress&) { pooled->exportTable(table); });
    };
    const auto savePlan = [this, &exporter] {
        exporter.save(tr("Save for a colleague"),
                      toText(toFileName(m_results->kept.lesson.question)) + ".parlour",
                      [plan = m_results->kept.lesson](const QString& path, const Progress&) {
                          saveBytes(path, QByteArray::fromStdString(writePlan(plan)));
                      });
    };
    setLayout(column({row({labelFor(m_sheet, tr("Sheet to print")),
                           {m_sheet, 2},
                           labelFor(m_paper, tr("Paper size")),
                           {m_paper, 1}}),
                      m_versionsRow,
                      row({gap, button(tr("Print…"), this, &PrintDialog::print),
                           button(tr("Save as PDF…"), this, savePdf)}),
                      gap,
                      row({button(tr("Export results as workbook…"), this, saveWorkbook),
                           button(tr("Save for a colleague…"), this, savePlan), gap,
                           button(tr("Close"), this, &QDialog::accept)})}));
    connect(m_sheet, &QComboBox::currentIndexChanged, this, &PrintDialog::showVersions);
    showVersions();
    open();
}

void PrintDialog::showVersions() {
    const quiz::AnswerKey& key = m_results->odds->key;
    m_versionsRow->setVisible(!key.tasks.empty());
    m_versionsRow->setEnabled(m_sheet->currentIndex() != ResultsRow);
    if (key.tasks.empty())
        return;
    const bool isHeldBack = quiz::mayChangeWeights(key.scenario->design(), {}) &&
                            !quiz::mayChangeWeights(key.scenario->design(), m_results->kept.lesson.questions);
    m_versionsNote->setText(
        isHeldBack
            ? tr("The experiment stays as it is, since your own words or answers may depend on it. Only Parlour’s own questions get fresh numbers.")
            : tr("Each has fresh numbers, as far as there are any to change. The key has the same versions."));
}

std::function<PdfReport(const Progress&)> PrintDialog::sheet() const {
    return [results = m_results, chosen = m_sheet->currentIndex(), versions = m_versions->currentIndex() + 1,
            paper = m_paper->currentData().value<QPageSize::PageSizeId>()](const Progress& progress) {
        const Lesson& lesson = results->kept.lesson;
        // A worksheet never shows what is in a mystery, even one that has been revealed.
        PdfReport page = chosen == ResultsRow       ? resultsSheetOf(results)
                         : lesson.questions.empty() ? worksheetOf(results)
                         : chosen == KeyRow
                             ? answerKeysOf(lesson, results->odds->key, versions, progress)
                             : questionSheetsOf(lesson, answerKeyOf(lesson, progress), versions, progress);
        page.paper = paper;
        return page;
    };
}

void PrintDialog::print() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    if (printer->outputFormat() != QPrinter::NativeFormat) { // Windows would show no dialog at all
        showProblem(this, tr("This computer has no printer. Save the page as PDF instead."));
        return;
    }
    printer->setPageSize(QPageSize(m_paper->currentData().value<QPageSize::PageSizeId>()));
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
                [printer, layOut = sheet()](const Progress& progress) {
                    if (!layOut(progress).paint(*printer))
                        throw Error(message("Lessons",
                                            "The printer would not take the page. Save it as PDF instead."));
                },
                [] {});
    };
    connect(dialog, &QDialog::accepted, this, send, Qt::QueuedConnection);
    dialog->open();
}

} // namespace parlour
