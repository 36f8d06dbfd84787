#pragma once

#include "core/statistics/lesson_results.h"
#include "core/storage/attempt.h"
#include "gui/common/dealer.h"
#include "gui/common/job.h"

#include <QWidget>

class QPushButton;

namespace parlour {

class Chart;
class GameTab;
class Label;
class Course;
class Notice;
class StepDots;

/// Makes the table of the game with that ID.
using TableMaker = std::function<GameTab*(const std::string& game, Dealer& dealer)>;

/// Takes one pupil after another through a lesson: their name, their prediction, their questions and
/// trials, and handing in.
class PupilDesk : public QWidget {
    Q_OBJECT

public:
    /// A lesson that has been read.
    struct Handout {
        Lesson lesson;                          ///< With its pupils.
        std::shared_ptr<const LessonOdds> odds; ///< For the list of results; the chances are never shown.
        QString folder;                         ///< Where its file is.
        bool canBeTakenBack = false;            ///< LessonStore::canTakeBack().
    };

    /// Each pupil's chance is seeded from that of the @p house.
    PupilDesk(Handout handout, Database& database, Dealer& house, TableMaker makeTable);
    ~PupilDesk() override;

    /// Whether a pupil is at work.
    [[nodiscard]] bool isOccupied() const { return m_pupil.has_value(); }
    /// Tells somebody who has opened a lesson meanwhile why nothing has happened.
    void sayOccupied();

signals:
    /// The teacher wants the lesson on their board again.
    void takeBackRequested();
    /// Nobody else is to work on it.
    void closed();

private:
    void turnTo(QWidget* page);
    void askName();
    void begin(int index);
    [[nodiscard]] bool awaitsPrediction() const;
    void askPrediction();
    void followPlayers();
    [[nodiscard]] Course course() const;
    void goTo(std::size_t step);
    [[nodiscard]] QWidget* makeQuestionPage(std::size_t step, std::size_t place);
    [[nodiscard]] QWidget* makeTrialsPage();
    [[nodiscard]] QWidget* makeLastPage();
    void showSteps();
    void handIn(const QString& folder);
    [[nodiscard]] Attempt attempt() const { return {m_database, m_handout.lesson, m_pupil.value()}; }

    Handout m_handout;
    Database& m_database;
    Dealer& m_house;
    TableMaker m_makeTable;
    std::optional<Player> m_pupil;
    QString m_name;
    std::optional<std::size_t> m_step;                        // of the Course; nothing before it has begun
    std::map<std::size_t, std::vector<std::string>> m_drafts; // by their steps
    QWidget* m_page = nullptr;
    Notice* m_notice;
    QPushButton* m_next;
    QPushButton* m_takeBack;
    Label* m_place;
    StepDots* m_dots;
};

} // namespace parlour
