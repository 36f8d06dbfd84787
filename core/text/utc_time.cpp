#include "core/text/utc_time.h"

#include <algorithm>
#include <charconv>
#include <chrono>

namespace parlour {

namespace chrono = std::chrono;

std::int64_t currentTime() {
    return chrono::floor<chrono::seconds>(chrono::system_clock::now()).time_since_epoch().count();
}

std::string formatUtc(std::int64_t seconds) {
    const chrono::sys_seconds moment{chrono::seconds(seconds)};
    const auto day = chrono::floor<chrono::days>(moment);
    const chrono::year_month_day date(day);
    const chrono::hh_mm_ss time(moment - day);
    std::string text = "0000-00-00T00:00:00Z";
    const auto put = [&text](std::size_t lastDigit, std::int64_t value) {
        for (value %= 10000; value > 0; value /= 10)
            text[lastDigit--] = static_cast<char>('0' + value % 10);
    };
    put(3, static_cast<int>(date.year()));
    put(6, static_cast<unsigned>(date.month()));
    put(9, static_cast<unsigned>(date.day()));
    put(12, time.hours().count());
    put(15, time.minutes().count());
    put(18, time.seconds().count());
    return text;
}

std::optional<std::int64_t> parseUtc(std::string_view text) {
    const auto take = [&text](std::string_view marks) {
        const bool found = !text.empty() && marks.find(text.front()) != std::string_view::npos;
        text.remove_prefix(found);
        return found;
    };
    const auto number = [&text](std::size_t mostDigits) {
        const std::size_t digits = std::min({text.find_first_not_of("0123456789"), text.size(), mostDigits});
        unsigned value = 99; // too large for any field, if there is no digit
        std::from_chars(text.data(), text.data() + digits, value);
        text.remove_prefix(digits);
        return value;
    };
    const auto after = [&](std::string_view marks) { return take(marks) ? number(2) : 99; };

    const auto year = static_cast<int>(number(4));
    const chrono::month month(after("-/."));
    const chrono::year_month_day date(chrono::year(year), month, chrono::day(after("-/.")));
    const unsigned hour = after("Tt ");
    const unsigned minute = after(":");
    const unsigned second = take(":") ? number(2) : 0;
    if (take(".,"))
        text.remove_prefix(std::min(text.find_first_not_of("0123456789"), text.size()));
    take(" ");
    int offset = 0;
    if (const bool west = take("-"); west || take("+")) {
        offset = static_cast<int>(number(2)) * 60;
        take(":");
        offset = (offset + (text.empty() ? 0 : static_cast<int>(number(2)))) * (west ? -60 : 60);
    }
    const bool zoneIsRight =
        (text.empty() || text == "Z" || text == "z" || text == "UTC") && std::abs(offset) <= 18 * 3600;
    if (year < 1970 || !date.ok() || hour > 23 || minute > 59 || second > 59 || !zoneIsRight)
        return std::nullopt;
    const std::int64_t time = chrono::sys_seconds(chrono::sys_days(date)).time_since_epoch().count() +
                              (hour * 3600 + minute * 60 + second) - offset;
    // An offset must not lead to a year that would be refused once it is written out.
    const chrono::sys_seconds end = chrono::sys_days(chrono::year(9999) / 1 / 1);
    return time >= 0 && time < end.time_since_epoch().count() ? std::optional(time) : std::nullopt;
}

} // namespace parlour
