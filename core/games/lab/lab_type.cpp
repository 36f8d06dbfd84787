#include "core/games/lab/lab_type.h"

#include "core/games/move_codec.h"
#include "core/lab/design_json.h"
#include "core/lab/lab_model.h"
#include "core/lab/ready_designs.h"
#include "core/text/input.h"

#include <algorithm>

namespace parlour {
namespace {

using namespace lab;

Measure measureOf(const std::string& setup) {
    const std::optional<Measure> measure = measureOfId(keyOfSetup(setup));
    if (!measure)
        throw Error(message("Lab", "The setup must be an experiment’s ID and its title, not “%1”.")
                        .arg(setup.substr(0, 200)));
    requiredText(titleOfLabSetup(setup), message("Lab", "The title"));
    return *measure;
}

std::optional<Design> readyDesignOf(const std::string& setup) {
    for (Design& design : readyDesigns()) {
        if (!design.mystery && design.id() == keyOfSetup(setup))
            return std::move(design);
    }
    return std::nullopt;
}

/// For results that were imported without their experiment.
class UnknownModel final : public ChanceModel {
public:
    explicit UnknownModel(std::string_view id) : m_id(id) {}

    [[nodiscard]] std::string id() const override { return m_id; }
    [[nodiscard]] Range range() const override { return {0, 0}; }
    [[nodiscard]] Distribution exactOdds(const Progress& /*progress*/) const override { throw whyNot(); }
    [[nodiscard]] Tally simulate(const Simulation& /*run*/, const Progress& /*progress*/) const override {
        throw whyNot();
    }
    [[nodiscard]] bool isNumeric() const override {
        return measureOfId(m_id) != Measure::Sequence && measureOfId(m_id) != Measure::Until;
    }
    [[nodiscard]] std::optional<SampleGrid> grid() const override { return std::nullopt; }

private:
    static Error whyNot() {
        return Error(message("Lab", "Open this experiment’s file in the Lab to see its odds."));
    }

