#include "core/games/lab/lab_type.h"

#include "core/games/play.h"
#include "core/games/with_rules.h"
#include "core/lab/design_json.h"
#include "core/lab/lab_model.h"
#include "core/lab/ready_designs.h"
#include "core/text/input.h"

#include <algorithm>
#include <variant>

namespace parlour {
namespace {

using namespace lab;

/// What a match holds of its design.
struct DesignName {
    /// Reads a labSetup(), or throws an Error.
    explicit DesignName(const std::string& setup) : id(keyOfSetup(setup)), title(titleOfLabSetup(setup)) {
        const std::optional<Measure> named = measureOfId(id);
        if (!named)
            throw Error(message("Lab", "The setup must be an experiment’s ID and its title, not “%1”.")
                            .arg(setup.substr(0, 200)));
        measure = *named;
        requiredText(title, message("Lab", "The title"));
    }

    std::string id;
    std::string title;
    Measure measure;
};

/// The design behind a name, if it is a ready one, and otherwise the name.
std::variant<Design, DesignName> lookUp(const DesignName& name) {
    for (Design& design : readyDesigns()) {
        if (!design.mystery && design.id() == name.id)
            return std::move(design);
    }
    return name;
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
                          .axis = design.measure == Measure::Sequence && design.draws() == 1
                                      ? message("Lab", "What came up")
                                      : describeMeasure(design.measure, design.of),
                          .dice = "",
                          .subject = design.isVeiled() ? Subject::Guess : Subject::Experiment,
                          .observe = observer(&Recorder::resultOf),
                          .rarity = message("Lab", "1 try in %1 gives %2."),
                          .model = std::make_shared<LabModel>(recorder),
                          .shown = design.shown};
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

Experiment experimentOf(const DesignName& name) {
    const auto observe = [id = name.id](const std::string& setup, const Seat& seat) {
        return keyOfSetup(setup) == id ? std::vector{seat.score} : std::vector<std::int64_t>();
    };
    return {.title = Message::verbatim(name.title),
            .axis = message("Lab", "Result"),
            .dice = "",
            .subject = Subject::Experiment,
            .observe = observe,
            .model = std::make_shared<UnknownModel>(name.id)};
}

Message drawnText(const Seat& seat) {
    std::vector<Message> labels;
    std::ranges::transform(seat.moveLabels, std::back_inserter(labels), Message::verbatim);
    return Message::join(std::move(labels), ", ");
}

class LabRules final : public Rules {
public:
    [[nodiscard]] std::unique_ptr<Position> start(const Match& match) const override {
        const DesignName name(match.setup);
        if (match.moveCount() == 0) {
            const std::variant<Design, DesignName> known = lookUp(name);
            return known.index() == 0 ? startTrial(Recorder(std::get<Design>(known)))
                                      : fixedCourse(1, [](std::size_t) { return Turn(); });
        }
        // The design of a stored match may be on another computer, so its draws are taken as they are.
        return fixedCourse(match.moveCount(), [moves = match.seats.front().moves](std::size_t made) {
            return Turn{.choices = {moves.at(made)}};
        });
    }

    [[nodiscard]] bool hasChoices() const override { return false; }

    void settle(Match& /*match*/) const override {}

    [[nodiscard]] std::vector<Message> describe(const Match& match) const override {
        const Seat& seat = match.seats.front();
        std::vector<Message> lines{
            Message::verbatim(titleOfLabSetup(match.setup)),
            message("Lab", "%1 drew %2").arg(seat.name.display()).arg(drawnText(seat))};
        if (DesignName(match.setup).measure != Measure::Sequence)
            lines.push_back(message("Lab", "Result: %1").arg(resultOfTrial(match)));
        return lines;
    }

    [[nodiscard]] std::optional<Message> line(const Match& match) const override {
        return message("Games", "%1: %2").arg(labType().title).arg(Message::join(describe(match), ". "));
    }

    [[nodiscard]] Message scoreText(std::int64_t score) const override {
        return message("Lab", "Result: %1").arg(score);
    }

    [[nodiscard]] Message setupName(const std::string& setup) const override {
        return Message::verbatim(titleOfLabSetup(setup));
    }

    [[nodiscard]] std::optional<Design> designOf(const std::string& definition) const override {
        return parseDesign(definition);
    }

    [[nodiscard]] bool countsForRecord(const std::string& /*setup*/) const override { return false; }

    [[nodiscard]] std::vector<Experiment> experiments(const std::string& setup) const override {
        // The released callers pass a design's file and a match's name for it in the same string.
        return {std::visit([](const auto& known) { return experimentOf(known); },
                           setup.starts_with('{') ? parseDesign(setup) : lookUp(DesignName(setup)))};
    }
};

} // namespace

std::string titleOfLabSetup(std::string_view setup) {
    return std::string(setup.substr(std::min(keyOfSetup(setup).size() + 1, setup.size())));
}

void drawByHand(const Recorder& recorder, Match& match, Random& random) {
    Play play(startTrial(recorder), labType(), match);
    play.act(leaveToChance, random);
    match = play.match();
}

Message resultOfTrial(const Match& match) {
    const Seat& seat = match.seats.front();
    const Measure measure = DesignName(match.setup).measure;
    if (measure == Measure::Until && seat.score > std::ssize(seat.moves))
        return message("Lab", "never");
    return measure == Measure::Sequence ? drawnText(seat) : Message::verbatim(std::to_string(seat.score));
}

const GameType& labType() {
    static const GameType type = withRules<LabRules>({
        .id = "lab",
        .title = message("Lab", "Lab"),
        .objective = message("Lab", "To try out coins, dice, spinners and bags"),
        .rules = message(
            "Lab",
            "Choose an experiment and press Draw. Predict hides the exact odds until you compare your guess with them. Under More, the tree, the two-way table and the Venn diagram show the chance of the events that you pick below them, click in them or build. New starts your own experiment, whose steps can depend on each other. Change alters one, gives it prizes, or makes it a mystery; File saves it for others. In a mystery, draw, guess what is inside, see how well that fits, and then reveal it. What you draw by hand is kept in the history, and simulations are not."),
        .defaultSetup = labSetup(readyDesigns().front()),
        .labelsMoves = true,
        .isSingleGo = true,
    });
    return type;
}

} // namespace parlour
