#pragma once

#include "gui/pages/lessons/pupil_desk.h"

namespace parlour {

/// A pupil's trials at the game's own table, beside the chart of what they have seen.
class TrialsPage : public QWidget {
    Q_OBJECT

public:
    /// For that @p pupil of the @p handout, who goes by that @p name. Its last button hands in, unless
    /// questions follow. Throws an Error if the pupil cannot be seated.
    TrialsPage(const PupilDesk::Handout& handout, const Player& pupil, QString name, Dealer& house,
               const TableMaker& makeTable);
    ~TrialsPage() override;

    /// Whether the pupil who is seated is still in the roster, as they may not be after a restore.
    [[nodiscard]] bool isSeatValid() const;
    /// Clears the table at once, so that no computer moves while the page waits to be deleted.
    void clearTable();

signals:
    /// A trial has been made, or the history has changed.
    void progressed();
    /// The pupil wants to predict again.
    void predictionRequested();
    /// The pupil has pressed the last button.
    void finished();
    /// The store has failed.
    void failed(const QString& reason);

private:
    [[nodiscard]] QWidget* makeSide();
    void showProgress();
    void playRest();
    [[nodiscard]] Attempt attempt() const { return {m_house.database(), m_handout.lesson, m_pupil}; }

    PupilDesk::Handout m_handout;
    Player m_pupil;
    QString m_name;
    Dealer& m_house;
    bool m_isLast;
    std::unique_ptr<Dealer> m_dealer; // of the table
    GameTab* m_table;
    Label* m_progress = nullptr;
    Label* m_prediction = nullptr;
    Chart* m_chart = nullptr;
    QPushButton* m_predictAgain = nullptr;
    QPushButton* m_playRest = nullptr;
    QPushButton* m_finish = nullptr;
    Job m_counting;
};

} // namespace parlour
