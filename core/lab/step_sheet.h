#pragma once

#include "core/lab/design.h"
#include "core/lab/shares.h"

namespace parlour::lab {

/// One step as it is typed: a row for each outcome, and a column of shares for each of its devices.
class StepSheet {
public:
    static constexpr int shareLimit = 5000; ///< In all its columns. One pack of cards can follow another.

    /// The shares of one device.
    struct Column {
        std::string after;              ///< As Entry::after.
        std::vector<std::string> typed; ///< For each row.
        Shares shares;                  ///< What they came to when they last made sense.
        /// Its rows as the step listed them, until a share changes. The ID depends on the order, and the
        /// lists of one step need not agree on it.
        std::vector<std::size_t> order = {};
        int afterRow = -1; ///< The key of the row of the step before for which it stands, whatever its label.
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
    [[nodiscard]] std::span<const Column> columns() const {
        return std::span(m_columns).first(m_columnsInUse);
    }
    /// Whether its columns stand for the labels of the step before.
    [[nodiscard]] bool isDependent() const { return m_isDependent; }
    /// The chance that a blank cell of that @p column stands for; empty for counts or a mistake.
    [[nodiscard]] std::string restIn(std::size_t column) const;

    /// Takes what has been typed in a cell. A first chance blanks the column's counts, which then share the
    /// rest.
    void type(std::size_t row, std::size_t column, const std::string& text);
    /// Gives that @p column these @p weights, one for each row, as counts.
    void setWeights(std::size_t column, std::vector<std::int64_t> weights);
    /// Gives one of the devices of step() the weights that its @p entries now have.
    void setDevice(const std::vector<Entry>& entries);
    /// Replaces the rows. Every column gets the weights of the @p entries.
    void setRows(const std::vector<Entry>& entries);
    /// Adds a row, with one share or with what is left.
    void addRow(const Entry& entry);
    /// Removes a @p row, unless it is the only one.
    void removeRow(std::size_t row);
    /// Gives it a column for each label of the step @p before, or one for all if that is null. A column whose
    /// outcome is missing is kept until it comes back. Throws an Error past #shareLimit.
    void follow(const StepSheet* before);

    /// With the shares that last made sense.
    [[nodiscard]] Step step() const;
    /// Throws an Error that says what is wrong with the shares as they are typed.
    void check() const;

private:
    void reread(Column& column) const;
    void keyNewRows();
    [[nodiscard]] static std::vector<std::size_t> rowsIn(const Column& column);
    void useColumn(const std::string& after, int afterRow);

    Step m_frame;
    std::vector<int> m_keys; // of the rows, each for good
    int m_nextKey = 0;
    std::vector<Column> m_columns; // those in use come first
    std::size_t m_columnsInUse = 0;
    bool m_isDependent;
    Language m_language;
};

} // namespace parlour::lab
