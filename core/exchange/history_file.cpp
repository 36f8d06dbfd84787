#include "core/exchange/history_file.h"

#include "core/exchange/class_words.h"
#include "core/exchange/exports.h"
#include "core/formats/input_file.h"
#include "core/games/move_codec.h"
#include "core/games/outside_match.h"
#include "core/games/play.h"
#include "core/storage/staged_rows.h"
#include "core/text/input.h"

#include <algorithm>

namespace parlour {
namespace {

/// In the order of historyColumns.
enum Field {
    MatchId,
    FinishedAt,
    GameId,
    SeatNumber,
    PlayerId,
    GivenName,
    FamilyName,
    OutcomeId,
    Score,
    Setup,
    Moves
};

std::size_t findColumn(const CsvRow& heading, Field column) {
    const std::vector<std::string> wanted = wordsOf(historyColumns[column]);
    const auto found = std::find_if(heading.cells.begin(), heading.cells.end(),
                                    [&](const std::string& cell) { return wordsOf(cell) == wanted; });
    return static_cast<std::size_t>(found - heading.cells.begin());
}

bool skipToHeading(TableReader& reader, CsvRow& row) {
    for (int skipped = 0; skipped < TableReader::rowsBeforeHeading && reader.next(row); ++skipped) {
        if (isHistoryHeading(row))
            return true;
    }
    return false;
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& byte : result)
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    return result;
}

Error badCell(Field column, std::string_view cell, const Message& expected) {
    return Error(message("Import", "The column %1 holds “%2”, where it needs %3.")
                     .arg(historyColumns[column])
                     .arg(cell.substr(0, 200))
                     .arg(expected));
}

std::string readId(Field column, std::string_view cell) {
    std::string id = lowered(cell);
    if (!isId(id))
        throw badCell(column, cell, message("Import", "a UUID"));
    return id;
}

std::int64_t readNumber(Field column, std::string_view cell) {
    const std::optional<std::int64_t> number = parseFormattedInteger(cell);
    if (!number)
        throw badCell(column, cell, message("Import", "a whole number"));
    return *number;
}

Outcome readOutcome(std::string_view cell) {
    for (const Outcome outcome : {Outcome::None, Outcome::Win, Outcome::Tie, Outcome::Loss}) {
        if (outcomeId(outcome) == lowered(cell))
            return outcome;
    }
    throw badCell(OutcomeId, cell, message("Import", "“win”, “loss”, “tie” or nothing"));
}

/// Runs @p read, and adds the line to any refusal.
template <class Read>
auto atLine(std::int64_t line, Read read) {
    try {
        return read();
    } catch (const Error& error) {
        throw errorAtLine(line, error.reason());
    }
}

} // namespace

bool isHistoryHeading(const CsvRow& row) {
    return findColumn(row, MatchId) < row.cells.size();
}

bool looksLikeHistoryFile(const std::string& path) {
    // The heading is plain, so if the file's own encoding is unclear then any will do.
    for (const char* encoding : {"", "ISO-8859-1"}) {
        try {
            InputFile file(path);
            if (file.size > Workbook::bytesLimit)
                return true; // no class list is as large
            TableReader reader(file.stream, {encoding}, isHistoryHeading);
            CsvRow heading;
            return skipToHeading(reader, heading);
        } catch (const Error&) {
            continue;
        }
    }
    return false;
}

HistoryFile::HistoryFile(const std::string& path, const Progress& progress, const ReadOptions& options)
    : m_rows(std::make_unique<StagedRows>(progress.stop)) {
    InputFile file(path);
    if (file.size > bytesLimit)
        throw Error(message("Import", "A history file can have at most 2 GB."));
    TableReader reader(file.stream, options, isHistoryHeading, progress);
    m_choices = reader.choices();
    m_guessedEncoding = options.encoding.empty() ? m_choices.encoding : "";
    CsvRow heading;
    if (!skipToHeading(reader, heading))
        throw Error(message(
            "Import",
            "This is not a history file: it has no match_id heading. Export the history from Parlour as a workbook or as CSV."));
    Columns columns{};
    for (std::size_t column = 0; column < columns.size(); ++column) {
        columns[column] = findColumn(heading, static_cast<Field>(column));
        if (columns[column] == heading.cells.size())
            throw errorAtLine(heading.line,
                              message("Import", "The column %1 is missing.").arg(historyColumns[column]));
    }
    for (CsvRow row; reader.next(row);) {
        if (row.line % 1024 == 0)
            progress.report(0.5 * static_cast<double>(file.stream.tellg()) /
                            static_cast<double>(file.size + 1));
        if (!row.cell(columns[MatchId])
                 .ends_with(heading.cells[columns[MatchId]])) // joined files repeat the heading
            m_rows->add(atLine(row.line, [&] { return readRow(row, columns, reader); }));
    }
    forEachMatch([](Match&) {}, progress.part(0.5, 1));
}

