#pragma once

#include "core/lab/design.h"
#include "core/lab/shares.h"

namespace parlour::lab {

/// One step as it is typed: a row for each outcome, and a column of shares for each of its devices.
class StepSheet {
public:
    /// The shares of one device.
    struct Column {
        std::string after;              ///< As Entry::after.
        std::vector<std::string> typed; ///< For each row.
        Shares shares;                  ///< What they came to when they last made sense.
        /// Its rows as the step listed them, until a share changes. The ID depends on the order, and the
        /// lists of one step need not agree on it.
        std::vector<std::size_t> order = {};
    };

    /// Writes the shares of a @p step in that @p style, or as counts if that is Fraction or the step is a
    /// bag.
    explicit StepSheet(const Step& step = {}, ChanceStyle style = ChanceStyle::Fraction,
                       Language language = {});

    /// The step's name, device and draws. Its entries are the rows, without their weights.
    [[nodiscard]] const Step& frame() const { return m_frame; }
    /// Lets @p change alter frame(), but not the number of its entries.
    void changeFrame(const std::function<void(Step&)>& change) { change(m_frame); }
    /// One, unless the step depends on the one before.
    [[nodiscard]] const std::vector<Column>& columns() const { return m_columns; }
    /// Whether its columns stand for the labels of the step before.
    [[nodiscard]] bool isDependent() const { return m_isDependent; }
    /// The chance that a blank cell of that @p column stands for; empty for counts or a mistake.
    [[nodiscard]] std::string restIn(std::size_t column) const;

    /// Takes what has been typed in a cell. A first chance blanks the column's counts, which then share the
    /// rest.
    void type(std::size_t row, std::size_t column, const std::string& text);
    /// Gives that @p column these @p weights, one for each row, as counts.
    void setWeights(std::size_t column, std::vector<std::int64_t> weights);
    /// Replaces the rows. Every column gets the weights of the @p entries.
    void setRows(const std::vector<Entry>& entries);
    /// Adds a row, with one share or with what is left.
    void addRow(const Entry& entry);
    /// Removes a @p row, unless it is the only one.
    void removeRow(std::size_t row);
    /// Gives it a column for each of the @p labels of the step before, or one for all if there are none.
    void follow(const std::vector<std::string>& labels);
    /// Heads a column anew, for a label that has been changed.
    void renameColumn(const std::string& from, const std::string& to);

    /// With the shares that last made sense.
    [[nodiscard]] Step step() const;
    /// Throws an Error that says what is wrong with the shares as they are typed.
    void check() const;

private:
    void reread(Column& column) const;

    Step m_frame;
    std::vector<Column> m_columns;
    bool m_isDependent;
    Language m_language;
};

} // namespace parlour::lab
