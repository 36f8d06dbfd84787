#include "gui/controls/job_bar.h"

#include "gui/common/job.h"
#include "gui/controls/layouts.h"

#include <QProgressBar>

namespace parlour {

JobBar::JobBar(const Job* job) : m_bar(new QProgressBar) {
    m_bar->setAccessibleName(tr("Progress"));
    setLayout(row({{m_bar, 1}, button(tr("Cancel"), this, &JobBar::cancelRequested)}));
    layout()->setContentsMargins({});
    hide();
    if (job)
        watch(job);
}

void JobBar::watch(const Job* job) {
    connect(job, &Job::progressed, this, [this](double fraction) {
        m_bar->setValue(qRound(100 * fraction));
        show();
    });
    connect(job, &Job::ended, this, &QWidget::hide);
    connect(this, &JobBar::cancelRequested, job, &Job::cancel);
}

} // namespace parlour
