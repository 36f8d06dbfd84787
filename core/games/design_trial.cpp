#include "core/games/design_trial.h"

#include "core/games/move_codec.h"
#include "core/text/error.h"

#include <algorithm>

namespace parlour {
namespace {

using lab::Draws;
using lab::Recorder;

void addLabels(const Recorder& recorder, Seat& seat) {
    constexpr std::size_t longestMoves = 60'000; // a row of a history file has 64 KB
    for (const int move : seat.moves)
        seat.moveLabels.push_back(recorder.entry(move - 1).label);
    if (MoveCodec::writeLabelled(seat).size() > longestMoves)
        throw Error(message(
            "Lab",
            "The labels of this trial fill more than 60 KB, which is the limit. It can still be simulated."));
}

/// Each move is one more than the number of the entry that was drawn.
class TrialPosition final : public Position {
public:
    explicit TrialPosition(std::shared_ptr<const Recorder> recorder) : m_recorder(std::move(recorder)) {
        fillDevice(0);
    }

    [[nodiscard]] std::optional<Turn> turn() const override {
        return m_device.empty() ? std::nullopt
                                : std::optional(Turn{.chances = m_device, .isMidMove = m_drawn > 0});
    }

    void apply(int move) override {
        const std::size_t step = m_recorder->stepOf(m_drawn++);
        if (m_recorder->stopsAt(move - 1) || std::cmp_equal(m_drawn, m_recorder->design().draws()))
            m_device.clear();
        else if (m_recorder->stepOf(m_drawn) != step)
            fillDevice(m_recorder->branching().after(move - 1));
        else if (!m_recorder->design().steps[step].replaces &&
                 --std::ranges::find(m_device, move, &Chance::move)->weight == 0)
            std::erase_if(m_device, [](const Chance& each) { return each.weight == 0; });
    }

    // As a simulation draws them, so that a seed gives both the same trial.
    [[nodiscard]] std::vector<int> drawAtOnce(Random& random) const override {
        if (m_drawn > 0)
            return {};
        std::vector<int> moves;
        lab::Drawer drawer(m_recorder->design());
        for (const int number : drawer.draw(random)) {
            moves.push_back(number + 1);
            if (m_recorder->stopsAt(number))
                break;
        }
        return moves;
    }

    void record(Match& match) const override {
        Seat& seat = match.seats.at(0);
        seat.score = m_recorder->resultOf(drawsOf(seat));
        addLabels(*m_recorder, seat);
    }

    [[nodiscard]] std::unique_ptr<Position> clone() const override {
        return std::make_unique<TrialPosition>(*this);
    }

private:
    void fillDevice(std::size_t index) {
        m_device.clear();
        const lab::Branching::Branch& branch = m_recorder->branching().all()[index];
        for (int number = branch.first; number < branch.end; ++number)
            m_device.push_back({number + 1, static_cast<int>(m_recorder->entry(number).weight)});
    }

    std::shared_ptr<const Recorder> m_recorder;
    std::size_t m_drawn = 0;
    std::vector<Chance> m_device; // what the next draw can give
};

} // namespace

std::unique_ptr<Position> startTrial(const Recorder& recorder) {
    return std::make_unique<TrialPosition>(std::make_shared<const Recorder>(recorder));
}

std::string labSetup(const lab::Design& design) {
    return design.id() + ' ' + design.title;
}

void checkDrawable(const Recorder& recorder) {
    Draws longest;
    for (std::size_t at = 0; at < recorder.design().steps.size(); ++at) {
        const lab::Step& step = recorder.design().steps[at];
        const auto entry = std::ranges::max_element(step.entries, {}, [](const lab::Entry& each) {
            return MoveCodec::writeLabelled(
                       {.playerId = {}, .name = {}, .moves = {1}, .moveLabels = {each.label}})
                .size();
        });
        longest.insert(longest.end(), step.draws,
                       recorder.firstOf(at) + static_cast<int>(entry - step.entries.begin()));
    }
    Seat seat;
    for (const int number : longest)
        seat.moves.push_back(number + 1);
    addLabels(recorder, seat);
}

bool isTrialOf(const Recorder& recorder, const Seat& seat) {
    const Draws draws = drawsOf(seat);
    return recorder.isTrial(draws) && seat.score == recorder.resultOf(draws) &&
           std::ranges::equal(seat.moveLabels, draws, {}, {},
                              [&](int number) { return recorder.entry(number).label; });
}

Draws drawsOf(const Seat& seat) {
    Draws draws;
    for (const int move : seat.moves)
        draws.push_back(std::max(move, 0) - 1);
    return draws;
}

} // namespace parlour
