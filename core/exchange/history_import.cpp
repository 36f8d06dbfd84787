#include "core/exchange/history_import.h"

#include "core/chance/random.h"
#include "core/exchange/history_file.h"
#include "core/formats/input_file.h"
#include "core/players/computer.h"
#include "core/players/near_names.h"
#include "core/storage/class_store.h"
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
    Matcher(Database& database, const std::vector<Person>& people, const HistorySource& source)
        : m_players(database), m_className(ClassStore(database).spelling(source.className)) {
        for (const Person& person : people)
            m_plans[person.id] = {{.name = person.name, .fileId = person.id}, skillOf(person.id).has_value()};
        for (const auto& [fileId, chosen] : source.identities) {
            if (const auto plan = m_plans.find(fileId); plan != m_plans.end()) {
                plan->second.isSettled = !m_players.identify(chosen);
                claim(fileId, m_players.identify(chosen).value_or(""), Found::Chosen);
            }
        }
        // A player's own ID comes before an alias, and an alias before a name.
        for (const bool ownIdsOnly : {true, false}) {
            for (const Person& person : people) {
                const std::optional<std::string> id = m_players.identify(person.id);
                if (id && (*id == person.id) == ownIdsOnly)
                    claim(person.id, *id, Found::ById);
            }
        }
        matchNames(people);
    }

    /// The ID here of the player who has @p fileId in the file.
    const std::string& localId(const std::string& fileId, std::vector<ImportedPlayer>& used) {
        Plan& plan = m_plans.at(fileId);
        if (!std::exchange(plan.isStored, true)) {
            used.push_back(plan.player);
            plan.localId = plan.player.found == Found::Added ? add(plan.player) : plan.player.knownId;
            if (plan.localId != fileId)
                m_players.addAlias(fileId, plan.localId);
        }
        return plan.localId.empty() ? plan.player.fileId : plan.localId;
    }

private:
    struct Plan {
        ImportedPlayer player;
        bool isStored = false;  // a computer needs no storing, and is never matched to anybody
        bool isSettled = false; // so that nothing else is tried
        std::string localId = {};
    };

    void claim(const std::string& fileId, const std::string& knownId, Found how) {
        Plan& plan = m_plans.at(fileId);
        if (plan.isStored || plan.isSettled || !m_claimed.insert(knownId).second)
            return;
        plan.isSettled = true;
        plan.player.found = how;
        plan.player.knownId = knownId;
    }

    void matchNames(const std::vector<Person>& people) {
        const std::vector<Player> roster = m_players.all();
        std::multimap<std::string, std::string> idsByName;
        for (const Player& player : roster) {
            if (!player.getName().isStarter() &&
                (m_className.empty() || player.getClassName() == m_className))
                idsByName.emplace(player.getName().key(), player.getId());
        }
        for (const Person& person : people) {
            const std::string key = person.name.key();
            if (!person.name.isStarter() && idsByName.count(key) == 1)
                claim(person.id, idsByName.find(key)->second, Found::ByName);
        }
        std::optional<NearNames> near;
        const auto isFree = [this](const Player& each) { return !m_claimed.contains(each.getId()); };
        for (auto& entry : m_plans) {
            Plan& plan = entry.second;
            if (plan.isStored || plan.isSettled)
                continue;
            if (const Player* meant =
                    (near ? *near : near.emplace(roster)).find(plan.player.name, m_className, isFree))
                plan.player.nearId = meant->getId();
        }
    }

    std::string add(const ImportedPlayer& person) {
        // The file's ID may be that of somebody here whom the user has taken for another.
        std::string id = m_players.identify(person.fileId) == person.fileId ? newId() : person.fileId;
        Player player(person.name, "");
        player.setId(id);
        player.setClassName(person.name.isStarter() ? "" : m_className);
        if (person.name.isErased())
            m_players.addDeleted(id);
        else
            m_players.add(player);
        return id;
    }

    PlayerStore m_players;
    std::string m_className;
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
        Matcher matcher(database, file->people(), source);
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
