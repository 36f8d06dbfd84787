#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>

/// Of one run.
inline double milliseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Of fifteen.
inline double medianMilliseconds(const std::function<void()>& work) {
    std::array<double, 15> times{};
    std::ranges::generate(times, [&] { return milliseconds(work); });
    std::ranges::sort(times);
    return times[times.size() / 2];
}
