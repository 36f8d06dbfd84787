#include "core/lab/tree.h"

#include <algorithm>
#include <numeric>

namespace parlour::lab {
namespace {

/// Grows a tree from its root, and stops once it has too many leaves.
class TreeGrower {
public:
    /// Without @p words, every entry has a branch of its own.
    TreeGrower(const Recorder& recorder, const std::vector<Case>& cases, std::vector<std::string> words)
        : m_recorder(recorder), m_cases(cases), m_words(std::move(words)) {}

    std::optional<Tree> grow() {
        Tree::Node root{.draw = -1, .label = {}, .cases = std::vector<std::size_t>(m_cases.size())};
        std::iota(root.cases.begin(), root.cases.end(), 0);
        root.share = m_tree.all = shareOf(root.cases);
        branchFrom(root, -1);
        return isTooLarge() ? std::nullopt : std::optional(m_tree);
    }

private:
    [[nodiscard]] bool isTooLarge() const { return m_tree.leaves.size() > Tree::leafLimit; }

    [[nodiscard]] Share shareOf(const std::vector<std::size_t>& cases) const {
        Share sum;
        for (const std::size_t index : cases) {
            sum.ways += m_cases[index].ways;
            sum.seen += m_cases[index].seen;
        }
        return sum;
    }

    /// Equal for the entries that share a branch, and rising in the order of the branches.
    [[nodiscard]] std::vector<int> groupOf(int number) const {
        std::vector<int> lacks;
        for (const std::string& word : m_words)
            lacks.push_back(!m_recorder.entry(number).answersTo(word));
        return m_words.empty() ? std::vector{number} : lacks;
    }

    void name(Tree::Node& node) const {
        const int number = m_cases[node.cases.front()].draws[node.draw];
        const Entry& entry = m_recorder.entry(number);
        const bool isAlone = std::ranges::all_of(node.cases, [&](std::size_t index) {
            return m_recorder.entry(m_cases[index].draws[node.draw]).label == entry.label;
        });
        std::vector<Message> words;
        for (const std::string& word : m_words) {
            if (entry.answersTo(word))
                words.push_back(Message::verbatim(word));
        }
        node.label = isAlone               ? Message::verbatim(entry.label)
                     : !words.empty()      ? Message::join(words, ", ")
                     : m_words.size() == 1 ? message("Lab", "not %1").arg(m_words.front())
                                           : message("Lab", "other");
        node.entry = isAlone || !words.empty() ? std::optional(number) : std::nullopt;
        for (const Tree::Node& earlier : m_tree.nodes) { // a group has one colour throughout
            if (!isAlone && earlier.label.render() == node.label.render())
                node.entry = earlier.entry;
        }
    }

    void weigh(Tree::Node& node, const Tree::Node& from) const {
        const Draws& draws = m_cases[node.cases.front()].draws;
        const mpq_class chance = mpq_class(node.share.ways) / from.share.ways;
        node.outOf = toBig(m_recorder.weightAfter({draws.begin(), draws.begin() + node.draw}));
        if (node.outOf % chance.get_den() != 0) // its cases have come through different devices
            node.outOf = chance.get_den();
        node.weight = mpz_class(chance * node.outOf);
    }

    void branchFrom(const Tree::Node& from, int index) {
        std::map<std::vector<int>, std::vector<std::size_t>> groups;
        for (const std::size_t each : from.cases) {
            if (from.draw + 1 < std::ssize(m_cases[each].draws))
                groups[groupOf(m_cases[each].draws[from.draw + 1])].push_back(each);
        }
        if (groups.empty())
            m_tree.leaves.push_back(index);
        for (auto group = groups.begin(); group != groups.end() && !isTooLarge(); ++group) {
            Tree::Node node{.parent = index,
                            .draw = from.draw + 1,
                            .label = {},
                            .share = shareOf(group->second),
                            .cases = group->second,
                            .firstLeaf = m_tree.leaves.size()};
            name(node);
            weigh(node, from);
            const auto own = static_cast<int>(m_tree.nodes.size());
            m_tree.nodes.push_back(node);
            branchFrom(node, own);
            m_tree.nodes[own].leafCount = m_tree.leaves.size() - node.firstLeaf;
        }
    }

    const Recorder& m_recorder;
    const std::vector<Case>& m_cases;
    std::vector<std::string> m_words;
    Tree m_tree;
};

} // namespace

std::optional<Tree> Tree::of(const Recorder& recorder, const std::vector<Case>& cases,
                             const std::vector<std::string>& words) {
    const Design& design = recorder.design();
    if (cases.empty() || cases.front().draws.empty() || design.draws() > drawLimit)
        return std::nullopt;
    if (cases.size() <= leafLimit)
        return TreeGrower(recorder, cases, {}).grow();
    // A trial that stops must be told from one that goes on.
    std::vector<std::string> telling = words;
    const bool needsOf = design.measure == Measure::Until || (words.empty() && usesLabel(design.measure));
    if (needsOf && std::ranges::count(words, design.of) == 0)
        telling.push_back(design.of);
    return telling.empty() || telling.size() > leafLimit ? std::nullopt
                                                         : TreeGrower(recorder, cases, telling).grow();
}

std::pair<mpz_class, mpz_class> Tree::productTo(std::size_t node) const {
    std::pair<mpz_class, mpz_class> product{1, 1};
    for (auto at = static_cast<int>(node); at >= 0; at = nodes[at].parent) {
        product.first *= nodes[at].weight;
        product.second *= nodes[at].outOf;
    }
    return product;
}

} // namespace parlour::lab
