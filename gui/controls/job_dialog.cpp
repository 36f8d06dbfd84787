#include "gui/controls/job_dialog.h"

#include "gui/controls/dialogs.h"
#include "gui/controls/job_bar.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

namespace parlour {

JobDialog::JobDialog(const QString& explanation, QWidget* parent) : QDialog(parent) {
    auto* bar = new JobBar(&m_job);
    setLayout(column({new Label(explanation), bar}));
    setMinimumWidth(fontMetrics().averageCharWidth() * 56);
    connect(&m_job, &Job::ended, this, [this] {
        accept();
        deleteLater();
    });
    if (parent)
        connect(&m_job, &Job::failed, parent,
                [parent](const QString& reason) { showProblem(parent, reason); });
    bar->show();
    open();
}

} // namespace parlour
