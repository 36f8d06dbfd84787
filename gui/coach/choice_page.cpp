#include "gui/coach/choice_page.h"

#include "gui/coach/coached_tab.h"
#include "gui/coach/posed_table.h"
#include "gui/coach/ranking_list.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

namespace parlour {

ChoicePage::ChoicePage(MatchCoach coach, const Match& match, const QString& heading, const QString& note,
                       QLayout* footer)
    : m_coach(std::move(coach)), m_posed(std::make_unique<PosedTable>(match)), m_table(m_posed->table()),
      m_note(new Label(note)), m_ranking(new RankingList) {
    auto* side = new ScalingPanel({360, 560}, 15, 0);
    side->setContent(
        column({Label::heading(heading, 1.45), m_note, m_ranking, gap, footer ? footer : row({})}));
    m_ranking->hide();
    if (!m_table) {
        setLayout(row({side}));
        return;
    }
    setLayout(row({{m_table, 2}, {side, 1}}));
    layout()->setContentsMargins({});
    layout()->setSpacing(14);
    setFocusProxy(m_table);
    m_advice = m_coach.advise(m_table->position());
    m_table->tell({tr("What would you do?")});
    connect(m_table, &CoachedTab::tried, this, &ChoicePage::tried);
}

ChoicePage::~ChoicePage() = default;

void ChoicePage::judge(int action, bool isRight, const QString& afterwards,
                       const QList<AdviceCard::Offer>& offers) {
    const Coach::Explanation why = m_coach.explain(m_table->position(), m_advice);
    const double cost = m_advice.cost(action);
    const QString verdict = !isRight                                    ? tr("There is a better choice.")
                            : action == m_advice.ranking.front().action ? tr("Yes, that is the best choice.")
                            : cost == 0                                 ? tr("Yes, that is as good as this.")
                                        : tr("Yes, that is nearly as good as this.");
    m_table->tell({verdict, toText(why.advice) + ' ' + toText(why.reason), offers}, m_advice);
    const QString tried = tr("Your try, “%1”, costs %2.")
                              .arg(toText(m_coach.coach()->nameIn(m_table->position(), action)),
                                   toText(countText(m_advice.scale, cost)));
    m_note->setText(((cost == 0 ? QString() : tried + "\n\n") + afterwards).trimmed());
    m_ranking->showAdvice(*m_coach.coach(), *m_table);
}

} // namespace parlour
