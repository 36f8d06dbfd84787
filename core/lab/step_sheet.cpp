#include "core/lab/step_sheet.h"

#include "core/text/input.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <utility>

namespace parlour::lab {

StepSheet::StepSheet(const Step& step, ChanceStyle style, Language language)
    : m_frame(step), m_isDependent(step.isDependent()), m_language(std::move(language)) {
    std::vector<Entry>& rows = m_frame.entries;
    rows.clear();
    for (const Step& device : step.devices()) {
        m_columns.push_back({device.entries.front().after, {}, {}});
        std::vector<std::int64_t>& weights = m_columns.back().shares.weights;
        for (Entry entry : device.entries) {
            const std::int64_t weight = std::exchange(entry.weight, 1);
            entry.after.clear();
            const auto row = static_cast<std::size_t>(std::ranges::find(rows, entry) - rows.begin());
            if (row == rows.size())
                rows.push_back(entry);
            weights.resize(rows.size());
            weights[row] = weight;
            m_columns.back().order.push_back(row);
        }
    }
    for (Column& column : m_columns) {
        column.shares.weights.resize(rows.size());
        if (style != ChanceStyle::Fraction && step.device != Device::Bag)
            column.shares.style = style;
        column.typed = writeShares(column.shares, m_language);
    }
    m_columnsInUse = m_columns.size();
    keyNewRows();
}

std::string StepSheet::restIn(std::size_t column) const {
    const std::vector<std::string>& typed = m_columns.at(column).typed;
    const auto blank = std::ranges::find(typed, "");
    try {
        return blank == typed.end()
                   ? ""
                   : writeShares(readShares(typed, m_language), m_language).at(blank - typed.begin());
    } catch (const Error&) {
        return "";
    }
}

void StepSheet::type(std::size_t row, std::size_t column, const std::string& text) {
    std::vector<std::string>& typed = m_columns.at(column).typed;
    const auto isAChance = [this](const std::string& each) { return isChance(each, m_language); };
    if (isAChance(text) && std::ranges::none_of(typed, isAChance))
        std::ranges::replace_if(
            typed, [](const std::string& each) { return parseFormattedInteger(each) > 0; }, "");
    typed.at(row) = trim(text);
    reread(m_columns[column]);
}

void StepSheet::setWeights(std::size_t column, std::vector<std::int64_t> weights) {
    m_columns.at(column).typed = writeShares({std::move(weights)});
    reread(m_columns[column]);
}

void StepSheet::setDevice(const std::vector<Entry>& entries) {
    const auto column = std::ranges::find(m_columns, entries.front().after, &Column::after);
    std::vector<std::int64_t> weights(m_frame.entries.size());
    for (std::size_t at = 0; const std::size_t row : rowsIn(*column))
        weights[row] = entries.at(at++).weight;
    setWeights(column - m_columns.begin(), weights);
}

void StepSheet::setRows(const std::vector<Entry>& entries) {
    m_frame.entries = entries;
    m_keys.clear();
    keyNewRows();
    std::vector<std::int64_t> weights;
    for (Entry& entry : m_frame.entries)
        weights.push_back(std::exchange(entry.weight, 1));
    for (std::size_t column = 0; column < m_columns.size(); ++column)
        setWeights(column, weights);
}

void StepSheet::addRow(const Entry& entry) {
    m_frame.entries.push_back(entry);
    keyNewRows();
    for (Column& column : m_columns) {
        column.typed.emplace_back(column.shares.style ? "" : "1");
        column.shares.weights.push_back(0);
        reread(column);
    }
}

void StepSheet::removeRow(std::size_t row) {
    if (m_frame.entries.size() == 1)
        return;
    const auto erase = [row](auto& list) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(row)); };
    erase(m_frame.entries);
    erase(m_keys);
    for (Column& column : m_columns) {
        erase(column.typed);
        erase(column.shares.weights);
        if (std::ranges::max(column.shares.weights) == 0) // a device is never empty, even for a moment
            column.shares.weights.front() = 1;
        reread(column);
    }
}

void StepSheet::keyNewRows() {
    while (m_keys.size() < m_frame.entries.size())
        m_keys.push_back(m_nextKey++);
}

void StepSheet::follow(const StepSheet* before) {
    const std::vector<std::string> labels = before ? before->step().labels() : std::vector<std::string>();
    if (std::ssize(labels) * std::ssize(m_frame.entries) > shareLimit)
        throw Error(
            message("Lab", "A step that depends on the one before can have at most %1 shares to type.")
                .arg(Message::number(shareLimit)));
    m_isDependent = before != nullptr;
    m_columnsInUse = 0;
    if (!before)
        return useColumn("", m_columns.front().afterRow);
    const std::vector<Entry>& rows = before->m_frame.entries;
    for (const std::string& label : labels)
        useColumn(label, before->m_keys[std::ranges::find(rows, label, &Entry::label) - rows.begin()]);
}

/// Puts the column for that row, or else for that label, or else a copy of the first, after those in use.
void StepSheet::useColumn(const std::string& after, int afterRow) {
    const auto spare = m_columns.begin() + static_cast<std::ptrdiff_t>(m_columnsInUse);
    auto found = std::ranges::find(spare, m_columns.end(), afterRow, &Column::afterRow);
    if (found == m_columns.end())
        found = std::ranges::find(spare, m_columns.end(), after, &Column::after);
    if (found == m_columns.end())
        found = m_columns.insert(found, m_columns.front());
    found->after = after;
    found->afterRow = afterRow;
    std::swap(*found, m_columns[m_columnsInUse++]);
}

/// Those that have a share, in the order of the device.
std::vector<std::size_t> StepSheet::rowsIn(const Column& column) {
    std::vector<std::size_t> rows = column.order;
    for (std::size_t row = 0; column.order.empty() && row < column.typed.size(); ++row) {
        if (column.shares.weights[row] > 0)
            rows.push_back(row);
    }
    return rows;
}

Step StepSheet::step() const {
    Step made = m_frame;
    made.entries.clear();
    for (const Column& column : columns()) {
        for (const std::size_t row : rowsIn(column)) {
            Entry& entry = made.entries.emplace_back(m_frame.entries[row]);
            entry.weight = column.shares.weights[row];
            entry.after = column.after;
        }
    }
    return made;
}

void StepSheet::check() const {
    for (const Column& column : columns()) {
        const auto checkColumn = [&] {
            if (readShares(column.typed, m_language).style && !m_frame.replaces && m_frame.draws > 1)
                throw Error(
                    message("Lab", "Counters that stay out must be typed as counts, and not as chances."));
        };
        m_isDependent ? within(message("Lab", "After “%1”").arg(column.after), checkColumn) : checkColumn();
    }
}

void StepSheet::reread(Column& column) const {
    column.order.clear();
    try {
        column.shares = readShares(column.typed, m_language);
    } catch (const Error&) { // the user is still typing, and check() tells what is wrong
        return;
    }
}

} // namespace parlour::lab
