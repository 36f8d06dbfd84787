#include "core/games/dice/dice_game.h"

#include <algorithm>

namespace parlour {
namespace {

std::unique_ptr<Position> start(const Match& match) {
    std::vector<std::vector<Chance>> kinds;
    std::vector<std::size_t> kindOfDie;
    for (const DiceTerm& term : parseNotation(match.setup).terms) {
        kindOfDie.insert(kindOfDie.end(), term.count, kinds.size());
        kinds.push_back(evenChances(term.faces));
    }
    const std::size_t dice = kindOfDie.size();
    return fixedCourse(dice, [kinds = std::move(kinds), kindOfDie = std::move(kindOfDie)](std::size_t made) {
        return Turn{.chances = kinds[kindOfDie[made]], .isMidMove = made > 0};
    });
}

Message totalText(std::int64_t total) {
    return message("Dice", "Total: %1").arg(total);
}

Message rollText(const Match& match) {
    std::vector<Message> faces;
    for (const LandedDie& die : diceOf(match).landed())
        faces.push_back(die.kept ? Message::verbatim(std::to_string(die.face))
                                 : message("Dice", "%1 (dropped)").arg(die.face));
    return message("Dice", "%1 rolled %2: %3")
        .arg(match.seats.front().name.display())
        .arg(match.setup)
        .arg(faces.empty() ? message("Dice", "no dice") : Message::join(faces, ", "));
}

std::vector<Message> describe(const Match& match) {
    return {rollText(match), totalText(match.seats.front().score)};
}

Message line(const Match& match) {
    return message("Games", "%1: %2").arg(diceType().title).arg(Message::join(describe(match), ". "));
}

Subject subjectOf(const Notation& dice) {
    const bool isLoaded = std::ranges::any_of(
        dice.terms, [](const DiceTerm& term) { return term.keep > 0 && term.isLoaded(); });
    if (dice.diceCount() == 1)
        return isLoaded ? Subject::LoadedDie : Subject::Die;
    return isLoaded ? Subject::LoadedDice : Subject::Dice;
}

/// Every such die that was rolled counts, whatever it was rolled with.
Experiment facesOf(const DiceTerm& kind) {
    const auto observe = [sides = kind.faces](const std::string& setup, const Seat& seat) {
        std::vector<std::int64_t> faces;
        auto next = seat.moves.begin();
        for (const DiceTerm& term : parseNotation(setup).terms) {
            if (term.faces == sides)
                faces.insert(faces.end(), next, next + term.count);
            next += term.count;
        }
        return faces;
    };
    return {message("Dice", "Faces of a %1").arg(kind.usualDie()), message("Dice", "Face"), kind.die,
            kind.isLoaded() ? Subject::LoadedDie : Subject::Die, observe};
}

std::vector<Experiment> experiments(const std::string& written) {
    const Notation dice = parseNotation(written);
    const auto total = [written, usual = dice.usualText()](const std::string& setup, const Seat& seat) {
        return setup == written || parseNotation(setup).usualText() == usual ? std::vector{seat.score}
                                                                             : std::vector<std::int64_t>();
    };
    std::vector<Experiment> all{{.title = message("Dice", "Totals of %1").arg(dice.usualText()),
                                 .axis = message("Dice", "Total"),
                                 .dice = written,
                                 .subject = subjectOf(dice),
                                 .observe = total,
                                 .rarity = message("Dice", "1 roll in %1 gives a total of %2.")}};
    for (auto term = dice.terms.begin(); term != dice.terms.end(); ++term) {
        if (std::none_of(dice.terms.begin(), term,
                         [&](const DiceTerm& earlier) { return earlier.faces == term->faces; }))
            all.push_back(facesOf(*term));
    }
    return all;
}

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
    DiceExpression dice(parseNotation(match.setup));
    dice.setFaces(match.seats.front().moves);
    return dice;
}

const GameType& diceType() {
    static const GameType type{
        .id = "dice",
        .title = message("Dice", "Dice"),
        .objective = message("Dice", "To roll any dice and see their total"),
        .rules = message(
            "Dice", "Choose dice with a button, or type them: d20 is one die with 20 sides, and 3d6+2 is "
                    "three ordinary dice plus 2. 4d6kh3 keeps the highest three; kl keeps the lowest, and "
                    "dh and dl drop dice. d{1,2,3,4,5,6,6} lists the faces of a loaded die. Each "
                    "player’s dice are remembered."),
        .defaultSetup = "2d6",
        .movesEach =
            [](const std::string& setup) {
                return static_cast<std::size_t>(parseNotation(setup).diceCount());
            },
        .settle = [](Match& match) { match.seats.front().score = diceOf(match).getScore(); },
        .describe = describe,
        .scoreText = totalText,
        .experiments = experiments,
        .countsForRecord = [](const std::string&) { return false; },
        .line = line,
        .start = start,
    };
    return type;
}

} // namespace parlour
