#include "core/storage/experiment_library.h"

#include "core/games/design_trial.h"
#include "core/lab/design_json.h"
#include "core/lab/ready_designs.h"
#include "core/storage/database.h"
#include "core/storage/history_store.h"
#include "core/text/input.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <numeric>
#include <regex>

namespace parlour {

using namespace lab;

namespace {

/// Rewords the events of a @p kept design for the @p same one in another language.
void translateEvents(Design& kept, const Design& same) {
    std::map<std::string, std::string> words;
    for (const auto list : {&Design::labels, &Design::tags}) {
        const std::vector<std::string> from = (kept.*list)();
        const std::vector<std::string> to = (same.*list)();
        for (std::size_t at = 0; at < std::min(from.size(), to.size()); ++at)
            words[from[at]] = to[at];
    }
    kept.changeEvents([&](Condition& event) { event.word = words[event.word]; });
}

} // namespace

std::vector<Design> ExperimentLibrary::listed(const Design& present) const {
    std::vector<Design> all = readyDesigns(m_language);
    const auto offer = [&](const Design& design) {
        const auto blank = std::ranges::find_if(all, [&](const Design& each) {
            return each.mystery == Mystery() && each.family == design.family;
        });
        if (blank != all.end() && design.isVeiled())
            *blank = design;
        else if ((design.family.empty() || &design == &present) &&
                 std::ranges::count(all, design.id(), &Design::id) == 0)
            all.push_back(design);
    };
    offer(present);
    const auto isWanted = [id = present.id()](const Design& each) {
        return (each.family.empty() || each.isVeiled()) && each.id() != id;
    };
    std::ranges::for_each(latest(isWanted), offer);
    return all;
}

std::vector<Design> ExperimentLibrary::own() const {
    return latest([](const Design& each) { return each.family.empty(); });
}

Design ExperimentLibrary::resume(const std::string& definition) const {
    const std::vector<Design> ready = readyDesigns(m_language);
    const Design design = offerOf(definition).value_or(ready.front());
    const auto translated = std::ranges::find(ready, design.id(), &Design::id);
    return withKeptEvents(translated == ready.end() ? design : *translated);
}

Design ExperimentLibrary::withKeptEvents(Design design) const {
    Query row = m_database.query("SELECT definition FROM definitions WHERE game = ? AND key = ?", m_game,
                                 design.id());
    std::optional<Design> kept = row.next() ? offerOf(row.text(0)) : std::nullopt;
    if (!kept)
        return design;
    if (!design.family.empty())
        translateEvents(*kept, design);
    for (const Condition& event : kept->events) {
        const auto isSame = [&](const Condition& own) { return own.isNamesakeOf(event); };
        const bool hasRoom = std::ssize(design.events) < Design::eventLimit &&
                             design.eventParts() + event.size() <= Design::partLimit;
        if (hasRoom && event.fits(design) && std::ranges::none_of(design.events, isSame))
            design.events.push_back(event);
    }
    if (design.questions.empty() && design.family.empty()) {
        Design asking = design;
        asking.questions = kept->questions;
        try {
            return parseDesign(writeDesign(asking));
        } catch (const Error&) { // they speak of tags that it lacks
        }
    }
    return design;
}

Design ExperimentLibrary::revise(const std::optional<Design>& before, Design edited) {
    m_database.write([&] {
        const bool isDraft =
            before && before->family.empty() && before->title == edited.title && !hasBeenTried(*before);
        if (isDraft ||
            (before && edited.mystery && !before->mystery)) // the draft of a mystery would give it away
            remove(*before);
        std::vector<std::string> taken;
        for (const Design& each : listed(edited)) {
            if (each.id() != edited.id())
                taken.push_back(each.title);
        }
        edited.title = freeTitle(edited.title, taken);
        replace(edited, Origin::Own);
    });
    return edited;
}

void ExperimentLibrary::add(const Design& design, Origin origin) {
    if (!contains(design))
        replace(design, origin);
}

void ExperimentLibrary::replace(const Design& design, Origin origin) {
    m_database.write([&] {
        if (origin == Origin::Own)
            m_database.run("DELETE FROM lesson_experiments WHERE key = ?", design.id());
        else if (!contains(design))
            m_database.run("INSERT OR IGNORE INTO lesson_experiments VALUES (?)", design.id());
        HistoryStore(m_database).define(m_game, labSetup(design), writeDesign(design));
    });
}

void ExperimentLibrary::remove(const Design& design) {
    HistoryStore(m_database).undefine(m_game, labSetup(design));
}

bool ExperimentLibrary::hasBeenTried(const Design& design) const {
    // Player by player, so that the index serves. A setup starts with the ID and a space.
    return m_database.integer("SELECT 1 FROM players CROSS JOIN history ON player = players.id "
                              "WHERE game = ? AND setup BETWEEN ? AND ? LIMIT 1",
                              m_game, design.id(), design.id() + '!') != 0;
}

bool ExperimentLibrary::contains(const Design& design) const {
    return m_database.integer("SELECT 1 FROM definitions WHERE game = ? AND key = ?", m_game, design.id()) !=
           0;
}

std::optional<Design> ExperimentLibrary::offerOf(const std::string& definition) const {
    std::optional<Design> design;
    try {
        design = parseDesign(definition);
    } catch (const Error&) { // a later version has written it
        return std::nullopt;
    }
    const bool isSecret =
        design->isVeiled() &&
        m_database.integer("SELECT 1 FROM lesson_experiments WHERE key = ?", design->id()) != 0;
    return isSecret ? std::nullopt : design;
}

std::vector<Design> ExperimentLibrary::latest(const std::function<bool(const Design&)>& isWanted) const {
    constexpr std::size_t most = 20;
    std::vector<Design> designs;
    for (Query row = m_database.query("SELECT definition FROM definitions WHERE game = ? ORDER BY rowid DESC",
                                      m_game);
         designs.size() < most && row.next();) {
        if (const std::optional<Design> design = offerOf(row.text(0)); design && isWanted(*design))
            designs.push_back(*design);
    }
    return designs;
}

std::string freeTitle(const std::string& title, const std::vector<std::string>& taken) {
    static const std::regex numbered(" \\([0-9]+\\)$");
    constexpr std::size_t roomForNumber = 6;
    std::vector<std::string> letters = characters(std::regex_replace(title, numbered, ""));
    letters.resize(std::min(letters.size(), nameLimit - roomForNumber));
    const std::string stem = std::accumulate(letters.begin(), letters.end(), std::string());
    std::string free = title;
    for (int number = 2; std::ranges::count(taken, free) > 0; ++number)
        free = stem + " (" + std::to_string(number) + ')';
    return free;
}

} // namespace parlour
