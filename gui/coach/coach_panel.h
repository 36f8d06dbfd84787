#pragma once

#include "gui/widgets/scaling_panel.h"

class QTabBar;

namespace parlour {

class ChancesBar;
class Chart;
class CoachedTab;
class Exporter;
class ReviewView;

/// What stands beside a coached table: the chances during a match, its review afterwards, and any pages of
/// the game's own. It does no work while hidden.
class CoachPanel : public ScalingPanel {
    Q_OBJECT

public:
    /// Follows @p table.
    CoachPanel(CoachedTab& table, Exporter& exporter);

    /// Adds a page. During a match, one that @p givesAdvice is covered until the players accept the help.
    void addPage(const QString& title, QWidget* page, bool givesAdvice);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showPage();
    void showMatch();

    CoachedTab& m_table;
    QTabBar* m_titles;
    ChancesBar* m_chances;
    Chart* m_chart;
    QWidget* m_live;
    ReviewView* m_review;
    QList<QWidget*> m_pages;
    QWidget* m_cover = nullptr;
    bool m_wasFinished = false;
};

} // namespace parlour
