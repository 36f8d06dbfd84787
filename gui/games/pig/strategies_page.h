#pragma once

#include "core/chance/random.h"
#include "gui/common/job.h"

#include <QWidget>

class QComboBox;

namespace parlour {

class Chart;
class CoachedTab;
class Label;

/// Pits "hold at N" against another N or a computer, exactly and by simulation, and charts the mean of a
/// turn.
class StrategiesPage : public QWidget {
    Q_OBJECT

public:
    /// It plays to the goal of @p table, which must be Pig's. @p seed fixes the simulations.
    StrategiesPage(const CoachedTab& table, std::uint64_t seed);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followGoal();
    void pit();

    const CoachedTab& m_table;
    Random m_seeds;
    std::string m_goal; // of what is showing
    QComboBox* m_mine;
    QComboBox* m_theirs;
    Label* m_result;
    Chart* m_chart;
    Job m_duel;
};

} // namespace parlour
