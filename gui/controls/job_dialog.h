#pragma once

#include "gui/common/job.h"

#include <QDialog>

namespace parlour {

/// Holds the window while a job writes to the store, since a move could not be saved meanwhile, and says
/// why. It closes and deletes itself when the job ends, and shows a failure over its parent, if it has one.
class JobDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once; start the work on job().
    JobDialog(const QString& explanation, QWidget* parent);

    /// The work that it waits for.
    [[nodiscard]] Job& job() { return m_job; }

    /// Asks the job to stop; the dialog stays until it has.
    void reject() override { m_job.cancel(); }

private:
    Job m_job;
};

} // namespace parlour
