#include "core/games/dice/dice_game.h"

#include "core/games/with_rules.h"

#include <algorithm>

namespace parlour {
namespace {

class DicePosition final : public Position {
public:
    explicit DicePosition(const std::string& notation)
        : m_dice(std::make_shared<const Dice>(parseFormula(notation))), m_throws(m_dice->formula) {}

    [[nodiscard]] std::optional<Turn> turn() const override {
        if (!m_throws.pool())
            return std::nullopt;
        return Turn{.chances = m_dice->faces[m_throws.pool() - m_dice->formula.pools.data()],
                    .isMidMove = m_hasBegun};
    }
    void apply(int move) override {
        m_throws.add(move);
        m_hasBegun = true;
    }
    [[nodiscard]] std::unique_ptr<Position> clone() const override {
        return std::make_unique<DicePosition>(*this);
    }

private:
    struct Dice {
        explicit Dice(Formula parsed) : formula(std::move(parsed)) {
            for (const Pool& pool : formula.pools)
                faces.push_back(evenChances(pool.dice.faces));
        }

        Formula formula;
        std::vector<std::vector<Chance>> faces; // of each pool
    };

    std::shared_ptr<const Dice> m_dice;
    Throws m_throws;
    bool m_hasBegun = false;
};

Message rollText(const Match& match) {
    std::vector<Message> faces;
    for (const LandedDie& die : diceOf(match).landed())
        faces.push_back(die.kept ? Message::verbatim(std::to_string(die.face))
                                 : (die.isRerolled ? message("Dice", "%1 (rolled again)")
                                                   : message("Dice", "%1 (dropped)"))
                                       .arg(die.face));
    return message("Dice", "%1 rolled %2: %3")
        .arg(match.seats.front().name.display())
        .arg(match.setup)
        .arg(faces.empty() ? message("Dice", "no dice") : Message::join(faces, ", "));
}

Subject subjectOf(const Formula& dice) {
    const bool isLoaded = std::ranges::any_of(
        dice.pools, [](const Pool& pool) { return pool.dice.keep > 0 && pool.dice.isLoaded(); });
    if (dice.diceCount() == 1)
        return isLoaded ? Subject::LoadedDie : Subject::Die;
    return isLoaded ? Subject::LoadedDice : Subject::Dice;
}

/// Every such die that was rolled counts, whatever it was rolled with.
Experiment facesOf(const DiceTerm& kind) {
    const auto observe = [sides = kind.faces](const std::string& setup, const Seat& seat) {
        std::vector<std::int64_t> faces;
        const Formula dice = parseFormula(setup);
        Throws throws(dice);
        for (auto face = seat.moves.begin(); face != seat.moves.end() && throws.pool(); throws.add(*face++)) {
            if (throws.pool()->dice.faces == sides)
                faces.push_back(*face);
        }
        return faces;
    };
    return {message("Dice", "Faces of a %1").arg(kind.usualDie()), message("Dice", "Face"), kind.die,
            kind.isLoaded() ? Subject::LoadedDie : Subject::Die, observe};
}

class DiceRules final : public Rules {
public:
    [[nodiscard]] std::unique_ptr<Position> start(const Match& match) const override {
        return std::make_unique<DicePosition>(match.setup);
    }

    [[nodiscard]] std::size_t movesEach(const std::string& setup) const override {
        const Formula dice = parseFormula(setup);
        return dice.throwsAgain() ? 0 : dice.diceCount();
    }

    [[nodiscard]] bool hasChoices() const override { return false; }

    void settle(Match& match) const override { match.seats.front().score = diceOf(match).getScore(); }

    [[nodiscard]] std::vector<Message> describe(const Match& match) const override {
        return {rollText(match), scoreText(match.seats.front().score)};
    }

    [[nodiscard]] std::optional<Message> line(const Match& match) const override {
        return message("Games", "%1: %2").arg(diceType().title).arg(Message::join(describe(match), ". "));
    }

    [[nodiscard]] Message scoreText(std::int64_t score) const override {
        return message("Dice", "Total: %1").arg(score);
    }

    [[nodiscard]] bool countsForRecord(const std::string& /*setup*/) const override { return false; }

    [[nodiscard]] std::vector<Experiment> experiments(const std::string& written) const override {
        const Formula dice = parseFormula(written);
        const auto total = [written, usual = dice.usualText()](const std::string& setup, const Seat& seat) {
            return setup == written || parseFormula(setup).usualText() == usual ? std::vector{seat.score}
                                                                                : std::vector<std::int64_t>();
        };
        std::vector<Experiment> all{{.title = message("Dice", "Totals of %1").arg(dice.usualText()),
                                     .axis = message("Dice", "Total"),
                                     .dice = written,
                                     .subject = subjectOf(dice),
                                     .observe = total,
                                     .rarity = message("Dice", "1 roll in %1 gives a total of %2.")}};
        for (auto pool = dice.pools.begin(); pool != dice.pools.end(); ++pool) {
            if (std::none_of(dice.pools.begin(), pool,
                             [&](const Pool& earlier) { return earlier.dice.faces == pool->dice.faces; }))
                all.push_back(facesOf(pool->dice));
        }
        return all;
    }
};

} // namespace

Match rollDice(const Player& player, Random& random) {
    Rollable& dice = player.getRollable();
    dice.roll(random);
    Match match = diceType().newMatch(dice.getNotation());
    match.seat(player.getId(), player.getName());
    match.seats.front().moves = dice.getFaces();
    match.seats.front().score = dice.getScore();
    return match;
}

DiceExpression diceOf(const Match& match) {
    DiceExpression dice(parseFormula(match.setup));
    dice.setFaces(match.seats.front().moves);
    return dice;
}

const GameType& diceType() {
    static const GameType type = withRules<DiceRules>({
        .id = "dice",
        .title = message("Dice", "Dice"),
        .objective = message("Dice", "To roll any dice and see their total"),
        .rules = message(
            "Dice",
            "Choose dice with a button, or type them: d20 is one die with 20 sides, and 3d6+2 is "
            "three ordinary dice plus 2. 4d6kh3 keeps the highest three; kl keeps the lowest, and "
            "dh and dl drop dice. d{1,2,3,4,5,6,6} lists the faces of a loaded die. "
            "Multiply with *, divide with /, and use brackets, abs, min and max. d6! rolls on after a 6, d6r1 rolls 1s again, d6ro1 does so once, and 5d10>=7 counts the dice of 7 or more. Each "
            "player’s dice are remembered."),
        .defaultSetup = "2d6",
        .isSingleGo = true,
    });
    return type;
}

} // namespace parlour
