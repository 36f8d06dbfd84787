#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

/// Of one run.
inline double milliseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Of that many @p runs.
inline double medianMilliseconds(const std::function<void()>& work, std::size_t runs = 15) {
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] { return milliseconds(work); });
    std::ranges::sort(times);
    return times[times.size() / 2];
}
