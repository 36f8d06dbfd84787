#pragma once

#include "gui/controls/scaling_panel.h"

class QBoxLayout;
class QTabBar;

namespace parlour {

class BarList;
class ChancesBar;
class Chart;
class Coach;
class CoachedTab;
class Exporter;
class Label;
class MatchCoach;
class RankingList;
class ReviewView;
struct SeatReview;

/// What stands beside a coached table: the values during a match, its review afterwards, and any pages of
/// the game's own. It does no work while hidden.
class CoachPanel : public ScalingPanel {
    Q_OBJECT

public:
    /// Follows @p table. During a match, a game's own @p detail stands in place of the chart of the values,
    /// and gives way to a hint.
    CoachPanel(CoachedTab& table, Exporter& exporter, QWidget* detail = nullptr);

    /// Adds a page. During a match, one that @p givesAdvice is covered until the players accept the help.
    void addPage(const QString& title, QWidget* page, bool givesAdvice);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showPage();
    void showMatch();
    void showAdvice();
    void showValues(const MatchCoach& coach);
    void showMeans(const Coach& coach, const std::vector<SeatReview>& reviews);

    CoachedTab& m_table;
    QTabBar* m_titles;
    ChancesBar* m_chances;
    BarList* m_means;
    RankingList* m_hint;
    Chart* m_chart;
    QWidget* m_detail;
    Label* m_note;
    QWidget* m_live;
    ReviewView* m_review;
    QList<QWidget*> m_pages;
    QWidget* m_cover = nullptr;
    QBoxLayout* m_layout = nullptr;
    bool m_wasFinished = false;
};

} // namespace parlour
