#include "core/exchange/history_import.h"

#include "core/exchange/history_file.h"
#include "core/exchange/input_file.h"
#include "core/players/computer.h"
#include "core/storage/database.h"
#include "core/storage/history_store.h"
#include "core/storage/player_store.h"

#include <utility>

namespace parlour {
namespace {

using Found = ImportedPlayer::Found;

/// Decides who each player of one file is, and stores that once they turn up in a new match.
class Matcher {
public:
    Matcher(PlayerStore players, const std::vector<Person>& people) : m_players(players) {
        for (const Person& person : people)
            m_plans[person.id] = {{person.name}, person.id, skillOf(person.id).has_value()};
        // A player's own ID comes before an alias, and an alias before a name.
        for (const bool ownIdsOnly : {true, false}) {
            for (const Person& person : people) {
                const std::optional<std::string> id = m_players.identify(person.id);
                if (id && (*id == person.id) == ownIdsOnly)
                    claim(person, *id, Found::ById);
            }
        }
        std::multimap<std::string, std::string> idsByName;
        for (const Player& player : m_players.all()) {
            if (!player.getName().isStarter())
                idsByName.emplace(player.getName().key(), player.getId());
        }
        for (const Person& person : people) {
            const std::string key = person.name.key();
            if (!person.name.isStarter() && idsByName.count(key) == 1)
                claim(person, idsByName.find(key)->second, Found::ByName);
        }
    }

    /// The ID here of the player who has @p fileId in the file.
    const std::string& localId(const std::string& fileId, std::vector<ImportedPlayer>& used) {
        Plan& plan = m_plans.at(fileId);
        if (std::exchange(plan.isStored, true))
            return plan.localId;
        used.push_back(plan.player);
        if (plan.player.found == Found::ByName) {
            m_players.addAlias(fileId, plan.localId);
        } else if (plan.player.found == Found::Added && plan.player.name.isErased()) {
            m_players.addDeleted(fileId);
        } else if (plan.player.found == Found::Added) {
            Player player(plan.player.name, "");
            player.setId(fileId);
            m_players.add(player);
        }
        return plan.localId;
    }

private:
    struct Plan {
        ImportedPlayer player;
        std::string localId;
        bool isStored = false; // a computer needs no storing, and is never matched to anybody
    };

    void claim(const Person& person, const std::string& localId, Found how) {
        Plan& plan = m_plans.at(person.id);
        if (!plan.isStored && plan.player.found == Found::Added && m_claimed.insert(localId).second)
            plan = {{person.name, how}, localId};
    }

    PlayerStore m_players;
    std::map<std::string, Plan> m_plans;
    std::set<std::string> m_claimed;
};

/// Another sheet or encoding may be all that a refused file needs.
ReadChoices choicesAfterRefusal(const HistorySource& source, const Progress& progress) {
    try {
        InputFile file(source.path);
        return file.size > HistoryFile::bytesLimit
                   ? ReadChoices()
                   : TableReader(file.stream, source.options, isHistoryHeading, progress).choices();
    } catch (const EncodingError&) {
        return {source.options.encoding.empty() ? "UTF-8" : source.options.encoding};
    } catch (const Error&) {
        return {};
    }
}

ImportedFile importFile(Database& database, const HistorySource& source, const Progress& progress) {
    ImportedFile result{source.path};
    std::optional<HistoryFile> file;
    try {
        file.emplace(source.path, progress.part(0, 0.5), source.options);
        result.choices = file->choices();
        if (!source.mayGuessSheet)
            result.choices.requireClearSheet();
    } catch (const Error& error) {
        result.refusal = error.reason();
        result.choices = choicesAfterRefusal(source, progress);
        return result;
    }
    result.guessedEncoding = file->guessedEncoding();
    database.write([&] {
        HistoryStore history(database);
        Matcher matcher(PlayerStore(database), file->people());
        const auto merge = [&](Match& match) {
            if (history.contains(match.id)) {
                ++result.knownMatches;
                return;
            }
            for (Seat& seat : match.seats)
                seat.playerId = matcher.localId(seat.playerId, result.players);
            history.add(match);
            ++result.newMatches;
        };
        file->forEachMatch(merge, progress.part(0.5, 1));
    });
    return result;
}

Message counts(std::int64_t newMatches, std::int64_t knownMatches) {
    return message("Import", "Matches: %1 new, %2 known.").arg(newMatches).arg(knownMatches);
}

} // namespace

Message ImportedFile::summary() const {
    std::vector<Message> parts{counts(newMatches, knownMatches)};
    parts.insert(parts.end(), choices.notes.begin(), choices.notes.end());
    return refusal.value_or(Message::join(std::move(parts), " "));
}

std::vector<ImportedFile> importHistories(Database& database, const std::vector<std::string>& paths,
                                          const Progress& progress) {
    std::vector<HistorySource> sources;
    sources.reserve(paths.size());
    for (const std::string& path : paths)
        sources.push_back({path});
    return importSources(database, sources, progress);
}

std::vector<ImportedFile> importSources(Database& database, const std::vector<HistorySource>& sources,
                                        const Progress& progress) {
    database.expectBulkWrites();
    std::vector<ImportedFile> files;
    const double share = 1 / static_cast<double>(sources.size() + sources.empty());
    for (const HistorySource& source : sources) {
        const double from = share * static_cast<double>(files.size());
        files.push_back(importFile(database, source, progress.part(from, from + share)));
    }
    return files;
}

std::vector<ImportedFile> previewHistories(Database& database, const std::vector<std::string>& paths,
                                           const Progress& progress) {
    std::vector<ImportedFile> files;
    database.rehearse([&] { files = importHistories(database, paths, progress); });
    return files;
}

Message summarise(const std::vector<ImportedFile>& files) {
    ImportedFile all;
    for (const ImportedFile& file : files) {
        all.newMatches += file.newMatches;
        all.knownMatches += file.knownMatches;
    }
    return all.summary();
}

} // namespace parlour