HistoryFile::~HistoryFile() = default;

void HistoryFile::forEachMatch(const std::function<void(Match&)>& visit, const Progress& progress) {
    const auto read = [&](std::span<const StagedRow> rows) {
        Match match = readMatch(rows);
        visit(match);
    };
    m_rows->forEachMatch(read, progress);
}

StagedRow HistoryFile::readRow(const CsvRow& row, const Columns& columns, const TableReader& reader) {
    const auto cell = [&](Field column) { return row.cell(columns[column]); };
    const std::string matchId = readId(MatchId, cell(MatchId));
    const std::optional<std::int64_t> time = reader.timeOf(cell(FinishedAt));
    if (!time)
        throw badCell(FinishedAt, cell(FinishedAt),
                      message("Import", "a time with the year first, such as 2026-03-01T09:30:00Z"));
    const auto [person, isNew] =
        m_numberOfPerson.try_emplace(readId(PlayerId, cell(PlayerId)), std::ssize(m_people));
    if (isNew) {
        const Name name{std::string(cell(GivenName)), std::string(cell(FamilyName))};
        const bool isDeleted = name == Name() || name == Name(Name().display().render(), "");
        m_people.push_back({person->first, isDeleted ? Name() : name.checked()});
    }
    const GameType& type = gameType(lowered(cell(GameId)));
    // A spreadsheet may have turned a setup that is a number into "3.00".
    std::string setup(cell(Setup));
    if (setup.find('.') != std::string::npos && parseFormattedInteger(setup))
        setup = std::to_string(*parseFormattedInteger(setup));
    return {row.line,
            matchId,
            *time,
            type.id,
            readNumber(SeatNumber, cell(SeatNumber)),
            person->second,
            readOutcome(cell(OutcomeId)),
            readNumber(Score, cell(Score)),
            setup,
            type.labelsMoves ? checkedText(cell(Moves), Message::verbatim("moves"), CsvReader::rowLimit)
                             : lowered(cell(Moves))};
}

Match HistoryFile::readMatch(std::span<const StagedRow> rows) const {
    const StagedRow& first = rows.front();
    const GameType& type = gameType(first.game);
    Match match{first.matchId, first.game, first.setup, {}, first.finishedAt};
    const auto seatMissing = [&] {
        return Error(message("Import", "Seat %1 of this match is missing.").arg(std::ssize(match.seats) + 1));
    };
    std::vector<Claim> claims;
    for (const StagedRow& row : rows) {
        atLine(row.line, [&] {
            if (row.game != first.game || row.setup != first.setup || row.finishedAt != first.finishedAt)
                throw Error(
                    message("Import", "Its game, setup or time differs from line %1 of the same match.")
                        .arg(first.line));
            if (row.seat <= std::ssize(match.seats) || row.seat > static_cast<std::int64_t>(type.maxSeats))
                throw Error(message("Import", "Seat %1 is taken twice, or is not a seat of this game.")
                                .arg(row.seat));
            if (row.seat > std::ssize(match.seats) + 1)
                throw seatMissing();
            match.seat(m_people[row.person].id, m_people[row.person].name);
            MoveCodec(type).readSeat(row.moves, match.seats.back());
            claims.push_back({row.score, row.outcome});
        });
    }
    if (match.seats.size() < type.minSeats)
        throw errorAtLine(first.line, seatMissing().reason());
    try {
        checkOutsideMatch(match, claims);
    } catch (const IllegalMove& error) {
        throw errorAtLine(rows[error.seat()].line, error.reason());
    }
    return match;
}

} // namespace parlour
