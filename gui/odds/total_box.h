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
    /// The result that is chosen.
    [[nodiscard]] std::int64_t total() const;
    /// Chooses @p total, or the next that is on offer.
    void setTotal(std::int64_t total);

protected:
    [[nodiscard]] QString textFromValue(int value) const override;
    [[nodiscard]] int valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;

private:
    std::vector<std::int64_t> m_listed; // where results are words, or too large to be values
    std::function<QString(std::int64_t)> m_label;
};

} // namespace parlour
