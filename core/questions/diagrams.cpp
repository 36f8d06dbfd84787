#include "core/questions/diagrams.h"

#include "core/questions/chance_blank.h"
#include "core/questions/working.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace parlour::quiz {
namespace {

using namespace lab;

/// Finds the blanks of one tree.
class TreeSolver {
public:
    TreeSolver(const Tree& tree, const Scenario& scenario) : m_tree(tree), m_scenario(scenario) {}

    /// Passes the cases that go through that @p node, or all for the root.
    [[nodiscard]] Test through(int node) const {
        std::vector<std::set<int>> entries; // of each draw
        for (; node >= 0; node = m_tree.nodes[node].parent) {
            std::set<int>& own = *entries.emplace(entries.begin());
            for (const std::size_t each : m_tree.nodes[node].cases)
                own.insert(m_scenario.listed()[each].draws[m_tree.nodes[node].draw]);
        }
        return [entries](const Case& each) {
            const auto isAmong = [](const std::set<int>& own, int number) { return own.contains(number); };
            return std::ranges::mismatch(entries, each.draws, isAmong).in1 == entries.end();
        };
    }

    /// The chance of a @p node, once a trial has got as far as the node @p from.
    [[nodiscard]] Blank between(int from, int node) const {
        const auto chanceIn = [&](const Scenario& scenario) {
            return mpq_class(mpq_class(waysOf(scenario.listed(), through(node))) /
                             waysOf(scenario.listed(), through(from)));
        };
        Blank blank{.value = chanceIn(m_scenario), .name = pathTo(m_tree, node)};
        mpq_class sum;
        mpq_class ifEven = 1;
        for (int at = node; at != from; at = m_tree.nodes[at].parent) {
            sum += mpq_class(m_tree.nodes[at].weight) / m_tree.nodes[at].outOf;
            ifEven /= toBig(std::ranges::count(m_tree.nodes, m_tree.nodes[at].parent, &Tree::Node::parent));
        }
        blank.slips = {
            {Slip::Complement, 1 - blank.value}, {Slip::Added, sum}, {Slip::EquallyLikely, ifEven}};
        if (const Scenario* putBack = m_scenario.putBack())
            blank.slips.emplace_back(Slip::PutBack, chanceIn(*putBack));
        if (from >= 0)
            blank.slips.emplace_back(Slip::Joint, mpq_class(m_tree.nodes[node].share.ways) / m_tree.all.ways);
        return blank;
    }

    [[nodiscard]] Blank branch(int node, std::int64_t trials) const {
        const Tree::Node& own = m_tree.nodes[node];
        const ChanceWriter counter{.trials = trials};
        Blank blank = between(trials > 0 ? -1 : own.parent, node).outOf(trials);
        blank.working = blank.written = ChanceWriter{m_scenario.design().shown}.write(own.weight, own.outOf);
        if (trials > 0) {
            blank.written = counter.write(own.share.ways, m_tree.all.ways);
            const Share& before = own.parent < 0 ? m_tree.all : m_tree.nodes[own.parent].share;
            blank.working = message("Questions", "%1 of %2 is %3")
                                .arg(blank.working)
                                .arg(counter.write(before.ways, m_tree.all.ways))
                                .arg(blank.written);
        }
        return blank;
    }

    [[nodiscard]] Blank path(std::size_t leaf) const {
        Blank blank = between(-1, static_cast<int>(leaf));
        blank.name = message("Questions", "Whole path: %1").arg(blank.name);
        const auto [top, bottom] = m_tree.productTo(leaf);
        blank.written = ChanceWriter{m_scenario.design().shown}.write(top, bottom);
        blank.working = productTo(m_tree, leaf, m_scenario.design().shown);
        return blank;
    }

private:
    const Tree& m_tree;
    const Scenario& m_scenario;
};

Message workingLine(const Blank& blank) {
    return message("Games", "%1: %2").arg(blank.name).arg(blank.working);
}

std::optional<Tree> treeOf(const Question& question, const Scenario& scenario) {
    // The shape of a mystery's tree would tell of its weights.
    if (!scenario.listsSequences() || scenario.design().mystery)
        return std::nullopt;
    return Tree::of(*scenario.recorder(), scenario.listed(), question.of.value_or(Condition()).words());
}

/// "1% × 90% = 0.9%", if an @p event is one path through a tree of several draws.
std::optional<Message> productOfOnlyPath(const Condition& event, const Scenario& scenario) {
    const std::optional<Tree> tree =
        scenario.design().draws() > 1 ? treeOf({.kind = Kind::Tree, .of = event}, scenario) : std::nullopt;
    if (!tree)
        return std::nullopt;
    const Test happens = scenario.eventOf(event).holds;
    const mpz_class ways = waysOf(scenario.listed(), happens);
    for (const std::size_t leaf : tree->leaves) {
        if (tree->nodes[leaf].share.ways == ways &&
            std::ranges::all_of(tree->nodes[leaf].cases,
                                [&](std::size_t each) { return happens(scenario.listed()[each]); }))
            return productTo(*tree, leaf, scenario.design().shown);
    }
    return std::nullopt;
}

} // namespace

