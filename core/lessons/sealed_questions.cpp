#include "core/lessons/sealed_questions.h"

#include "core/chance/hash.h"
#include "core/text/json_fields.h"

#include <charconv>

namespace parlour {
namespace {

constexpr std::size_t checkDigits = 8;

/// Masks @p bytes, or unmasks them.
std::string masked(std::string bytes, std::uint64_t key) {
    Random masks(key);
    for (char& byte : bytes)
        byte = static_cast<char>(byte ^ masks.below(256));
    return bytes;
}

/// It starts with a check of the rest, which also keys the mask, so that no two answers look alike.
std::string seal(const lab::SetQuestion& question, const std::string& salt) {
    const std::string secret = static_cast<char>(question.right.value_or(-1) + 1) + question.note;
    std::string sealed = markOf(hashOf(salt + secret), checkDigits);
    for (const char byte : masked(secret, hashOf(salt + sealed)))
        sealed += markOf(static_cast<unsigned char>(byte), 2);
    return sealed;
}

void unseal(const std::string& sealed, lab::SetQuestion& question, const std::string& salt) {
    std::string bytes;
    for (std::size_t at = checkDigits; at + 1 < sealed.size(); at += 2) {
        const std::array digits{sealed[at + 1], sealed[at]};
        unsigned char byte = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
        bytes += static_cast<char>(byte);
    }
    const std::string secret = masked(bytes, hashOf(salt + sealed.substr(0, checkDigits)));
    if (secret.empty() || !sealed.starts_with(markOf(hashOf(salt + secret), checkDigits)))
        throw Error(message("Lessons", "Its questions have been changed."));
    question.right = secret[0] == 0 ? std::nullopt : std::optional<std::int64_t>(secret[0] - 1);
    question.note = secret.substr(1);
}

} // namespace

nlohmann::ordered_json writeSealedQuestions(std::vector<lab::SetQuestion> questions,
                                            const std::string& lessonId) {
    std::map<std::size_t, std::string> seals;
    for (std::size_t at = 0; at < questions.size(); ++at) {
        if (questions[at].right || !questions[at].note.empty())
            seals[at] = seal(questions[at], lessonId + std::to_string(at));
        questions[at].right.reset();
        questions[at].note.clear();
    }
    nlohmann::ordered_json list = lab::writeQuestions(questions);
    for (const auto& [at, sealed] : seals)
        list[at]["sealed"] = sealed;
    return list;
}

std::vector<lab::SetQuestion> readSealedQuestions(const Json& list, const std::string& lessonId) {
    std::vector<lab::SetQuestion> questions = lab::readQuestions(list);
    for (std::size_t at = 0; at < questions.size(); ++at) {
        if (const Fields fields(list[at]); fields.has("sealed"))
            unseal(fields.text("sealed"), questions[at], lessonId + std::to_string(at));
    }
    return questions;
}

} // namespace parlour
