#include "core/chance/random.h"

#include <mutex>
#include <random>

namespace parlour {
namespace {

std::uint64_t splitMix(std::uint64_t& state) {
    std::uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

} // namespace

Random::Random(std::uint64_t seed, std::uint64_t stream) {
    std::uint64_t state = splitMix(seed) ^ stream;
    for (std::uint64_t& word : m_state)
        word = splitMix(state);
}

std::uint64_t Random::systemSeed() {
    // Not one for each thread: MinGW frees a thread's variables before it destroys them.
    static std::mutex mutex;
    static std::random_device device;
    const std::scoped_lock lock(mutex);
    return std::uint64_t{device()} << 32 | device();
}

// Lemire's method: the few products that would favour some results are drawn again.
int Random::below(int bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    WideProduct product = multiplyWide(next(), range);
    while (product.low < range && product.low < (0 - range) % range)
        product = multiplyWide(next(), range);
    return static_cast<int>(product.high);
}

bool isId(std::string_view text) {
    bool valid = text.size() == 36;
    for (std::size_t at = 0; valid && at < text.size(); ++at) {
        const char mark = text[at];
        valid = at == 8 || at == 13 || at == 18 || at == 23
                    ? mark == '-'
                    : (mark >= '0' && mark <= '9') || (mark >= 'a' && mark <= 'f');
    }
    return valid;
}

std::string newId() {
    std::string id = "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx";
    std::uint64_t bits = 0;
    int used = 0;
    for (char& digit : id) {
        if (digit != 'x' && digit != 'y')
            continue;
        bits = used++ % 16 == 0 ? Random::systemSeed() : bits >> 4;
        digit = "0123456789abcdef"[digit == 'x' ? bits % 16 : 8 + bits % 4];
    }
    return id;
}

} // namespace parlour
