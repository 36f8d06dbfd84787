#pragma once

#include "gui/charts/bar_list.h"
#include "gui/pages/lessons/pupil_desk.h"

namespace parlour {

/// What a pupil's own trials have given, for the questions that follow them.
class OwnCounts : public BarList {
    Q_OBJECT

public:
    /// Counts them in the background, from the store at that @p databasePath.
    OwnCounts(const PupilDesk::Handout& handout, const Player& pupil, const std::string& databasePath);

    /// Reads the trials that a @p pupil has made, which may take a while.
    static std::shared_ptr<const LessonResults> read(Database& database, const PupilDesk::Handout& handout,
                                                     const Player& pupil);

private:
    void showCounts(const LessonResults& own);

    Job m_counting;
};

} // namespace parlour
