#include "core/storage/experiment_library.h"

#include "core/games/design_trial.h"
#include "core/lab/design_json.h"
#include "core/lab/ready_designs.h"
#include "core/storage/database.h"
#include "core/storage/history_store.h"

#include <algorithm>

namespace parlour {

using namespace lab;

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
    return translated == ready.end() ? design : *translated;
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

} // namespace parlour
