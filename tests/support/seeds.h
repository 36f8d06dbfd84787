#pragma once

#include "core/chance/random.h"

#include <QTest>

namespace parlour::test {

/// Tries a property on the same hundred seeds each time, and names the first for which it fails.
inline void forEverySeed(const std::function<void(std::uint64_t seed)>& property) {
    Random seeds(1);
    for (int attempt = 0; attempt < 100; ++attempt) {
        const std::uint64_t seed = seeds.next();
        property(seed);
        if (QTest::currentTestFailed()) {
            qInfo("The seed was %llu", static_cast<unsigned long long>(seed));
            return;
        }
    }
}

} // namespace parlour::test
