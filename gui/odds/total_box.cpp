#include "gui/odds/total_box.h"

#include "core/games/experiment.h"
#include "core/odds/chance_model.h"
#include "core/odds/comparison.h"
#include "gui/common/translation.h"

#include <QLineEdit>

#include <algorithm>
#include <numeric>

namespace parlour {

void TotalBox::offer(const Experiment& experiment, const Comparison& comparison) {
    // Wider than any plain dice, because a spin box silently drops the digits that would leave its range.
    constexpr int widest = 2'000'000'000;
    const QSignalBlocker quiet(this);
    const std::vector<Comparison::Row>& rows = comparison.rows;
    const Range range = experiment.chance()->range();
    const bool isListed = !experiment.isNumeric() || range.lowest < -widest || range.highest > widest;
    m_listed.clear();
    std::int64_t step = 0;
    for (const Comparison::Row& row : rows) {
        step = std::gcd(step, row.totals.lowest - range.lowest);
        if (isListed)
            m_listed.push_back(row.totals.lowest);
    }
    if (isListed && rows.empty())
        m_listed.push_back(range.lowest);
    m_label = [experiment](std::int64_t total) { return toText(experiment.label(total)); };
    setRange(isListed ? 1 : -widest, isListed ? static_cast<int>(m_listed.size()) : widest);
    setWrapping(isListed);
    lineEdit()->setReadOnly(isListed);
    setSingleStep(isListed ? 1 : static_cast<int>(std::clamp<std::int64_t>(step, 1, widest)));
    setTotal(comparison.exact ? std::ranges::max(rows, {}, &Comparison::Row::chance).totals.lowest
                              : std::midpoint(range.lowest, range.highest));
}

std::int64_t TotalBox::total() const {
    return m_listed.empty() ? value() : m_listed.at(value() - 1);
}

void TotalBox::setTotal(std::int64_t total) {
    setValue(static_cast<int>(
        m_listed.empty() ? total : 1 + (std::ranges::lower_bound(m_listed, total) - m_listed.begin())));
}

QString TotalBox::textFromValue(int value) const {
    return value >= 1 && value <= std::ssize(m_listed) ? m_label(m_listed[value - 1])
                                                       : QString::number(value);
}

// A list cannot be typed into, so its text is always that of its value.
int TotalBox::valueFromText(const QString& text) const {
    return m_listed.empty() ? QSpinBox::valueFromText(text) : value();
}

QValidator::State TotalBox::validate(QString& text, int& position) const {
    return m_listed.empty() ? QSpinBox::validate(text, position) : QValidator::Acceptable;
}

} // namespace parlour
