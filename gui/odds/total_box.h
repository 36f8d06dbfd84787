#pragma once

#include <QSpinBox>

namespace parlour {

struct Comparison;
struct Experiment;

/// Chooses one result of an experiment: any number, or one of its words.
class TotalBox : public QSpinBox {
    Q_OBJECT

public:
    /// Starts on the likeliest result.
    void offer(const Experiment& experiment, const Comparison& comparison);

protected:
    [[nodiscard]] QString textFromValue(int value) const override;
    [[nodiscard]] int valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;

private:
    QStringList m_labels;
};

} // namespace parlour
