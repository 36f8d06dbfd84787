#include "gui/coach/coach_panel.h"

#include "gui/coach/coached_tab.h"
#include "gui/coach/ranking_list.h"
#include "gui/coach/review_view.h"
#include "gui/coach/value_chart.h"
#include "gui/common/face.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/odds/chances_bar.h"

#include <QTabBar>

#include <algorithm>

namespace parlour {

CoachPanel::CoachPanel(CoachedTab& table, Exporter& exporter, QWidget* detail)
    : ScalingPanel({440, 600}, 13, 0), m_table(table), m_titles(new QTabBar), m_chances(new ChancesBar),
      m_means(new BarList), m_hint(new RankingList), m_chart(detail ? nullptr : new Chart), m_note(new Label),
      m_live(panel(detail ? column({m_chances, m_means, detail, m_hint, gap, m_note})
                          : column({m_chances, m_means, {m_chart, 1}, m_hint, m_note}))),
      m_review(new ReviewView(exporter)), m_pages{panel(column({{m_live, 1}, {m_review, 1}}))} {
    m_titles->setAccessibleName(tr("Pages of the coach"));
    m_titles->setUsesScrollButtons(false);
    m_titles->setExpanding(false);
    m_titles->setFocusPolicy(Qt::TabFocus);
    m_titles->addTab(tr("This game"));
    m_review->hide();
    const auto uncover = [this] {
        m_table.helpEverybody();
        m_table.setFocus();
        showPage();
    };
    m_cover = panel(column(
        {gap, Label::centred(tr("This page gives advice. If you look now, the game is marked as helped.")),
         row({gap, button(tr("Look anyway"), this, uncover), gap}), gap}));
    m_layout = column({m_titles, {m_pages.front(), 1}, {m_cover, 1}});
    setContent(m_layout);
    connect(m_titles, &QTabBar::currentChanged, this, &CoachPanel::showPage);
    connect(&table, &GameTab::matchShown, this, &CoachPanel::showMatch);
    connect(&table, &CoachedTab::coachReady, this, &CoachPanel::showMatch);
    connect(&table, &CoachedTab::hintGiven, this,
            [this] { m_hint->showRanking(*m_table.coach(), m_table.hinted()); });
}

void CoachPanel::addPage(const QString& title, QWidget* page, bool givesAdvice) {
    m_layout->addWidget(page, 1);
    page->hide();
    m_pages << page;
    m_titles->setTabData(m_titles->addTab(title), givesAdvice);
}

void CoachPanel::showEvent(QShowEvent* /*event*/) {
    showMatch();
}

void CoachPanel::showPage() {
    const bool isCovered = m_titles->tabData(m_titles->currentIndex()).toBool() && !m_table.isAdviceFree();
    m_cover->setVisible(isCovered);
    for (int index = 0; index < m_pages.size(); ++index)
        m_pages[index]->setVisible(index == m_titles->currentIndex() && !isCovered);
}

void CoachPanel::showMatch() {
    const Match& match = m_table.match();
    const std::shared_ptr<const Coach> coach = m_table.coach();
    const bool isFinished = m_table.stage() == GameTab::Stage::Finished;
    const bool isKnown = coach && match.seats.size() >= m_table.type().minSeats;
    if (!isVisible())
        return;
    if (!std::exchange(m_wasFinished, isFinished) && isFinished)
        m_titles->setCurrentIndex(0);
    showPage();
    if (m_review->isAncestorOf(focusWidget()) && !isFinished)
        m_table.setFocus();
    m_live->setVisible(isKnown && !isFinished);
    m_review->setVisible(isKnown && isFinished);
    if (isKnown && isFinished) {
        m_review->showMatch(match, coach);
    } else if (isKnown) {
        showValues(*coach);
        m_hint->showRanking(*coach, m_table.hinted());
    }
}

void CoachPanel::showValues(const Coach& coach) {
    const Match& match =
        m_table.settledMatch(); // or the value of a choice that can be taken back is a free hint
    const Coach::Scale scale = coach.scale();
    const std::vector<SeatReview> reviews = reviewMatch(m_table.type(), coach, match);
    std::vector<double> values;
    std::ranges::transform(reviews, std::back_inserter(values), &SeatReview::end);
    m_chances->setVisible(scale.isChance);
    m_means->setVisible(!scale.isChance);
    if (scale.isChance) {
        m_chances->showChances(match, values);
        m_note->setText(tr(
            "These are the exact chances if everybody plays their best from here. After the game, see how much was luck."));
    } else {
        const double top = std::max(std::ranges::max(values), 1.5 * reviews.front().start);
        QList<BarList::Row> rows;
        for (std::size_t seat = 0; seat < values.size(); ++seat)
            rows << BarList::Row{toText(match.nameOf(seat)),
                                 toText(Message::number(values[seat], scale.decimals)),
                                 {},
                                 values[seat] / top,
                                 false,
                                 Face(match.seats[seat]).colour()};
        m_means->setRows(match == m_table.match() ? tr("Expected final score")
                                                  : tr("Expected final score, before that choice"),
                         rows);
        m_note->setText(tr("The coach and Perfect aim at the highest mean score, not at beating the table."));
    }
    const std::size_t seat = firstPerson(match);
    if (m_chart)
        m_chart->setFigure(valueChart(reviews[seat], scale, match, seat, 0));
}

} // namespace parlour
