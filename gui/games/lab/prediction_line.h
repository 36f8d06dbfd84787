#pragma once

#include "gui/controls/label.h"
#include "gui/games/lab/prediction.h"

class QSettings;

namespace parlour {

/// Asks for, keeps and shows each player's Prediction for each design. It is hidden while there is none.
class PredictionLine : public Label {
    Q_OBJECT

public:
    /// The predictions are in @p settings. If that is null, there are none.
    explicit PredictionLine(QSettings* settings);

    /// Shows that player's prediction for the design of @p recorder, which must stay valid until the next
    /// call.
    void follow(const lab::Recorder& recorder, const std::string& playerId);
    /// The odds with which it is compared; null while they are not known.
    void setAnswer(std::shared_ptr<const OddsAnswer> answer);
    /// Opens the form. Throws an Error if the results are too many to choose among.
    void predict();
    /// Sets the exact chance beside the prediction.
    void compare();
    /// Whether there is a prediction, and compare() is still to come.
    [[nodiscard]] bool awaitsComparing() const;
    /// Whether the exact odds would give the answer away just now.
    [[nodiscard]] bool hidesTheory() const { return m_isAsking || awaitsComparing(); }

signals:
    /// What the two methods above say may have changed.
    void changed();

private:
    [[nodiscard]] std::optional<Prediction> prediction() const;
    void showPrediction();

    QSettings* m_settings;
    QString m_key;
    const lab::Recorder* m_recorder = nullptr;
    std::shared_ptr<const OddsAnswer> m_answer;
    bool m_isAsking = false;
};

} // namespace parlour
