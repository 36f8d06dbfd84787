#include "gui/games/lab/prediction_line.h"

#include "gui/common/translation.h"

#include <QDialog>
#include <QSettings>

namespace parlour {

PredictionLine::PredictionLine(QSettings* settings) : Label({}, Qt::AlignCenter), m_settings(settings) {
    setTextScale(this, 1);
}

void PredictionLine::follow(const lab::Recorder& recorder, const std::string& playerId) {
    m_recorder = &recorder;
    m_key = toText("predictions/" + recorder.design().id() + '-' + playerId);
    showPrediction();
}

void PredictionLine::setAnswer(std::shared_ptr<const OddsAnswer> answer) {
    m_answer = std::move(answer);
    showPrediction();
}

void PredictionLine::predict() {
    const QDialog* form =
        Prediction::ask(*m_recorder, m_answer.get(), window(), [this, key = m_key](const Prediction& made) {
            m_settings->setValue(key, made.stored());
        });
    connect(form, &QDialog::finished, this, [this] {
        m_isAsking = false;
        emit changed();
    });
    m_isAsking = true;
    emit changed();
}

void PredictionLine::compare() {
    Prediction made = prediction().value();
    made.isCompared = true;
    m_settings->setValue(m_key, made.stored());
    emit changed();
}

bool PredictionLine::awaitsComparing() const {
    return prediction() && !prediction()->isCompared;
}

std::optional<Prediction> PredictionLine::prediction() const {
    return m_settings && m_recorder ? Prediction::from(m_settings->value(m_key)) : std::nullopt;
}

void PredictionLine::showPrediction() {
    setText(prediction() ? prediction()->describe(*m_recorder, m_answer.get()) : QString());
    setVisible(prediction().has_value());
}

} // namespace parlour
