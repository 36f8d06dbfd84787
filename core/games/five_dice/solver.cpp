#include "core/games/five_dice/solver.h"

#include "core/text/error.h"

#include <atomic>
#include <bit>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace parlour::five_dice {
namespace {

/// Those with that many of the boxes @p among open. Upper totals that cannot happen are left out, and so are
/// those that Means::setEntry() fills in.
void listCards(std::uint16_t among, int openBoxes, std::vector<Prospect>& cards) {
    cards.clear();
    for (std::uint16_t open = among; open != 0; open = (open - 1) & among) {
        if (std::popcount(open) != openBoxes)
            continue;
        const Prospect card{open};
        const int lowest = card.lowestForBonus();
        const std::uint64_t uppers = card.possibleUppers().set(bonusFrom).to_ullong() >> lowest << lowest;
        for (int fifty = 0; fifty <= !card.isOpen(FiveAlike); ++fifty) {
            for (std::uint64_t rest = uppers; rest != 0; rest &= rest - 1)
                cards.push_back({open, static_cast<std::uint8_t>(std::countr_zero(rest)), fifty == 1});
        }
    }
}

/// Stands in for std::barrier, which loses wake-ups with MinGW. The last thread to arrive does the business.
class Meeting {
public:
    Meeting(int threads, std::function<void()> business)
        : m_expected(threads), m_business(std::move(business)) {}

    /// For a thread that could not be started. The caller has yet to attend.
    void excuseOne() {
        const std::scoped_lock lock(m_mutex);
        --m_expected;
    }

    void attend() {
        std::unique_lock lock(m_mutex);
        if (++m_present < m_expected) {
            m_ended.wait(lock, [this, held = m_held] { return m_held != held; });
            return;
        }
        m_business();
        m_present = 0;
        ++m_held;
        m_ended.notify_all();
    }

private:
    int m_expected;
    int m_present = 0;
    int m_held = 0;
    std::function<void()> m_business;
    std::mutex m_mutex;
    std::condition_variable m_ended;
};

} // namespace

Means::Means() : m_rows(std::size_t{2} << boxCount) {
    for (const bool hasFifty : {false, true})
        setEntry({0, bonusFrom, hasFifty}, upperBonus);
}

Kernel kernelNamed(std::string_view name) {
    std::vector<Message> names;
    for (const Kernel& kernel : kernelsHere()) {
        if (kernel.name == name)
            return kernel;
        names.push_back(Message::verbatim(std::string(kernel.name)));
    }
    throw Error(message("FiveDice", "This processor has the instructions %1, but not “%2”.")
                    .arg(Message::join(std::move(names), ", "))
                    .arg(name));
}

Means solve(const Solving& task, const Progress& progress) {
    constexpr std::size_t blockSize = 128;
    constexpr int mostThreads = 64;
    const int threads =
        std::clamp(task.threads > 0 ? task.threads : static_cast<int>(std::thread::hardware_concurrency()), 1,
                   mostThreads);
    Means means;
    // Cards with equally many open boxes are independent, so the threads share them in blocks, and meet
    // before the next lot.
    std::vector<Prospect> cards;
    std::atomic<std::size_t> next = 0;
    int openBoxes = 0;
    const auto listNextLot = [&]() noexcept {
        listCards(progress.stop.stop_requested() ? 0 : task.open, ++openBoxes, cards);
        next = 0;
    };
    listNextLot();
    Meeting meeting(threads, listNextLot);
    const auto work = [&] {
        for (; !cards.empty(); meeting.attend()) {
            for (std::size_t first = 0; (first = next.fetch_add(blockSize)) < cards.size();)
                task.kernel.solve(std::span(cards).subspan(first, std::min(blockSize, cards.size() - first)),
                                  means);
        }
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < threads; ++thread) {
        try {
            helpers.emplace_back(work);
        } catch (const std::system_error&) {
            meeting.excuseOne(); // the others do its share
        }
    }
    work();
    helpers.clear();
    progress.checkStop();
    return means;
}

} // namespace parlour::five_dice
