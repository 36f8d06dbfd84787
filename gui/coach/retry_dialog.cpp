#include "gui/coach/retry_dialog.h"

#include "gui/common/translation.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/notice.h"

namespace parlour {

RetryDialog::RetryDialog(const Coach& coach, const Slip& slip, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Try again"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* answer = new Notice(Qt::AlignCenter);
    QBoxLayout* actions = row({gap, gap});
    const std::vector<RankedAction> ranking = rankActions(coach, *slip.position);
    for (const int action : slip.position->turn().value().actions()) {
        const QString verdict = (costOf(ranking, action) == 0 ? tr("Yes, that is the best choice.")
                                                              : tr("There is a better choice.")) +
                                '\n' + toText(describeRanking(coach, ranking));
        actions->insertWidget(actions->count() - 1, button(toText(coach.nameOf(action)), answer,
                                                           [answer, verdict] { answer->inform(verdict); }));
    }
    setLayout(column({Label::centred(toText(coach.situation(*slip.position)), 1.2),
                      Label::centred(tr("What would you do?"), 1.2, true), actions, answer, gap,
                      row({gap, button(tr("Close"), this, &QDialog::accept)})}));
    resize(QSize(28, 15) * fontMetrics().height());
    open();
}

} // namespace parlour
