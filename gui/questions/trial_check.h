#pragma once

#include "core/chance/random.h"
#include "core/questions/task.h"
#include "gui/common/job.h"

#include <QWidget>

namespace parlour {

class BarList;

/// Lets a pupil test an answer against a simulation, on the felt.
class TrialCheck : public QWidget {
    Q_OBJECT

public:
    /// The @p task must have something to count.
    TrialCheck(std::shared_ptr<const quiz::Task> task, std::uint64_t seed);

    /// Sets the Mark::plain that a number is compared with.
    void setAnswer(const std::string& plain);

private:
    void simulate();
    void showCounts();

    std::shared_ptr<const quiz::Task> m_task;
    Random m_random;
    std::string m_answer;
    std::vector<std::pair<std::int64_t, std::int64_t>> m_counts; // Probe::count() of each
    BarList* m_bars;
    Job m_simulating;
};

} // namespace parlour
