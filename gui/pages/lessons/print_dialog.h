#pragma once

#include "core/statistics/lesson_results.h"

#include <QDialog>

class QComboBox;

namespace parlour {

class Exporter;
struct PdfReport;

/// Prints or saves a lesson's worksheet or its results.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself when it closes.
    PrintDialog(std::shared_ptr<const LessonResults> results, Exporter& exporter, QWidget* parent);

private:
    [[nodiscard]] PdfReport sheet() const;
    void print();

    std::shared_ptr<const LessonResults> m_results;
    QComboBox* m_sheet;
    QComboBox* m_paper;
};

} // namespace parlour
