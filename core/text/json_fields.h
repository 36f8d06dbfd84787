#pragma once

#include "core/text/input.h"
#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace parlour {

using Json = nlohmann::json; ///< A value of a .parlour file.

/// One JSON object, whose mistakes are thrown as an Error that names their key.
class Fields {
public:
    /// @p object must outlive it.
    explicit Fields(const Json& object) : m_object(object) {
        if (!object.is_object())
            throw Error(message("Lab", "A part in braces, { }, must stand where there is %1.")
                            .arg(object.type_name()));
    }

    /// A null is as good as missing.
    [[nodiscard]] bool has(const std::string& key) const {
        return m_object.contains(key) && !m_object[key].is_null();
    }

    /// A value of any kind.
    [[nodiscard]] const Json& get(const std::string& key) const {
        if (!has(key))
            throw Error(message("Lab", "“%1” is missing.").arg(key));
        return m_object[key];
    }

    /// Trimmed. A number will do.
    [[nodiscard]] std::string text(const std::string& key) const { return textOf(get(key), key); }

    /// An array, whose items are read as text() is.
    [[nodiscard]] std::vector<std::string> texts(const std::string& key) const {
        std::vector<std::string> all;
        for (const Json& item : list(key))
            all.push_back(textOf(item, key));
        return all;
    }

    /// As text(), for one that may be missing.
    [[nodiscard]] std::string textOrEmpty(const std::string& key) const { return has(key) ? text(key) : ""; }

    /// It may be written as text, or with a point.
    [[nodiscard]] std::int64_t whole(const std::string& key) const {
        constexpr double beyondEveryLimit = 1e18;
        const Json& value = get(key);
        if (value.is_number() && value.get<double>() == std::floor(value.get<double>()))
            return std::llround(std::clamp(value.get<double>(), -beyondEveryLimit, beyondEveryLimit));
        if (const auto typed = value.is_string() ? parseInteger(text(key)) : std::nullopt)
            return *typed;
        throw Error(message("Lab", "“%1” must be a whole number.").arg(key));
    }

    /// It is @p otherwise if it is missing.
    [[nodiscard]] bool flag(const std::string& key, bool otherwise) const {
        if (has(key) && !get(key).is_boolean())
            throw Error(message("Lab", "“%1” must be true or false.").arg(key));
        return has(key) ? get(key).get<bool>() : otherwise;
    }

    /// An array.
    [[nodiscard]] const Json& list(const std::string& key) const {
        if (!get(key).is_array())
            throw Error(message("Lab", "“%1” must be a list in square brackets.").arg(key));
        return get(key);
    }

    /// Which of the @p words it is, in any case.
    [[nodiscard]] std::ptrdiff_t oneOf(const std::string& key,
                                       std::span<const std::string_view> words) const {
        if (const auto found = std::ranges::find(words, toLower(text(key))); found != words.end())
            return found - words.begin();
        std::vector<Message> all;
        for (const std::string_view word : words)
            all.push_back(Message::verbatim(std::string(word)));
        throw Error(
            message("Lab", "“%1” must be one of %2.").arg(key).arg(Message::join(std::move(all), ", ")));
    }

private:
    static std::string textOf(const Json& value, const std::string& key) {
        if (!value.is_string() && !value.is_number())
            throw Error(message("Lab", "“%1” must be text in quotation marks.").arg(key));
        return value.is_string() ? trim(value.get<std::string>()) : value.dump();
    }

    const Json& m_object;
};

} // namespace parlour
