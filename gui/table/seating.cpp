#include "gui/table/seating.h"

#include "core/games/rules.h"
#include "core/text/error.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/table/player_picker.h"

#include <QSettings>

#include <algorithm>

namespace parlour {
namespace {

constexpr const char* newcomerKey = "seats/newcomer";

} // namespace

Seating::Seating(const GameType& type, Roster& roster, QSettings& settings, const Match* fixed)
    : m_type(type), m_roster(roster), m_settings(settings), m_key("seats/" + toText(type.id)),
      m_chosenKey("chosen/" + toText(type.id)), m_isFixed(fixed != nullptr) {
    QStringList remembered = fixed ? QStringList() : settings.value(m_key).toStringList();
    for (std::size_t seat = 0; fixed && seat < fixed->seats.size(); ++seat)
        remembered << toText(fixed->seats[seat].playerId);
    m_count = std::clamp<std::size_t>(remembered.size(), type.minSeats, type.maxSeats);
    const std::vector<Skill> skills = computers();
    for (int seat = 0; seat < static_cast<int>(type.maxSeats); ++seat) {
        auto* picker = new PlayerPicker(
            roster, type.maxSeats == 1 ? tr("Player") : tr("Player %1").arg(seat + 1), skills);
        // A newcomer needs nobody else to play against.
        picker->choose(seat > 0 && remembered.isEmpty() && !skills.empty()
                           ? computerId(skills.front())
                           : remembered.value(seat).toStdString());
        if (fixed)
            picker->lock();
        connect(picker, &PlayerPicker::picked, this, &Seating::reseat);
        connect(picker, &PlayerPicker::added, this, &Seating::newcomerSeated);
        m_pickers.push_back(picker);
    }
    // Somebody who has typed their name at one table finds it at those that they have yet to visit.
    if (remembered.isEmpty())
        picker(0)->choose(settings.value(newcomerKey).toString().toStdString());
    connect(picker(0), &PlayerPicker::added, this,
            [this] { m_settings.setValue(newcomerKey, toText(picker(0)->chosenId())); });
}

void Seating::setCount(std::size_t count) {
    for (std::size_t seat = m_count; seat < count; ++seat)
        picker(seat)->choose({});
    m_count = count;
    reseat();
}

void Seating::rotate() {
    const std::string first = picker(0)->chosenId();
    for (std::size_t seat = 0; seat < m_count && !m_isFixed; ++seat)
        picker(seat)->choose(seat + 1 < m_count ? picker(seat + 1)->chosenId() : first);
    reseat();
}

void Seating::follow(const Match& match) {
    m_count = match.seats.size();
    offerComputers();
    for (std::size_t seat = 0; seat < m_count; ++seat)
        picker(seat)->choose(match.seats[seat].playerId);
}

void Seating::seat(const std::vector<std::string>& ids) {
    m_settings.setValue(m_chosenKey, chosen());
    seatInOrder(ids);
    emit changed();
}

bool Seating::lagsBehindChosen() const {
    return !m_isFixed && m_settings.value(m_chosenKey).toStringList() != chosen();
}

void Seating::seatChosen() {
    m_settings.setValue(m_chosenKey, chosen());
    std::vector<std::string> ids = m_roster.chosen();
    if (m_type.maxSeats == 1 && std::ranges::count(ids, picker(0)->chosenId()) > 0)
        return; // they take turns in the one seat
    // Somebody who is alone keeps the computers that they had, and gets one where the game needs two.
    if (ids.size() < 2 && !computers().empty()) {
        ids.resize(1);
        for (const PlayerPicker* each : std::span(m_pickers).first(m_count)) {
            if (skillOf(each->chosenId()))
                ids.push_back(each->chosenId());
        }
        ids.resize(std::max(ids.size(), m_type.minSeats), computerId(computers().front()));
    }
    seatInOrder(ids);
}

bool Seating::offers(Skill skill) const {
    return !m_isFixed && std::ranges::count(computers(), skill) > 0;
}

QStringList Seating::chosen() const {
    QStringList ids;
    for (const std::string& id : m_roster.chosen())
        ids << toText(id);
    return ids;
}

void Seating::seatInOrder(const std::vector<std::string>& ids) {
    m_count = std::clamp(ids.size(), m_type.minSeats, m_type.maxSeats);
    offerComputers();
    for (std::size_t seat = 0; seat < m_count; ++seat)
        picker(seat)->choose(seat < ids.size() ? ids[seat] : "");
    fillEmptySeats();
}

void Seating::fillEmptySeats() {
    if (m_isFixed)
        return;
    offerComputers();
    const auto used = m_pickers.begin() + static_cast<std::ptrdiff_t>(m_count);
    // Says whether a seat was still empty.
    const auto offerSeat = [&](const Player* player) {
        const auto empty = std::find_if(m_pickers.begin(), used,
                                        [](const PlayerPicker* seat) { return seat->chosenId().empty(); });
        if (empty != used && player && std::none_of(m_pickers.begin(), used, [&](const PlayerPicker* seat) {
                return seat->chosenId() == player->getId();
            }))
            (*empty)->choose(player->getId());
        return empty != used;
    };
    for (const std::string& id : m_roster.chosen())
        offerSeat(m_roster.find(id));
    // Starters come next, so that a quick game is not put down to whichever pupil heads the alphabet.
    for (const bool starters : {true, false}) {
        for (const Player& player : m_roster.players()) {
            if (player.getName().isStarter() == starters && !offerSeat(&player))
                break;
        }
    }
    QStringList ids;
    for (auto seat = m_pickers.begin(); seat != used; ++seat) {
        if ((*seat)->chosenId().empty() && !computers().empty())
            (*seat)->choose(computerId(computers().front()));
        ids << toText((*seat)->chosenId());
    }
    if (m_settings.value(m_key).toStringList() != ids)
        m_settings.setValue(m_key, ids);
}

void Seating::seatEverybody(Match& match) const {
    for (std::size_t seat = 0; seat < m_count; ++seat) {
        if (const Player* player = picker(seat)->player()) {
            match.seat(player->getId(), player->getName());
            match.seats.back().portrait = player->getPortrait();
        } else if (const std::optional<Skill> skill = skillOf(picker(seat)->chosenId())) {
            match.seat(computerId(*skill, seat), computerName(*skill));
        } else {
            throw Error(
                message("Games", "A seat is empty. Choose a player for it, or add one with the + button."));
        }
    }
}

std::vector<Skill> Seating::computers() const {
    if (m_isFixed)
        return {Skill::Gentle};
    const Rules& rules = rulesOf(m_type);
    const bool lacksCoach = rules.hasCoach(m_type.minSeats) && !rules.hasCoach(m_count);
    std::vector<Skill> skills;
    for (const ComputerPlayer& computer : m_type.computers) {
        if (computer.act || !lacksCoach)
            skills.push_back(computer.skill);
    }
    return skills;
}

void Seating::offerComputers() {
    for (PlayerPicker* each : m_pickers)
        each->offer(computers());
}

void Seating::reseat() {
    fillEmptySeats();
    emit changed();
}

} // namespace parlour
