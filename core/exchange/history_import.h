#pragma once

#include "core/formats/table_reader.h"
#include "core/storage/history_row.h"

#include <map>

namespace parlour {

class Database;

/// Who a player of an imported file turned out to be.
struct ImportedPlayer {
    /// Whoever the user has Chosen comes first, and the rest are tried in this order.
    enum class Found { ById, ByName, Added, Chosen };

    Name name;                  ///< As the file has it.
    Found found = Found::Added; ///< How they were matched.
    std::string fileId = {};    ///< As the file has it.
    std::string knownId = {};   ///< Of the player whom they were matched to.
    std::string nearId = {};    ///< Of a player whom an added one may be meant for.
};

/// What came of one history file.
struct ImportedFile {
    std::string path;                         ///< The file.
    std::optional<Message> refusal = {};      ///< Why none of it went in.
    std::int64_t newMatches = 0;              ///< Those that were added.
    std::int64_t knownMatches = 0;            ///< Those that were skipped, by their ID.
    std::vector<ImportedPlayer> players = {}; ///< Those of the new matches.
    std::string guessedEncoding = {};         ///< Empty unless it had to be guessed.
    ReadChoices choices = {};                 ///< How it was read, even if it was refused.

    /// The refusal or the counts, as a sentence.
    [[nodiscard]] Message summary() const;
};

/// A file to import, and how to read it.
struct HistorySource {
    std::string path;         ///< The file.
    ReadOptions options = {}; ///< What the user has said of it.
    /// Whether the first of several sheets with a history will do, as in a preview.
    bool mayGuessSheet = false;
    std::string className =
        {}; ///< Unless it is empty, names are matched within this class, and new players join it.
    /// Those of whom the user has said who they are: by the file's ID, a player's, or empty for a new player.
    std::map<std::string, std::string> identities = {};
};

/// Merges each file into the history, whole or not at all; a refused file does not stop the others.
///
/// A player is matched by ID, else to the only player of that name, else added. Two IDs in one file are
/// always two players, and starters and deleted players match by ID only.
std::vector<ImportedFile> importHistories(Database& database, const std::vector<std::string>& paths,
                                          const Progress& progress = {});

/// As importHistories(), with a say in how each file is read.
std::vector<ImportedFile> importSources(Database& database, const std::vector<HistorySource>& sources,
                                        const Progress& progress = {});

/// What importHistories() would do now. It really does it and then undoes it, so the two cannot differ.
std::vector<ImportedFile> previewHistories(Database& database, const std::vector<std::string>& paths,
                                           const Progress& progress = {});

/// The new and the known matches of all the @p files together, as a sentence.
Message summarise(const std::vector<ImportedFile>& files);

} // namespace parlour
