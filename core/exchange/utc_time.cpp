#include "core/exchange/utc_time.h"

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

} // namespace parlour
