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
constexpr std::string_view groups =
    " boys girls male males female females combined number garcons filles jungen madchen mannlich weiblich "
    "chicos chicas ninos ninas hombres mujeres alumnas estudiantes ";
// Nobody is called any of these, so one is enough to make a row a total.
constexpr std::string_view sums =
    " total totals totale totaux totales subtotal gesamt insgesamt gesamtzahl zwischensumme anzahl effectif average "
    "moyenne durchschnitt mittelwert promedio ";
constexpr std::string_view otherPeople =
    " parent parents guardian guardians carer mother father teacher tutor contact emergency responsable responsables "
    "representant pere mere tuteur professeur enseignant eltern mutter vater erziehungsberechtigte "
    "erziehungsberechtigter erziehungsberechtigten sorgeberechtigte lehrer lehrerin lehrkraft padre madre padres profesor ";
constexpr std::string_view laterNames =
    " middle other deuxieme troisieme autre autres zweiter weitere segundo 2 3 ";
constexpr std::string_view namedThings =
    " user login account nick file school team course house utilisateur ecole etablissement equipe schule usuario "
    "colegio equipo ";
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

bool anyIn(std::string_view list, const std::vector<std::string>& words) {
    return std::ranges::any_of(words, [list](const std::string& word) { return isIn(list, word); });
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
    if (anyIn(otherPeople, words))
        return Heading::Other;
    if (first != words.end() && last != words.end())
        return last < first ? Heading::FamilyFirst : Heading::Full;
    if (const auto nom = placeOf(" nom noms "); first != words.end() && nom != words.end())
        return nom < first ? Heading::FamilyFirst : Heading::Full;
    if (last != words.end())
        return Heading::Last;
    if (anyIn(laterNames, words) && (first == words.end() || *first != "first"))
        return Heading::Other;
    if (first != words.end())
        return Heading::First;
    return saysName && !anyIn(namedThings, words) && !anyIn(titles, words) && !anyIn(groups, words)
               ? Heading::Plain
               : Heading::Other;
}

/// What each heading is. A qualified one counts only if it completes a first and a last name, or if nothing
/// else names the pupils.
std::vector<Heading> headingsOf(const std::vector<std::string>& texts) {
    std::vector<Heading> known(texts.size());
    std::ranges::transform(texts, known.begin(), headingOf);
    std::vector<Heading> found = known;
    const auto has = [&](Heading heading) { return std::ranges::count(found, heading) > 0; };
    const auto hasLast = [&] { return has(Heading::Last) || has(Heading::PartOfLast); };
    const auto isComplete = [&] { return has(Heading::First) + hasLast() + has(Heading::Plain) >= 2; };
    if (isComplete() || has(Heading::Full) || has(Heading::FamilyFirst))
        return known;

    std::vector<Heading> qualified(texts.size());
    std::ranges::transform(texts, qualified.begin(), qualifiedHeadingOf);
    for (const Heading missing : {Heading::First, Heading::Last, Heading::Plain}) {
        const auto at = std::ranges::find(qualified, missing);
        if (at != qualified.end() && !(missing == Heading::Last ? hasLast() : has(missing)))
            found[at - qualified.begin()] = missing;
        if (isComplete())
            return found;
    }
    for (std::size_t at = 0; at < texts.size() && std::ranges::count(known, Heading::Plain) == 0; ++at) {
        const bool isPupilsName = qualified[at] == Heading::Plain && texts.size() > 1 && // or it is a title
                                  anyIn(pupils, wordsOf(texts[at]));
        if (isPupilsName || qualified[at] == Heading::Full || qualified[at] == Heading::FamilyFirst)
            known[at] = qualified[at];
    }
    return known;
}

} // namespace

bool isNameRole(ColumnRole role) {
    return role != ColumnRole::Ignored && role != ColumnRole::Tag && role != ColumnRole::Class;
}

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

bool isSureHeading(std::string_view text) {
    const Heading heading = headingOf(text);
    return heading != Heading::Other && heading != Heading::Tag && !isLabel(text);
}

bool isQualifiedHeading(std::string_view text) {
    return qualifiedHeadingOf(text) != Heading::Other;
}

bool isVagueHeading(std::string_view text) {
    return headingOf(text) == Heading::Plain || qualifiedHeadingOf(text) == Heading::Plain;
}

bool isAboutOtherPeople(std::string_view text) {
    return anyIn(otherPeople, wordsOf(text));
}

bool isOtherHeading(std::string_view text) {
    return text.find('@') == std::string_view::npos && !hasDigit(text) && anyIn(otherHeadings, wordsOf(text));
}

bool isClassHeading(std::string_view text) {
    const std::vector<std::string> words = wordsOf(text);
    return isIn(classHeadings, std::accumulate(words.begin(), words.end(), std::string()));
}

bool isLabel(std::string_view text) {
    return std::ranges::all_of(wordsOf(text), [](const std::string& word) {
        return isIn(titles, word) || isIn(figures, word) || isIn(pupils, word) || isIn(fillers, word) ||
               isIn(groups, word) || isIn(alsoNames, word) || hasDigit(word.substr(0, 1));
    });
}

bool isNotAPupil(std::string_view text) {
    const std::vector<std::string> words = wordsOf(text);
    const bool pointsAtAFigure = text.starts_with("<=") || text.starts_with("<-");
    const auto isAlsoAName = [](const std::string& word) { return isIn(alsoNames, word); };
    return text.starts_with('#') || text.find(':') != std::string_view::npos || words.empty() ||
           pointsAtAFigure || anyIn(sums, words) ||
           (isLabel(text) && !std::ranges::all_of(words, isAlsoAName)) ||
           (hasDigit(text) && anyIn(titles, words));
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
