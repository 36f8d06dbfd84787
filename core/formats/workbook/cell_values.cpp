#include "core/formats/workbook/cell_values.h"

#include "core/text/utc_time.h"

#include <array>
#include <charconv>
#include <chrono>

namespace parlour {
namespace {

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

} // namespace

std::optional<std::uint32_t> storedCount(std::string_view stored) {
    return parseWhole<std::uint32_t>(stored);
}

bool storedFlag(std::string_view stored) {
    return stored == "1" || stored == "true";
}

std::string storedNumber(std::string_view stored) {
    const std::optional<double> value = parseWhole<double>(stored);
    if (!value)
        return std::string(stored);
    std::array<char, 400> digits; // enough for 1e-324
    return {
        digits.data(),
        std::to_chars(digits.data(), digits.data() + digits.size(), *value, std::chars_format::fixed).ptr};
}

std::string storedDate(std::string_view stored) {
    const bool hasTime = stored.find('T') != std::string_view::npos;
    // A spreadsheet keeps a time as a fraction of a day, so 09:31 can come out as 09:30:59.9999998.
    const std::size_t point = stored.find('.');
    const bool roundsUp = point != std::string_view::npos && stored.substr(point + 1) >= "5";
    const std::optional<std::int64_t> time = parseUtc(std::string(stored).append(hasTime ? "" : "T00:00"));
    return time ? formatUtc(*time + roundsUp) : std::string(stored);
}

std::optional<std::int64_t> storedDay(std::string_view stored) {
    namespace chrono = std::chrono;
    if (stored.size() < std::string_view("1904-01-01").size())
        return std::nullopt;
    const auto field = [stored](std::size_t at, std::size_t digits) {
        return storedCount(stored.substr(at, digits)).value_or(0);
    };
    const chrono::year_month_day day(chrono::year(static_cast<int>(field(0, 4))), chrono::month(field(5, 2)),
                                     chrono::day(field(8, 2)));
    if (!day.ok())
        return std::nullopt;
    return chrono::sys_seconds(chrono::sys_days(day)).time_since_epoch().count();
}

} // namespace parlour
