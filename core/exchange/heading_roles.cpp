// What the headings of names mean: that part of class_words.h.

#include "core/exchange/class_vocabulary.h"
#include "core/exchange/class_words.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>

namespace parlour {
namespace {

using namespace class_vocabulary;

/// A heading before the others in its row have been seen: "Name" alone can mean three things.
enum class Heading { Other, First, Last, PartOfLast, Plain, Full, FamilyFirst, Tag };

constexpr std::size_t longestHeading = 60;

Heading headingOf(std::string_view text) {
    if (text.empty() || text.size() > longestHeading)
        return Heading::Other;
    std::vector<std::string> words = wordsOf(text);
    std::erase_if(words, [](const std::string& word) { return isIn(fillers, word); });
    const bool ofPupil = std::erase_if(words, [](const std::string& word) { return isIn(pupils, word); }) > 0;
    std::string key = std::accumulate(words.begin(), words.end(), std::string());
    for (const std::string_view glued : {"student", "pupil", "schuler"})
        key.erase(0, key.starts_with(glued) ? glued.size() : 0);
    const std::array<std::pair<std::string_view, Heading>, 6> lists{{{firstNames, Heading::First},
                                                                     {lastNames, Heading::Last},
                                                                     {splitLastNames, Heading::PartOfLast},
                                                                     {plainNames, Heading::Plain},
                                                                     {fullNames, Heading::Full},
                                                                     {tags, Heading::Tag}}};
    for (const auto& [list, heading] : lists) {
        if (isIn(list, key))
            return heading;
    }
    // Both names in one heading, such as "Nom, prénom", "LastFirst" or "Name (last, first)".
    for (const std::string& both : {key, key.substr(key.starts_with("name") ? 4 : 0)}) {
        for (std::size_t split = 1; split < both.size(); ++split) {
            const auto are = [&](std::string_view left, std::string_view right) {
                return isIn(left, both.substr(0, split)) && isIn(right, both.substr(split));
            };
            if (are(lastNames, firstNames) || are(lastNames, plainNames) || are(plainNames, firstNames))
                return Heading::FamilyFirst;
            if (are(firstNames, lastNames) || are(firstNames, plainNames) || are(plainNames, lastNames))
                return Heading::Full;
        }
    }
    return ofPupil && words.empty() ? Heading::Full : Heading::Other;
}

bool isAboutPupils(std::string_view text) {
    return anyIn(pupils, wordsOf(text)) || anyIn(children, wordsOf(text));
}

/// What a heading that headingOf() does not know would be without its other words.
Heading qualifiedHeadingOf(std::string_view text) {
    if (text.size() > 2 * longestHeading || headingOf(text) != Heading::Other)
        return Heading::Other;
    const std::vector<std::string> words = wordsOf(text);
    const bool saysName = anyIn(plainNames, words);
    const auto placeOf = [&](std::string_view list) { // "Last login" and "First language" are no names
        return std::ranges::find_if(words, [&](const std::string& word) {
            return isIn(list, word) && (saysName || !isIn(" first given last family ", word));
        });
    };
    const auto first = placeOf(firstNames);
    const auto last = placeOf(lastNames);
    if (anyIn(otherPeople, words) || anyIn(titles, words))
        return Heading::Other;
    const auto family = last != words.end() ? last : placeOf(" nom noms ");
    if (first != words.end() && family != words.end()) {
        const auto isOpening = [&](std::string_view list) { return isIn(list, words.front()); };
        if (std::ranges::none_of(std::array{firstNames, lastNames, plainNames, pupils, fillers, ownNames},
                                 isOpening))
            return Heading::Other; // a sentence, such as "Sorted by surname and first name"
        return family < first ? Heading::FamilyFirst : Heading::Full;
    }
    if (last != words.end())
        return Heading::Last;
    if (anyIn(laterNames, words) && (first == words.end() || *first != "first"))
        return Heading::Other;
    if (first != words.end())
        return Heading::First;
    return saysName && (anyIn(ownNames, words) || isAboutPupils(text)) ? Heading::Plain : Heading::Other;
}

/// What each heading is. A qualified one counts only if it completes a first and a last name, or if nothing
/// else names the pupils.
std::vector<Heading> headingsOf(const std::vector<std::string>& texts) {
    std::vector<Heading> known(texts.size());
    std::ranges::transform(texts, known.begin(), headingOf);
    std::vector<Heading> found = known;
    const auto has = [&](Heading heading) { return std::ranges::count(found, heading) > 0; };
    const auto hasLast = [&] { return has(Heading::Last) || has(Heading::PartOfLast); };
    const auto isComplete = [&] {
        const auto plain = std::ranges::find(found, Heading::Plain);
        if (has(Heading::First) || plain == found.end())
            return has(Heading::First) && (hasLast() || plain != found.end());
        return hasLast() && !anyIn(" nom noms ", wordsOf(texts[plain - found.begin()])); // never a first name
    };
    if (isComplete() || has(Heading::Full) || has(Heading::FamilyFirst))
        return known;

    std::vector<Heading> qualified(texts.size());
    std::ranges::transform(texts, qualified.begin(), qualifiedHeadingOf);
    for (const Heading missing : {Heading::First, Heading::Last, Heading::Plain}) {
        std::optional<std::size_t> best;
        for (std::size_t at = 0; at < texts.size(); ++at) {
            if (qualified[at] == missing &&
                (!best || (isAboutPupils(texts[at]) && !isAboutPupils(texts[*best]))))
                best = at;
        }
        if (best && !(missing == Heading::Last ? hasLast() : has(missing)))
            found[*best] = missing;
        if (isComplete())
            return found;
    }
    for (std::size_t at = 0; at < texts.size() && std::ranges::count(known, Heading::Plain) == 0; ++at) {
        const bool isPupilsName = qualified[at] == Heading::Plain && texts.size() > 1 && // or it is a title
                                  isAboutPupils(texts[at]);
        if (isPupilsName || qualified[at] == Heading::Full || qualified[at] == Heading::FamilyFirst)
            known[at] = qualified[at];
    }
    return known;
}

} // namespace

std::vector<ColumnRole> rolesOfHeadings(const std::vector<std::string>& headings) {
    const std::vector<Heading> found = headingsOf(headings);
    const auto has = [&](Heading heading) {
        return std::find(found.begin(), found.end(), heading) != found.end();
    };
    std::vector<ColumnRole> roles(found.size());
    const auto give = [&](Heading heading, ColumnRole role) {
        if (has(heading))
            roles[std::find(found.begin(), found.end(), heading) - found.begin()] = role;
        return has(heading);
    };
    const bool hasFirst = has(Heading::First);
    const bool hasLast = has(Heading::Last) || has(Heading::PartOfLast);
    const bool hasBoth = (hasFirst && hasLast) || ((hasFirst || hasLast) && has(Heading::Plain));
    give(Heading::Tag, ColumnRole::Tag);
    if (!hasBoth && (give(Heading::FamilyFirst, ColumnRole::FamilyFirst) ||
                     give(Heading::Plain, ColumnRole::FullName) || give(Heading::Full, ColumnRole::FullName)))
        return roles;
    if (!hasFirst && !hasLast)
        return {};
    give(hasFirst ? Heading::First : Heading::Plain, ColumnRole::FirstName);
    give(hasLast ? Heading::Last : Heading::Plain, ColumnRole::LastName);
    for (std::size_t column = 0; column < found.size(); ++column) {
        if (found[column] == Heading::PartOfLast)
            roles[column] = ColumnRole::LastName;
    }
    return roles;
}

bool isNameHeading(std::string_view text) {
    return !rolesOfHeadings({std::string(text)}).empty();
}

bool isSureHeading(std::string_view text) {
    const Heading heading = headingOf(text);
    const bool hasBothNames =
        (heading == Heading::Full || heading == Heading::FamilyFirst) && !isAboutPupils(text);
    return hasBothNames || (heading != Heading::Other && heading != Heading::Tag && !isLabel(text));
}

bool isQualifiedHeading(std::string_view text) {
    return qualifiedHeadingOf(text) != Heading::Other;
}

bool isVagueHeading(std::string_view text) {
    return headingOf(text) == Heading::Plain || qualifiedHeadingOf(text) == Heading::Plain;
}

} // namespace parlour
