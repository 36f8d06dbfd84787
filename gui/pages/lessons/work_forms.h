#pragma once

#include "core/statistics/lesson_results.h"

#include <QCoreApplication>

class QWidget;

namespace parlour {

/// The teacher's forms for one pupil's work. Each changes the lesson and the pupil that it was opened for,
/// whatever the board has turned to since.
class WorkForms {
    Q_DECLARE_TR_FUNCTIONS(parlour::WorkForms)

public:
    /// For the pupil at that @p index of KeptLesson::work. @p changed is called once the store has been
    /// changed.
    WorkForms(Database& database, std::shared_ptr<const LessonResults> results, std::size_t index,
              std::function<void()> changed)
        : m_database(database), m_results(std::move(results)), m_index(index), m_changed(std::move(changed)) {
    }

    /// Asks for their tallies and their prediction.
    void typeTallies(QWidget* parent) const;
    /// Asks which of their hand-ins counts.
    void chooseHandIn(QWidget* parent) const;

private:
    [[nodiscard]] const PupilWork& work() const { return m_results->kept.work.at(m_index); }
    [[nodiscard]] const Lesson& lesson() const { return m_results->kept.lesson; }
    [[nodiscard]] QString describe(const KeptHandIn& handIn) const;

    Database& m_database;
    std::shared_ptr<const LessonResults> m_results;
    std::size_t m_index;
    std::function<void()> m_changed;
};

} // namespace parlour
