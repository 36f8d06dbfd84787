#include "gui/widgets/job_dialog.h"

#include "gui/widgets/dialogs.h"
#include "gui/widgets/job_bar.h"
#include "gui/widgets/label.h"
#include "gui/widgets/layouts.h"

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
