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
      m_means(new BarList), m_hint(new RankingList), m_chart(new Chart), m_detail(detail), m_note(new Label),
      m_live(panel(detail ? column({m_chances, m_means, {m_chart, 100}, detail, m_hint, gap, m_note})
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
    connect(&table, &CoachedTab::chancesReady, this, &CoachPanel::showMatch);
    connect(&table, &CoachedTab::adviceChanged, this, &CoachPanel::showAdvice);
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
    const bool isFinished = m_table.stage() == GameTab::Stage::Finished;
    const bool isKnown = m_table.coach() && match.seats.size() >= m_table.type().minSeats;
    if (!isVisible())
        return;
    if (!std::exchange(m_wasFinished, isFinished) && isFinished)
        m_titles->setCurrentIndex(0);
    showPage();
    if (m_review->isAncestorOf(focusWidget()) && !isFinished)
        m_table.setFocus();
    showAdvice();
    const MatchCoach* coach = m_table.matchCoach();
    if (isKnown && !coach)
        return; // what is shown stays for the moment that the chances take
    m_live->setVisible(isKnown && !isFinished);
    m_review->setVisible(isKnown && isFinished);
    if (isKnown && isFinished)
        m_review->showMatch(match, *coach);
    else if (isKnown)
        showValues(*coach);
}

// In a game of two choices, the hint itself tells both.
void CoachPanel::showAdvice() {
    const bool isListed = m_table.hinted().size() > (m_detail ? 1 : 2);
    if (m_detail)
        m_detail->setVisible(!isListed);
    if (isListed)
        m_hint->showAdvice(*m_table.coach(), m_table);
    else
        m_hint->hide();
}

void CoachPanel::showValues(const MatchCoach& coach) {
    // The value of a choice that can still be taken back would be a free hint.
    const Match& match = m_table.settledMatch();
    const Coach::Scale scale = coach.coach()->scale();
    const std::vector<std::vector<double>> swings = coach.swings(m_table.type(), match);
    const bool hasChances = scale.isChance || !swings.empty();
    m_chances->setVisible(hasChances);
    m_means->setVisible(!hasChances);
    m_chart->setVisible(hasChances || !m_detail);
    const QString exact = tr(
        "These are the exact chances if everybody plays their best from here. After the game, see how much was luck.");
    if (!swings.empty()) {
        m_chances->showChances(match, swings.back());
        m_chart->setFigure(swingChart(swings, match));
        m_note->setText(
            coach.ending(Play(m_table.type(), match).position())
                ? exact
                : tr("These are the chances if everybody plays on for points. In the ending, the coach plays to win."));
        return;
    }
    const std::vector<SeatReview> reviews = reviewMatch(m_table.type(), *coach.coach(), match);
    if (scale.isChance) {
        std::vector<double> chances;
        std::ranges::transform(reviews, std::back_inserter(chances), &SeatReview::end);
        m_chances->showChances(match, chances);
        m_note->setText(exact);
    } else {
        showMeans(*coach.coach(), reviews);
    }
    const std::size_t seat = firstPerson(match);
    m_chart->setFigure(valueChart(reviews[seat], scale, match, seat, 0));
}

void CoachPanel::showMeans(const Coach& coach, const std::vector<SeatReview>& reviews) {
    const Match& match = m_table.settledMatch();
    const double top =
        std::max(std::ranges::max(reviews, {}, &SeatReview::end).end, 1.5 * reviews.front().start);
    QList<BarList::Row> rows;
    for (std::size_t seat = 0; seat < reviews.size(); ++seat)
        rows << BarList::Row{.name = toText(match.nameOf(seat)),
                             .figure = toText(Message::number(reviews[seat].end, coach.scale().decimals)),
                             .filled = reviews[seat].end / top,
                             .colour = Face(match.seats[seat]).colour()};
    m_means->setRows(match == m_table.match() ? tr("Expected final score")
                                              : tr("Expected final score, before that choice"),
                     rows);
    m_note->setText(tr("This is the average final score if the rest is played for the most points."));
}

} // namespace parlour
