#include "core/exchange/class_words.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <sstream>

namespace parlour {
namespace {

// Each list has a space before and after every entry, and no accents.
constexpr std::string_view firstNames =
    " first firstname firstnames fname forename forenames given givenname givennames christianname prenom prenoms "
    "vorname vornamen rufname nombres nombrepila primernombre firstmiddle firstm firstmi ";
constexpr std::string_view lastNames =
    " last lastname lastnames lname surname surnames family familyname nomfamille nomusage nachname familienname "
    "zuname langname longname apellido apellidos ";
constexpr std::string_view splitLastNames =
    " primerapellido segundoapellido apellido1 apellido2 apellidopaterno apellidomaterno ";
constexpr std::string_view plainNames = " name names nom noms nombre namen ";
constexpr std::string_view fullNames =
    " fullname displayname nomcomplet vollstandigername vollername nombrecompleto vornachname ";
constexpr std::string_view tags = " gamertag tag ";
constexpr std::string_view pupils =
    " student students pupil pupils player players learner child participant attendee eleve eleves "
    "etudiant schuler schulerin schulerinnen schulers schueler alumno alumna alumnos estudiante ";
constexpr std::string_view fillers = " s a in of the and legal de d l du et des der und del la y ";
constexpr std::string_view otherHeadings =
    " email mail courriel correo id no nr class classe klasse clase grade gender dob ";
constexpr std::string_view classHeadings =
    " class classname form formgroup tutorgroup reggroup registrationgroup group homeroom klasse klassenname gruppe "
    "lerngruppe kurs classe groupe division clase grupo curso ";
constexpr std::string_view titles =
    " class classe klasse clase year form group groupe gruppe grupo curso register roster list liste lista klassenliste "
    "period page seite pagina total totals totale gesamt summe printed exported generated ";
constexpr std::string_view figures =
    " date due points point possible max maximum min minimum average averages avg mean median sum count overall score "
    "scores marks highest lowest std dev out weight weighting category topic test manual posting read only end moyenne bareme coefficient note "
    "datum punkte maximale durchschnitt mittelwert anzahl fecha puntos posibles promedio media ";
// Words of the lists above that people are called too.
constexpr std::string_view alsoNames =
    " max min dev page read end marks child player schuler schueler last first given du la del ";

bool isIn(std::string_view list, const std::string& word) {
    return !word.empty() && list.find(' ' + word + ' ') != std::string_view::npos;
}

bool hasDigit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

/// A heading before the others in its row have been seen: "Name" alone can mean three things.
enum class Heading { Other, First, Last, PartOfLast, Plain, Full, FamilyFirst, Tag };

Heading headingOf(std::string_view text) {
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

} // namespace

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words(1);
    for (const char byte : plainWords(text)) {
        if (byte == ' ')
            words.emplace_back();
        else
            words.back() += byte;
    }
    std::erase(words, "");
    return words;
}

std::vector<ColumnRole> rolesOfHeadings(const std::vector<std::string>& headings) {
    std::vector<Heading> found;
    found.reserve(headings.size());
    for (const std::string& text : headings)
        found.push_back(text.size() <= 60 ? headingOf(text) : Heading::Other);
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

bool isOtherHeading(std::string_view text) {
    const std::vector<std::string> words = wordsOf(text);
    return text.find('@') == std::string_view::npos && !hasDigit(text) &&
           std::any_of(words.begin(), words.end(),
                       [](const std::string& word) { return isIn(otherHeadings, word); });
}

bool isClassHeading(std::string_view text) {
    const std::vector<std::string> words = wordsOf(text);
    return isIn(classHeadings, std::accumulate(words.begin(), words.end(), std::string()));
}

bool isLabel(std::string_view text) {
    return std::ranges::all_of(wordsOf(text), [](const std::string& word) {
        return isIn(titles, word) || isIn(figures, word) || isIn(pupils, word) || isIn(fillers, word) ||
               isIn(alsoNames, word) || hasDigit(word.substr(0, 1));
    });
}

bool isNotAPupil(std::string_view text) {
    const auto isTitle = [](const std::string& word) { return isIn(titles, word); };
    const auto isAlsoAName = [](const std::string& word) { return isIn(alsoNames, word); };
    return text.starts_with('#') || text.find(':') != std::string_view::npos || wordsOf(text).empty() ||
           (isLabel(text) && !std::ranges::all_of(wordsOf(text), isAlsoAName)) ||
           (hasDigit(text) && std::ranges::any_of(wordsOf(text), isTitle));
}

std::string withoutEmails(std::string_view cell) {
    std::string kept;
    std::istringstream words(collapseSpaces(cell));
    for (std::string word; std::getline(words, word, ' ');) {
        const std::size_t at = word.find('@', 1);
        kept += at != std::string::npos && word.find('.', at + 2) < word.size() - 1 ? "" : word + ' ';
    }
    return trim(kept);
}

} // namespace parlour
