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

    /// Adds a page. Whoever has one that @p givesAdvice in view counts as helped.
    void addPage(const QString& title, QWidget* page, bool givesAdvice);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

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
    bool m_wasFinished = false;
};

} // namespace parlour
