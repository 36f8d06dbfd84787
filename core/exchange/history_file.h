#pragma once

#include "core/formats/table_reader.h"
#include "core/storage/history_row.h"

#include <map>

namespace parlour {

class StagedRows;
struct StagedRow;

/// Whether @p row is the heading of a history file, or what is left of one.
bool isHistoryHeading(const CsvRow& row);
/// Whether the file at @p path starts like a history file, or is a workbook with a sheet that does, or is too
/// large for a class list. False if it cannot be read.
bool looksLikeHistoryFile(const std::string& path);

/// A history file that has been read to its end and found sound. It is held on disk, not in memory.
class HistoryFile {
public:
    static constexpr std::uintmax_t bytesLimit = std::uintmax_t{2} << 30; ///< The largest file.

    /// Throws an Error that names the line if a row contradicts its moves or a seat is missing.
    explicit HistoryFile(const std::string& path, const Progress& progress = {},
                         const ReadOptions& options = {});
    HistoryFile(const HistoryFile&) = delete;
    HistoryFile& operator=(const HistoryFile&) = delete;
    ~HistoryFile();

    /// Its players, in the order in which they first appear. A deleted one has an erased name.
    [[nodiscard]] const std::vector<Person>& people() const { return m_people; }
    /// The name of its encoding if that had to be guessed, and otherwise empty.
    [[nodiscard]] const std::string& guessedEncoding() const { return m_guessedEncoding; }
    /// How it was read.
    [[nodiscard]] const ReadChoices& choices() const { return m_choices; }
    /// Visits its matches in the order of the file, settled.
    void forEachMatch(const std::function<void(Match&)>& visit, const Progress& progress = {});

private:
    using Columns = std::array<std::size_t, 11>;

    StagedRow readRow(const CsvRow& row, const Columns& columns, const TableReader& reader);
    [[nodiscard]] Match readMatch(std::span<const StagedRow> rows) const;

    std::unique_ptr<StagedRows> m_rows;
    std::vector<Person> m_people;
    std::map<std::string, std::int64_t> m_numberOfPerson;
    std::string m_guessedEncoding;
    ReadChoices m_choices;
};

} // namespace parlour