void solveTree(Task& task) {
    const std::optional<Tree>& tree = task.tree = treeOf(task.question, *task.scenario);
    if (!tree)
        throw Error(
            task.scenario->recorder() && !task.scenario->design().mystery
                ? message("Lab", "This tree has too many branches to read.")
                : message("Questions", "Only an experiment of the Lab that is no mystery has a tree."));
    const TreeSolver solver(*tree, *task.scenario);
    std::vector<int> nodes(tree->nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    std::ranges::stable_sort(nodes, {}, [&](int node) { return tree->nodes[node].draw; });
    for (const int node : nodes) {
        task.blanks.push_back(solver.branch(node, task.question.trials));
        if (task.question.trials > 0)
            task.working.push_back(workingLine(task.blanks.back()));
    }
    if (task.question.trials == 0)
        task.working.push_back(message(
            "Questions",
            "Each branch has its chance after what came before. Multiply along a path for the whole of it."));
    for (const std::size_t leaf : tree->leaves) {
        task.blanks.push_back(solver.path(leaf));
        task.probes.push_back({pathTo(*tree, leaf), solver.through(static_cast<int>(leaf))});
        if (task.question.trials == 0)
            task.working.push_back(
                message("Games", "%1: %2").arg(pathTo(*tree, leaf)).arg(task.blanks.back().working));
    }
}

void solveRegions(Task& task, const Progress& progress) {
    using Form = Condition::Form;
    const Question& question = task.question;
    const Scenario& scenario = *task.scenario;
    const std::vector<Case> cases = scenario.casesFor(question.events(), progress);
    const Condition first = question.of.value();
    const Condition second = question.other.value();
    task.regions.emplace(cases, scenario.eventOf(first), scenario.eventOf(second), lab::Question());
    const Condition notFirst = Condition::join(Form::Not, {first});
    const Condition notSecond = Condition::join(Form::Not, {second});
    const auto both = [](const Condition& one, const Condition& other) {
        return Condition::join(Form::And, {one, other});
    };
    const std::array<std::pair<Message, Condition>, 8> regions{
        {{message("Questions", "A and B"), both(first, second)},
         {message("Questions", "Only A"), both(first, notSecond)},
         {message("Questions", "Only B"), both(notFirst, second)},
         {message("Questions", "Neither"), both(notFirst, notSecond)},
         {message("Questions", "A in all"), first},
         {message("Questions", "Not A in all"), notFirst},
         {message("Questions", "B in all"), second},
         {message("Questions", "Not B in all"), notSecond}}};
    const ChanceWriter writer{scenario.design().shown, question.trials};
    const auto written = [&](std::size_t region) {
        return writer.write(waysOf(cases, scenario.eventOf(regions.at(region).second).holds), waysOf(cases));
    };
    for (std::size_t at = 0; at < (question.kind == Kind::Table ? regions.size() : 4); ++at) {
        Blank blank = chanceBlank(scenario, cases, regions[at].second, {}, progress).value();
        blank.name = regions[at].first;
        blank.working = blank.written = written(at);
        if (at == 1 || at == 2) { // all of a circle, put where only part of it belongs
            const std::size_t circle = at == 1 ? 4 : 6;
            blank.slips.emplace_back(Slip::Overlap, blank.value + task.blanks[0].chance());
            blank.working = message("Questions", "%1 in all, less %2 in both, is %3")
                                .arg(written(circle))
                                .arg(written(0))
                                .arg(written(at));
        }
        if (const std::optional<Message> product = productOfOnlyPath(regions[at].second, scenario))
            blank.working = question.trials == 0
                                ? *product
                                : message("Questions", "%1, which in %2 trials is %3")
                                      .arg(*product)
                                      .arg(Message::number(static_cast<double>(question.trials)))
                                      .arg(written(at));
        task.blanks.push_back(blank.outOf(question.trials));
        if (at >= 4)
            continue;
        task.probes.push_back({blank.name, scenario.eventOf(regions[at].second).holds});
        task.working.push_back(workingLine(blank));
    }
}

} // namespace parlour::quiz
