// The EventPair of events.h.

#include "core/lab/events.h"
#include "core/odds/wording.h"

#include <algorithm>

namespace parlour::lab {
namespace {

Message reduced(const mpz_class& ways, const mpz_class& outOf, ChanceStyle style = ChanceStyle::Fraction) {
    const mpz_class factor = gcd(ways, outOf);
    return outOf == factor && style == ChanceStyle::Fraction
               ? Message::verbatim(mpz_class(ways / factor).get_str())
               : ChanceWriter{style}.write(ways / factor, outOf / factor);
}

/// Joins @p steps by "=", but says nothing twice, and leaves a step that is rounded its own "≈".
Message equate(const std::vector<Message>& steps) {
    Message all = steps.front();
    for (std::size_t at = 1; at < steps.size(); ++at) {
        if (const std::string text = steps[at].render(); text != steps[at - 1].render())
            all = Message::join({all, steps[at]}, text.starts_with("≈") ? " " : " = ");
    }
    return all;
}

} // namespace

EventPair::EventPair(const std::vector<Case>& cases, Event firstEvent, Event secondEvent, Question question)
    : first(std::move(firstEvent)), second(std::move(secondEvent)), m_question(question) {
    for (const Case& each : cases) {
        const bool inFirst = first.holds(each);
        const bool inSecond = second.holds(each);
        m_shares[inFirst][inSecond].ways += each.ways;
        m_shares[inFirst][inSecond].seen += each.seen;
        if (isAsked(inFirst, inSecond))
            m_terms.push_back(each.ways);
    }
}

Share EventPair::share(std::optional<bool> inFirst, std::optional<bool> inSecond) const {
    Share sum;
    for (const bool one : {false, true}) {
        for (const bool other : {false, true}) {
            if (inFirst.value_or(one) == one && inSecond.value_or(other) == other)
                sum = {sum.ways + m_shares[one][other].ways, sum.seen + m_shares[one][other].seen};
        }
    }
    return sum;
}

bool EventPair::isAsked(bool inFirst, bool inSecond) const {
    const bool one = inFirst == m_question.inFirst;
    const bool other = inSecond == m_question.inSecond;
    return m_question.joint == Joint::Alone ? one
           : m_question.joint == Joint::Or  ? one || other
                                            : one && other;
}

Share EventPair::whole() const {
    return share({}, m_question.joint == Joint::Given ? std::optional(m_question.inSecond) : std::nullopt);
}

Share EventPair::asked() const {
    const auto [joint, inFirst, inSecond] = m_question;
    if (joint != Joint::Or)
        return share(inFirst, joint == Joint::Alone ? std::nullopt : std::optional(inSecond));
    return {whole().ways - share(!inFirst, !inSecond).ways, whole().seen - share(!inFirst, !inSecond).seen};
}

Message EventPair::name() const {
    const auto nameOf = [](const Event& event, bool holds) {
        return holds ? event.name : message("Lab", "not (%1)").arg(event.name);
    };
    const std::array patterns{
        message("Lab", "The chance that %1"), message("Lab", "The chance that %1 and %2"),
        message("Lab", "The chance that %1 or %2"), message("Lab", "The chance that %1, given that %2")};
    return patterns.at(static_cast<std::size_t>(m_question.joint))
        .arg(nameOf(first, m_question.inFirst))
        .arg(nameOf(second, m_question.inSecond));
}

Message EventPair::working(const ChanceWriter& writer) const {
    constexpr std::size_t mostTerms = 4;
    if (whole().ways == 0)
        return message("Lab", "What is given can never happen.");
    const auto [joint, inFirst, inSecond] = m_question;
    const auto part = [&, all = share({}, {}).ways](const mpz_class& ways) {
        return writer.write(ways, all);
    };
    std::vector<Message> steps;
    if (joint == Joint::Or) {
        steps.push_back(Message::join(
            {Message::join({part(share(inFirst, {}).ways), part(share({}, inSecond).ways)}, " + "),
             part(share(inFirst, inSecond).ways)},
            " − "));
    } else if (joint == Joint::Given) {
        steps.push_back(Message::join({part(asked().ways), part(whole().ways)}, " ÷ "));
    } else if (m_terms.size() > 1 && m_terms.size() <= mostTerms) {
        std::vector<Message> terms;
        std::ranges::transform(m_terms, std::back_inserter(terms), part);
        steps.push_back(Message::join(std::move(terms), " + "));
    }
    const mpz_class ways = asked().ways;
    const mpz_class outOf = whole().ways;
    if (writer.trials > 0 && joint != Joint::Given) {
        steps.push_back(part(ways));
        return message("Odds", "%1 out of %2")
            .arg(equate(steps))
            .arg(Message::number(static_cast<double>(writer.trials)));
    }
    const bool isPlain = writer.trials == 0 && writer.style == ChanceStyle::Fraction;
    if (isPlain)
        steps.push_back(fractionText(ways, outOf));
    if (isPlain || joint == Joint::Given)
        steps.push_back(reduced(ways, outOf));
    steps.push_back(writer.style == ChanceStyle::Fraction ? percentText(ways, outOf)
                                                          : ChanceWriter{writer.style}.write(ways, outOf));
    return equate(steps);
}

std::string EventPair::symbols() const {
    constexpr std::array joints{"", " ∩ B", " ∪ B", " | B"};
    const auto [joint, inFirst, inSecond] = m_question;
    return std::string(inFirst ? "P(A" : "P(A′") + joints.at(static_cast<std::size_t>(joint)) +
           (inSecond || joint == Joint::Alone ? ")" : "′)");
}

Message EventPair::seen() const {
    if (whole().seen == 0)
        return {};
    return message("Lab", "Seen: %1 of %2 (%3).")
        .arg(Message::number(static_cast<double>(asked().seen)))
        .arg(Message::number(static_cast<double>(whole().seen)))
        .arg(percentText(toBig(asked().seen), toBig(whole().seen)));
}

Message EventPair::independence(ChanceStyle style) const {
    const mpz_class all = share({}, {}).ways;
    const mpz_class product = share(true, {}).ways * share({}, true).ways;
    return (product == share(true, true).ways * all
                ? message("Lab",
                          "A and B are independent: %1 × %2 = %3, and both together have just that chance.")
                : message("Lab", "A and B are not independent: %1 × %2 = %3, but both together have %4."))
        .arg(reduced(share(true, {}).ways, all, style))
        .arg(reduced(share({}, true).ways, all, style))
        .arg(reduced(product, all * all, style))
        .arg(reduced(share(true, true).ways, all, style));
}

} // namespace parlour::lab
