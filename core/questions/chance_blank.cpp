#include "core/questions/chance_blank.h"

#include <algorithm>
#include <set>

namespace parlour::quiz {
namespace {

using namespace lab;

std::optional<mpq_class> chanceAmong(const Scenario& scenario, const std::vector<Case>& cases,
                                     const Condition& of, const std::optional<Condition>& given = {}) {
    const mpz_class whole = waysOf(cases, given ? scenario.eventOf(*given).holds : nullptr);
    const Condition both = given ? Condition::join(Condition::Form::And, {of, *given}) : of;
    if (whole == 0)
        return std::nullopt;
    return mpq_class(mpq_class(waysOf(cases, scenario.eventOf(both).holds)) / whole);
}

std::optional<mpq_class> chanceIfPutBack(const Scenario& scenario, const Condition& of,
                                         const std::optional<Condition>& given, const Progress& progress) {
    const Scenario* putBack = scenario.putBack();
    try {
        return putBack
                   ? chanceAmong(*putBack, putBack->casesFor({of, given.value_or(of)}, progress), of, given)
                   : std::nullopt;
    } catch (const Error&) { // a slip is not worth a refusal
        return std::nullopt;
    }
}

mpq_class sumOfBranches(const Recorder& recorder, const Draws& draws) {
    mpq_class sum;
    for (Draws sofar; const int number : draws) {
        sum += mpq_class(toBig(recorder.weightAfter(sofar, number))) / toBig(recorder.weightAfter(sofar));
        sofar.push_back(number);
    }
    return sum;
}

/// Dice list their totals in place of sequences, and each way for them to fall is one order.
void addSlipsOfSequences(const Scenario& scenario, const std::vector<Case>& cases, const Condition& of,
                         Blank& blank) {
    std::vector<Case> own;
    std::ranges::copy_if(cases, std::back_inserter(own), scenario.eventOf(of).holds);
    const mpz_class whole = waysOf(cases);
    std::set<mpz_class> ofOneOrder;
    for (const Case& each : own)
        ofOneOrder.insert(scenario.recorder() ? each.ways : 1);
    for (const mpz_class& ways : ofOneOrder)
        blank.slips.emplace_back(Slip::OneOrder, mpq_class(ways) / whole);
    if (scenario.recorder() && own.size() == 1)
        blank.slips.emplace_back(Slip::Added, sumOfBranches(*scenario.recorder(), own.front().draws));
    blank.slips.emplace_back(Slip::EquallyLikely,
                             mpq_class(toBig(std::ssize(own))) / toBig(std::ssize(cases)));
}

} // namespace

std::optional<Blank> chanceBlank(const Scenario& scenario, const std::vector<Case>& cases,
                                 const Condition& of, const std::optional<Condition>& given,
                                 const Progress& progress) {
    const std::optional<mpq_class> chance = chanceAmong(scenario, cases, of, given);
    if (!chance)
        return std::nullopt;
    Blank blank{*chance};
    const auto add = [&blank](Slip slip, const std::optional<mpq_class>& value) {
        if (value)
            blank.slips.emplace_back(slip, *value);
    };
    add(Slip::Complement, mpq_class(1 - *chance));
    add(Slip::PutBack, chanceIfPutBack(scenario, of, given, progress));
    if (given) {
        add(Slip::Reversed, chanceAmong(scenario, cases, *given, of));
        add(Slip::Joint, chanceAmong(scenario, cases, Condition::join(Condition::Form::And, {of, *given})));
        add(Slip::Unconditional, chanceAmong(scenario, cases, of));
    } else if (scenario.listsSequences() || !scenario.recorder()) {
        addSlipsOfSequences(scenario, cases, of, blank);
    }
    if (!given && of.form == Condition::Form::Or) {
        mpq_class sum;
        for (const Condition& part : of.parts)
            sum += chanceAmong(scenario, cases, part).value();
        add(Slip::Overlap, sum);
    }
    std::erase_if(blank.slips, [&](const auto& slip) { return slip.second == *chance; });
    return blank;
}

} // namespace parlour::quiz
