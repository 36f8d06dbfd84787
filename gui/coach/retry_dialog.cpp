#include "gui/coach/retry_dialog.h"

#include "gui/coach/ranking_list.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"

#include <algorithm>

namespace parlour {

RetryDialog::RetryDialog(const Coach& coach, const Slip& slip, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Try again"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* answer = new Notice(Qt::AlignCenter);
    std::vector<RankedAction> ranking = rankActions(coach, *slip.position);
    const std::vector<int> offered = shortlist(*slip.position, ranking, slip.action);
    std::erase_if(ranking,
                  [&](const RankedAction& each) { return std::ranges::count(offered, each.action) == 0; });
    auto* list = new RankingList;
    list->hide();
    QBoxLayout* actions = row({gap, gap});
    for (const int action : offered) {
        const auto tell = [&coach, ranking, action, answer, list] {
            answer->inform((costOf(coach, ranking, action) == 0 ? tr("Yes, that is the best choice.")
                                                                : tr("There is a better choice.")) +
                           '\n' + toText(describeRanking(coach, ranking)));
            list->showRanking(coach, ranking);
        };
        actions->insertWidget(actions->count() - 1, button(toText(coach.nameOf(action)), answer, tell));
    }
    setLayout(column({Label::centred(toText(coach.situation(*slip.position)), 1.2),
                      Label::centred(tr("What would you do?"), 1.2, true), actions, answer, list, gap,
                      row({gap, button(tr("Close"), this, &QDialog::accept)})}));
    resize((offered.size() > 2 ? QSize(36, 27) : QSize(28, 15)) * fontMetrics().height());
    open();
}

} // namespace parlour
