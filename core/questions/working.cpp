#include "core/questions/working.h"

#include <algorithm>

namespace parlour::quiz {
namespace {

using namespace lab;

Message labelled(const Message& label, const Message& line) {
    return message("Games", "%1: %2").arg(label).arg(line);
}

/// Joins some @p steps by "=", leaving out one that says nothing new.
Message equation(const std::vector<Message>& steps) {
    Message all = steps.front();
    for (std::size_t at = 1; at < steps.size(); ++at) {
        if (const std::string text = steps[at].render(); text != steps[at - 1].render())
            all = Message::join({all, steps[at]}, text.starts_with("≈") ? " " : " = ");
    }
    return all;
}

/// Writes the working of the events of one question.
class Worker {
public:
    Worker(const Scenario& scenario, const std::vector<Case>& cases, const Condition& all)
        : m_scenario(scenario), m_cases(cases), m_whole(waysOf(cases)), m_writer{scenario.design().shown} {
        if (scenario.listsSequences() && scenario.design().draws() > 1)
            m_tree = Tree::of(*scenario.recorder(), cases, all.words());
    }

    /// Adds the lines for an @p event, and gives its chance as the last of them has it.
    Message add(const Condition& event, const Message& name) {
        const Test happens = m_scenario.eventOf(event).holds;
        const mpz_class ways = waysOf(m_cases, happens);
        std::vector<Message> steps;
        if (const std::optional<Message> sum = addPaths(happens))
            steps.push_back(*sum);
        else if (const std::optional<Message> rest = ways > 0 ? addPaths(std::not_fn(happens)) : std::nullopt)
            steps.push_back(Message::join({Message::verbatim("1 − ("), *rest, Message::verbatim(")")}, ""));
        else if (event.form == Condition::Form::Or && event.parts.size() == 2)
            steps.push_back(additionRule(event));
        else if (event.form == Condition::Form::Not)
            steps.push_back(
                Message::join({Message::verbatim("1"), m_writer.write(m_whole - ways, m_whole)}, " − "));
        else if (m_whole <= 10'000 && m_writer.style == ChanceStyle::Fraction)
            lines.push_back(message("Questions", "Of %1 equally likely ways, this many fit: %2.")
                                .arg(m_whole.get_str())
                                .arg(ways.get_str()));
        steps.push_back(m_writer.write(ways, m_whole));
        steps.push_back(Blank().write(mpq_class(ways) / m_whole, m_writer.style));
        lines.push_back(labelled(name, equation(steps)));
        return steps.back();
    }

    std::vector<Message> lines;

private:
    /// A line for each path through the tree that passes a @p test, and their sum; nothing if they are many.
    std::optional<Message> addPaths(const Test& test) {
        constexpr std::size_t mostPaths = 4;
        if (!m_tree)
            return std::nullopt;
        std::vector<Message> paths;
        std::vector<Message> terms;
        for (const std::size_t leaf : m_tree->leaves) {
            const std::vector<std::size_t>& own = m_tree->nodes[leaf].cases;
            const auto passing =
                std::ranges::count_if(own, [&](std::size_t each) { return test(m_cases[each]); });
            if (passing == 0)
                continue;
            if (passing < std::ssize(own) || paths.size() == mostPaths)
                return std::nullopt;
            const auto [top, bottom] = m_tree->productTo(leaf);
            paths.push_back(labelled(pathTo(*m_tree, leaf), productTo(*m_tree, leaf, m_writer.style)));
            terms.push_back(m_writer.write(top, bottom));
        }
        for (const Message& path : paths) {
            if (std::ranges::none_of(lines,
                                     [&](const Message& line) { return line.render() == path.render(); }))
                lines.push_back(path);
        }
        return terms.empty() ? std::nullopt : std::optional(Message::join(std::move(terms), " + "));
    }

    [[nodiscard]] Message additionRule(const Condition& either) const {
        const auto chanceOf = [this](const Condition& event) {
            return m_writer.write(waysOf(m_cases, m_scenario.eventOf(event).holds), m_whole);
        };
        const Condition both = Condition::join(Condition::Form::And, either.parts);
        const Message sum = Message::join({chanceOf(either.parts[0]), chanceOf(either.parts[1])}, " + ");
        return waysOf(m_cases, m_scenario.eventOf(both).holds) == 0
                   ? sum
                   : Message::join({sum, chanceOf(both)}, " − ");
    }

    const Scenario& m_scenario;
    const std::vector<Case>& m_cases;
    mpz_class m_whole;
    ChanceWriter m_writer;
    std::optional<Tree> m_tree;
};

} // namespace

Message pathTo(const Tree& tree, std::size_t node) {
    std::vector<Message> labels;
    for (auto at = static_cast<int>(node); at >= 0; at = tree.nodes[at].parent)
        labels.insert(labels.begin(), tree.nodes[at].label);
    return Message::join(std::move(labels), ", ");
}

Message productTo(const Tree& tree, std::size_t node, ChanceStyle style) {
    std::vector<Message> factors;
    for (auto at = static_cast<int>(node); at >= 0; at = tree.nodes[at].parent)
        factors.insert(factors.begin(),
                       ChanceWriter{style}.write(tree.nodes[at].weight, tree.nodes[at].outOf));
    const auto [top, bottom] = tree.productTo(node);
    return equation({Message::join(std::move(factors), " × "), ChanceWriter{style}.write(top, bottom)});
}

std::vector<Message> workingOfChance(const Scenario& scenario, const std::vector<Case>& cases,
                                     const Condition& of, const std::optional<Condition>& given) {
    const Condition both = given ? Condition::join(Condition::Form::And, {of, *given}) : of;
    Worker worker(scenario, cases, both);
    if (!given) {
        worker.add(of, of.describe(scenario.design()));
        return worker.lines;
    }
    const Message whole = worker.add(*given, given->describe(scenario.design()));
    const Message part = worker.add(both, both.describe(scenario.design()));
    const mpq_class chance = mpq_class(waysOf(cases, scenario.eventOf(both).holds)) /
                             waysOf(cases, scenario.eventOf(*given).holds);
    worker.lines.push_back(
        labelled(message("Questions", "Both, out of what is given"),
                 equation({Message::join({part, whole}, " ÷ "), Blank().write(chance, ChanceStyle::Fraction),
                           Blank().write(chance, scenario.design().shown)})));
    return worker.lines;
}

} // namespace parlour::quiz
