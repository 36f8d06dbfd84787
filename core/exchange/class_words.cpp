#include "core/exchange/class_words.h"

#include "core/exchange/class_vocabulary.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <numeric>
#include <sstream>

namespace parlour {

using namespace class_vocabulary;

bool hasDigit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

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
    const auto isSum = [](const std::string& word) { // German joins its words: "Klassendurchschnitt"
        return isIn(sums, word) || word.ends_with("durchschnitt") || word.ends_with("erzahl");
    };
    const bool pointsAtAFigure = text.starts_with("<=") || text.starts_with("<-");
    const auto isAlsoAName = [&](const std::string& word) { // "Male" alone heads a block
        return isIn(alsoNames, word) || (word == "male" && words.size() > 1);
    };
    return text.starts_with('#') || text.find(':') != std::string_view::npos || words.empty() ||
           pointsAtAFigure || std::ranges::any_of(words, isSum) ||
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
