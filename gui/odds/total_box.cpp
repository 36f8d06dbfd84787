#include "gui/odds/total_box.h"

#include "core/games/experiment.h"
#include "core/odds/comparison.h"
#include "gui/common/translation.h"

#include <QLineEdit>

#include <numeric>

namespace parlour {

void TotalBox::offer(const Experiment& experiment, const Comparison& comparison) {
    const QSignalBlocker quiet(this);
    m_labels.clear();
    for (const Message& label : experiment.labels)
        m_labels << toText(label);
    // Wider than any dice, because a spin box silently drops the digits that would leave its range.
    constexpr int widest = 2'000'000'000;
    setRange(m_labels.isEmpty() ? -widest : 1,
             m_labels.isEmpty() ? widest : static_cast<int>(m_labels.size()));
    setWrapping(!m_labels.isEmpty());
    lineEdit()->setReadOnly(!m_labels.isEmpty());

    const std::vector<Comparison::Row>& rows = comparison.rows;
    const auto likeliest =
        std::max_element(rows.begin(), rows.end(),
                         [](const auto& left, const auto& right) { return left.chance < right.chance; });
    const Notation dice = parseNotation(experiment.dice);
    std::int64_t step = 0;
    for (const Comparison::Row& row : rows)
        step = std::gcd(step, row.totals.lowest - dice.lowest());
    setSingleStep(std::max(static_cast<int>(step), 1));
    setValue(
        static_cast<int>(comparison.exact ? likeliest->totals.lowest : (dice.lowest() + dice.highest()) / 2));
}

QString TotalBox::textFromValue(int value) const {
    return m_labels.value(value - 1, QString::number(value));
}

int TotalBox::valueFromText(const QString& text) const {
    return m_labels.isEmpty() ? QSpinBox::valueFromText(text) : static_cast<int>(m_labels.indexOf(text)) + 1;
}

QValidator::State TotalBox::validate(QString& text, int& position) const {
    if (m_labels.isEmpty())
        return QSpinBox::validate(text, position);
    return m_labels.contains(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

} // namespace parlour
