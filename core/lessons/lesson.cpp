#include "core/lessons/lesson.h"

#include "core/chance/hash.h"
#include "core/games/design_trial.h"
#include "core/games/move_codec.h"
#include "core/games/outside_match.h"
#include "core/games/play.h"
#include "core/lab/design_json.h"
#include "core/lab/ready_designs.h"
#include "core/questions/scenario.h"
#include "core/text/input.h"
#include "core/text/paths.h"
#include "core/text/utc_time.h"

#include <algorithm>
#include <array>
#include <set>

namespace parlour {
namespace {

/// Six characters that stand for some @p ids in a file's name.
std::string markOfIds(std::string_view ids) {
    return markOf(hashOf(ids), 6);
}

std::string stemOf(const Lesson& lesson) {
    return toFileName(lesson.className + ' ' + lesson.question);
}

} // namespace

void Lesson::check() const {
    requiredText(className, message("Players", "A class’s name"));
    checkPlan();
    if (std::ssize(pupils) > pupilLimit)
        throw Error(message("Lessons", "A lesson can have at most %1 pupils.").arg(pupilLimit));
    std::set<std::string> ids{id};
    for (const Player& pupil : pupils)
        ids.insert(skillOf(pupil.getId()) ? "" : pupil.getId());
    if (ids.size() != pupils.size() + 1 || !std::ranges::all_of(ids, isId))
        throw Error(message("Lessons", "Its IDs have been changed."));
}

void Lesson::checkPlan() const {
    constexpr std::size_t questionLimit = 200;
    if (checkedText(question, message("Lab", "The question"), questionLimit).empty())
        throw Error(message("Lessons", "Give the lesson a question."));
    checkedRange(trials, message("Odds", "The number of trials"), 1, trialLimit);
    const Play checksSetup(type(), newMatch({}));
    if (!questions.empty())
        lab::checkQuestions(questions, design().value_or(quiz::Scenario::standIn()));
}

void Lesson::checkPlayable() const {
    Match match = newMatch({});
    Random random(1);
    try {
        if (const std::optional<lab::Design> experiment = design()) {
            checkDrawable(lab::Recorder(*experiment));
        } else if (const auto playOut = autoplay()) {
            playOut(match, random);
            checkOutsideMatch(match, {});
        }
    } catch (const Error& error) {
        throw Error(message("Lessons", "Pupils could not play this. %1").arg(error.reason()));
    }
}

std::optional<lab::Design> Lesson::design() const {
    return rulesOf(type()).designOf(definition);
}

Lesson Lesson::unveiled() const {
    Lesson copy = *this;
    if (std::optional<lab::Design> experiment = design(); experiment && experiment->mystery) {
        experiment->mystery->isRevealed = true;
        copy.definition = lab::writeDesign(*experiment);
    }
    return copy;
}

Lesson Lesson::setFor(const std::string& newClass, Random& random) const {
    Lesson copy = *this;
    copy.id = newId();
    copy.className = newClass;
    copy.setAt = currentTime();
    copy.pupils.clear();
    if (std::optional<lab::Design> experiment = design(); experiment && experiment->mystery) {
        experiment->mystery->isRevealed = false;
        copy.definition =
            lab::writeDesign(experiment->family.empty() ? *experiment : lab::surprise(*experiment, random));
    }
    return copy;
}

std::size_t Lesson::questionsBefore() const {
    return std::ranges::find_if(questions, &lab::SetQuestion::isAfterTrials) - questions.begin();
}

bool Lesson::isTooMany(const Tally& tally) const {
    const Rules& rules = rulesOf(type());
    const bool countsRolls =
        rules.hasCoach(type().minSeats) || (rules.hasChoices() && rules.movesEach(definition) == 0);
    return tally.trials() > trials && !countsRolls;
}

Match Lesson::newMatch(const Player& pupil) const {
    const std::optional<lab::Design> experiment = design();
    Match match = type().newMatch(experiment ? labSetup(*experiment) : definition);
    match.seat(pupil.getId(), pupil.getName());
    while (match.seats.size() < type().minSeats)
        match.seat(computerId(Skill::Gentle, match.seats.size()), computerName(Skill::Gentle));
    return match;
}

std::function<void(Match&, Random&)> Lesson::autoplay() const {
    if (rulesOf(type()).hasChoices())
        return {};
    const std::optional<lab::Design> experiment = design();
    const std::shared_ptr<const Position> trial =
        experiment ? startTrial(lab::Recorder(*experiment)) : nullptr;
    return [&played = type(), trial](Match& match, Random& random) {
        Play play = trial ? Play(trial->clone(), played, match) : Play(played, match);
        while (play.turn())
            play.actAtRandom(random);
        match = play.match();
    };
}

std::string Lesson::fileName() const {
    return stemOf(*this) + ' ' + formatUtc(setAt).substr(0, 10) + ' ' + markOfIds(id) + ".parlour";
}

std::string Lesson::fileNameFor(const Player& pupil) const {
    // The pupil comes first, so that these do not bury the lesson's own file in a folder.
    return toFileName(pupil.getName().getFullName()) + " - " + stemOf(*this) + ' ' +
           markOfIds(id + pupil.getId()) + ".parlour";
}

Tally tallyOf(const Experiment& experiment, const std::vector<Match>& matches) {
    Tally tally;
    for (const Match& match : matches) {
        for (const std::int64_t result : experiment.observe(match.setup, match.seats.front()))
            tally.add(result);
    }
    return tally;
}

void HandIn::add(const Match& match) {
    trials.push_back({match.id, match.finishedAt, match.seats.at(0).score, {}});
    for (const Seat& seat : match.seats)
        trials.back().moves.push_back(MoveCodec(gameType(match.game)).writeSeat(seat));
}

bool HandIn::continues(const HandIn& earlier) const {
    return vote == earlier.vote &&
           std::ranges::mismatch(trials, earlier.trials).in2 == earlier.trials.end() &&
           std::ranges::mismatch(answers, earlier.answers).in2 == earlier.answers.end();
}

std::vector<Match> HandIn::matches(const Lesson& lesson, const Player& pupil) const {
    const auto require = [](bool isSound) {
        if (!isSound)
            throw Error(
                message("Lessons", "Its trials are not those of the lesson. The file has been changed."));
    };
    constexpr std::size_t mostAnswers = 10'000; // more than every go at every blank
    const auto isStray = [&](const quiz::Answer& answer) {
        return answer.question < 0 || answer.question >= std::ssize(lesson.questions);
    };
    if (answers.size() > mostAnswers || std::ranges::any_of(answers, isStray))
        throw Error(
            message("Lessons", "Its answers are not to this lesson’s questions. The file has been changed."));
    const Match blank = lesson.newMatch(pupil);
    const std::optional<lab::Recorder> recorder(lesson.design());
    std::set<std::string> ids;
    std::vector<Match> all;
    require(std::ssize(trials) <= lesson.trials);
    for (const Trial& trial : trials) {
        Match& match = all.emplace_back(blank);
        match.id = trial.id;
        match.finishedAt = trial.finishedAt;
        require(isId(trial.id) && ids.insert(trial.id).second && trial.moves.size() == match.seats.size());
        for (std::size_t seat = 0; seat < match.seats.size(); ++seat)
            MoveCodec(lesson.type()).readSeat(trial.moves[seat], match.seats[seat]);
        checkOutsideMatch(match, std::array{Claim{trial.score}});
        require(!recorder || isTrialOf(*recorder, match.seats.front()));
    }
    return all;
}

} // namespace parlour