    std::string m_id;
};

Experiment experimentOf(const Design& design) {
    const auto recorder = std::make_shared<const Recorder>(design);
    const auto observer = [recorder,
                           id = design.id()](std::int64_t (Recorder::*record)(std::span<const int>) const) {
        return [=](const std::string& setup, const Seat& seat) {
            const Draws draws = drawsOf(seat);
            return keyOfSetup(setup) == id && recorder->isTrial(draws)
                       ? std::vector{(*recorder.*record)(draws)}
                       : std::vector<std::int64_t>();
        };
    };
    Experiment experiment{.title = Message::verbatim(design.title),
                          .axis = describeMeasure(design.measure, design.of),
                          .dice = "",
                          .subject = design.isVeiled() ? Subject::Guess : Subject::Experiment,
                          .observe = observer(&Recorder::resultOf),
                          .rarity = message("Lab", "1 try in %1 gives %2."),
                          .model = std::make_shared<LabModel>(recorder)};
    if (LabModel::hasFewSequences(design)) {
        Experiment sequences = experiment;
        sequences.observe = observer(&Recorder::sequenceOf);
        sequences.model = std::make_shared<LabModel>(recorder, LabModel::Detail::Sequences);
        experiment.finer = std::make_shared<const Experiment>(std::move(sequences));
        experiment.fromFiner = [recorder](std::int64_t sequence) {
            return recorder->resultOf(recorder->drawsOf(sequence));
        };
    }
    return experiment;
}

std::vector<Experiment> experiments(const std::string& setup) {
    if (setup.starts_with('{'))
        return {experimentOf(parseDesign(setup))};
    if (const std::optional<Design> design = readyDesignOf(setup))
        return {experimentOf(*design)};
    const std::string id(keyOfSetup(setup));
    return {{.title = Message::verbatim(titleOfLabSetup(setup)),
             .axis = message("Lab", "Result"),
             .dice = "",
             .subject = Subject::Experiment,
             .observe =
                 [id](const std::string& played, const Seat& seat) {
                     return keyOfSetup(played) == id ? std::vector{seat.score} : std::vector<std::int64_t>();
                 },
             .model = std::make_shared<UnknownModel>(id)}};
}

Message scoreText(std::int64_t score) {
    return message("Lab", "Result: %1").arg(score);
}

Message drawnText(const Seat& seat) {
    std::vector<Message> labels;
    std::ranges::transform(seat.moveLabels, std::back_inserter(labels), Message::verbatim);
    return Message::join(std::move(labels), ", ");
}

std::vector<Message> describe(const Match& match) {
    const Seat& seat = match.seats.front();
    std::vector<Message> lines{Message::verbatim(titleOfLabSetup(match.setup)),
                               message("Lab", "%1 drew %2").arg(seat.name.display()).arg(drawnText(seat))};
    if (measureOf(match.setup) != Measure::Sequence)
        lines.push_back(message("Lab", "Result: %1").arg(resultOfTrial(match)));
    return lines;
}

void addDraws(const Recorder& recorder, std::span<const int> draws, Seat& seat) {
    constexpr std::size_t longestMoves = 60'000; // a row of a history file has 64 KB
    for (const int number : draws) {
        seat.moves.push_back(number + 1);
        seat.moveLabels.push_back(recorder.entry(number).label);
    }
    if (MoveCodec::writeLabelled(seat).size() > longestMoves)
        throw Error(message(
            "Lab",
            "The labels of this trial fill more than 60 KB, which is the limit. It can still be simulated."));
}

} // namespace

std::string titleOfLabSetup(std::string_view setup) {
    return std::string(setup.substr(std::min(keyOfSetup(setup).size() + 1, setup.size())));
}

std::string labSetup(const Design& design) {
    return design.id() + ' ' + design.title;
}

void drawByHand(const Recorder& recorder, Match& match, Random& random) {
    Drawer drawer(recorder.design());
    const std::span<const int> draws = drawer.draw(random);
    const auto stop = std::ranges::find_if(draws, [&](int number) { return recorder.stopsAt(number); });
    Seat& seat = match.seats.at(0);
    seat.score = recorder.resultOf(draws);
    addDraws(recorder, {draws.begin(), stop == draws.end() ? stop : stop + 1}, seat);
}

void checkDrawable(const Recorder& recorder) {
    Draws longest;
    for (std::size_t at = 0; at < recorder.design().steps.size(); ++at) {
        const Step& step = recorder.design().steps[at];
        const auto entry = std::ranges::max_element(step.entries, {}, [](const Entry& each) {
            return MoveCodec::writeLabelled(
                       {.playerId = {}, .name = {}, .moves = {1}, .moveLabels = {each.label}})
                .size();
        });
        longest.insert(longest.end(), step.draws,
                       recorder.firstOf(at) + static_cast<int>(entry - step.entries.begin()));
    }
    Seat seat;
    addDraws(recorder, longest, seat);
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

Message resultOfTrial(const Match& match) {
    const Seat& seat = match.seats.front();
    const Measure measure = measureOf(match.setup);
    if (measure == Measure::Until && seat.score > std::ssize(seat.moves))
        return message("Lab", "never");
    return measure == Measure::Sequence ? drawnText(seat) : Message::verbatim(std::to_string(seat.score));
}

const GameType& labType() {
    static const GameType type{
        .id = "lab",
        .title = message("Lab", "Lab"),
        .objective = message("Lab", "To try out coins, dice, spinners and bags"),
        .rules = message(
            "Lab",
            "Choose an experiment and press Draw. Predict hides the exact odds until you compare your guess with them. The tree, the two-way table and the Venn diagram show the chance of the events that you pick below them, or click in them. Change lets you build your own experiment, give it prizes, or make it a mystery; File saves it for others. In a mystery, draw, guess what is inside, see how well that fits, and then reveal it. What you draw by hand is kept in the history, and simulations are not."),
        .defaultSetup = labSetup(readyDesigns().front()),
        .movesEach = [](const std::string& setup) -> std::size_t {
            measureOf(setup);
            return 0;
        },
        .playMove =
            [](Match& match, Random& random) {
                drawByHand(Recorder(readyDesignOf(match.setup).value()), match, random);
            },
        .settle = [](Match&) {},
        .describe = describe,
        .scoreText = scoreText,
        .experiments = experiments,
        .countsForRecord = [](const std::string&) { return false; },
        .line =
            [](const Match& match) {
                return message("Games", "%1: %2")
                    .arg(labType().title)
                    .arg(Message::join(describe(match), ". "));
            },
        .labelsMoves = true,
    };
    return type;
}

} // namespace parlour
