#pragma once

#include "core/statistics/lesson_results.h"

#include <QDialog>

class QComboBox;

namespace parlour {

class Exporter;
class Label;
struct PdfReport;

/// Prints or saves a lesson's worksheet, its answer key or its results, and saves the lesson for a colleague.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself when it closes.
    PrintDialog(std::shared_ptr<const LessonResults> results, Exporter& exporter, QWidget* parent);

private:
    /// Lays out the chosen sheet. That may take a moment, so it is left to a job.
    [[nodiscard]] std::function<PdfReport(const Progress&)> sheet() const;
    void showVersions();
    void print();

    std::shared_ptr<const LessonResults> m_results;
    QComboBox* m_sheet;
    QComboBox* m_paper;
    QComboBox* m_versions;
    QWidget* m_versionsRow;
    Label* m_versionsNote;
};

} // namespace parlour
