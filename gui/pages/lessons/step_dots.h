#pragma once

#include "core/questions/record.h"

#include <QWidget>

namespace parlour {

/// A dot for each step of a pupil's lesson, which shows how it went and leads back to it.
class StepDots : public QWidget {
    Q_OBJECT

public:
    /// One dot.
    struct Step {
        QString name;                          ///< "Question 2".
        QString sign;                          ///< What it shows until it has a grade: "2".
        quiz::Grade grade = quiz::Grade::None; ///< What may be told.
        bool isReachable = false;              ///< Whether it can be pressed.
    };

    /// There are always that @p many.
    explicit StepDots(std::size_t many);

    /// Shows the @p steps, and which is the @p present one.
    void showSteps(const std::vector<Step>& steps, std::size_t present);

signals:
    /// The pupil has pressed the dot of that @p step.
    void chosen(std::size_t step);

private:
    class Dot;

    std::vector<Dot*> m_dots;
};

} // namespace parlour
