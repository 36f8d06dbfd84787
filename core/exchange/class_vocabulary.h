#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

/// The words that class lists use in English, French, German and Spanish, by their meaning.
namespace parlour::class_vocabulary {

// Each list has a space before and after every entry, and no accents.
inline constexpr std::string_view firstNames =
    " first firstname firstnames fname forename forenames given givenname givennames christianname prenom prenoms "
    "vorname vornamen rufname nombres nombrepila primernombre firstmiddle firstm firstmi ";
inline constexpr std::string_view lastNames =
    " last lastname lastnames lname surname surnames family familyname nomfamille nomusage nachname familienname "
    "zuname langname longname apellido apellidos ";
inline constexpr std::string_view splitLastNames =
    " primerapellido segundoapellido apellido1 apellido2 apellidopaterno apellidomaterno "
    "apellidospaterno apellidosmaterno apellidosprimero apellidossegundo appaterno apmaterno "
    "1apellido 2apellido 1erapellido 2oapellido 2doapellido apellido1o apellido2o ";
inline constexpr std::string_view plainNames = " name names nom noms nombre namen ";
inline constexpr std::string_view fullNames =
    " fullname displayname nomcomplet vollstandigername vollername nombrecompleto vornachname ";
inline constexpr std::string_view tags = " gamertag tag ";
inline constexpr std::string_view pupils =
    " student students pupil pupils player players learner child participant attendee eleve eleves "
    "etudiant schuler schulerin schulerinnen schulers schueler alumno alumna alumnos estudiante ";
inline constexpr std::string_view fillers = " s a in of the and legal de d l du et des der und del la y ";
inline constexpr std::string_view otherHeadings =
    " email mail courriel correo id no nr class classe klasse clase grade gender dob ";
inline constexpr std::string_view classHeadings =
    " class classname form formgroup tutorgroup reggroup registrationgroup group homeroom klasse klassenname gruppe "
    "lerngruppe kurs classe groupe division clase grupo curso ";
inline constexpr std::string_view titles =
    " class classe klasse clase year form group groupe gruppe grupo curso register roster list liste lista klassenliste "
    "period page seite pagina total totals totale gesamt summe printed exported generated ";
inline constexpr std::string_view figures =
    " date due points point possible max maximum min minimum average averages avg mean median sum count overall score "
    "scores marks highest lowest std dev out weight weighting category topic test manual posting read only end moyenne bareme coefficient note "
    "datum punkte maximale durchschnitt mittelwert anzahl fecha puntos posibles promedio media nota ";
inline constexpr std::string_view groups =
    " boys girls male males female females combined number garcons filles jungen madchen mannlich weiblich "
    "chicos chicas hombres mujeres alumnas estudiantes varones absent absents absences presents ";
// Nobody is called any of these, so one is enough to make a row a total.
inline constexpr std::string_view sums =
    " total totals totale totaux totales subtotal gesamt insgesamt gesamtzahl zwischensumme anzahl effectif average "
    "moyenne durchschnitt mittelwert promedio ";
inline constexpr std::string_view otherPeople =
    " parent parents guardian guardians carer mother father mum mom dad teacher tutor advisor mentor buddy doctor "
    "contact emergency resp responsable responsables apoderado acudiente klassenlehrer "
    "representant pere mere tuteur professeur enseignant eltern mutter vater erziehungsberechtigte "
    "erziehungsberechtigter erziehungsberechtigten sorgeberechtigte lehrer lehrerin lehrkraft padre madre padres profesor ";
inline constexpr std::string_view laterNames =
    " middle other deuxieme troisieme autre autres zweiter weitere segundo 2 3 ";
inline constexpr std::string_view children = " enfant kind kindes nino nina menor ";
// "Nom de naissance" is the pupil's own, where "Bus name" is not.
inline constexpr std::string_view ownNames =
    " birth official preferred chosen second full naissance patronymique usuel officiel amtlich amtlicher oficial ";
// Words of the lists above that people are called too.
inline constexpr std::string_view alsoNames =
    " max min dev page read end marks child player schuler schueler last first given du la del ";

/// Whether @p word is in one of those lists.
inline bool isIn(std::string_view list, const std::string& word) {
    return !word.empty() && list.find(' ' + word + ' ') != std::string_view::npos;
}

/// Whether any of the @p words is.
inline bool anyIn(std::string_view list, const std::vector<std::string>& words) {
    return std::ranges::any_of(words, [list](const std::string& word) { return isIn(list, word); });
}

} // namespace parlour::class_vocabulary
