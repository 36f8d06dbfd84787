#include "gui/coach/review_dialog.h"

#include "core/games/rules.h"
#include "gui/coach/review_view.h"
#include "gui/common/translation.h"
#include "gui/controls/job_bar.h"
#include "gui/controls/layouts.h"
#include "gui/controls/look.h"
#include "gui/controls/notice.h"

namespace parlour {

ReviewDialog::ReviewDialog(const Match& match, Exporter& exporter, QWidget* parent) : QDialog(parent) {
    const GameType& type = gameType(match.game);
    setWindowTitle(tr("Review"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* view = new ReviewView(exporter);
    auto* notice = new Notice;
    QPushButton* close = button(tr("Close"), this, &QDialog::accept);
    setLayout(column({{view, 1},
                      notice,
                      row({{new Label(toText(type.summarise(match))), 1}, new JobBar(&m_solving), close})}));
    view->hide();
    connect(&m_solving, &Job::failed, notice, &Notice::complain);
    connect(&m_solving, &Job::cancelled, this, &QDialog::reject);
    m_solving.start(
        [&type, match](const Progress& progress) {
            MatchCoach coach(rulesOf(type).coach(match.setup, progress));
            coach.learn(type, match, progress);
            return coach;
        },
        [view, notice, match](const MatchCoach& coach) {
            view->setVisible(notice->attempt([&] { view->showMatch(match, coach); }));
        });
    close->setFocus();
    resize(zoomed({720, 540}));
    open();
}

} // namespace parlour
