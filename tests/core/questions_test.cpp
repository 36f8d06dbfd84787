#include "core/games/rules.h"
#include "core/lab/condition_json.h"
#include "core/lab/starters.h"
#include "core/questions/merged_cases.h"
#include "core/questions/task.h"
#include "tests/support/any_events.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

namespace questions_suite {

using namespace parlour;
using namespace parlour::lab;
using namespace parlour::test;
using quiz::Kind;
using quiz::Verdict;

namespace {

using Slips = std::map<std::string, std::set<mpq_class>>;

Design withAllPutBack(Design design) {
    for (Step& step : design.steps)
        step.replaces = true;
    return design;
}

/// A random experiment, and two events in it.
struct Sample {
    Sample(Random& random, Measure measure, bool withStages)
        : design(anyDesign(random, measure, withStages)), of(anyEvent(random, design, random.below(3))),
          other(anyEvent(random, design, 1)), trials(1 + random.below(300)) {}

    [[nodiscard]] quiz::Task solve(Kind kind, bool hasOther, std::int64_t outOf = 0) const {
        return quiz::solve(
            {kind, readCondition(of), hasOther ? std::optional(readCondition(other)) : std::nullopt, outOf},
            std::make_shared<const quiz::Scenario>(design));
    }

    /// What each mistake would give for the chance of #of.
    [[nodiscard]] Slips slips() const {
        Slips found{{"complement", {1 - all.chance(of)}},
                    {"put-back", {Listing(withAllPutBack(design)).chance(of)}}};
        std::vector<std::string> own;
        for (const auto& [letters, each] : all.sequences) {
            if (happens(of, each.first))
                own.push_back(letters);
        }
        found["equally-likely"] = {mpq_class(toBig(std::ssize(own))) / toBig(std::ssize(all.sequences))};
        for (std::size_t at = 0; own.size() > 1 && at < own.size(); ++at)
            found["one-order"].insert(all.startingWith(own[at]));
        if (own.size() == 1) {
            mpq_class sum;
            for (std::size_t draw = 0; draw < own[0].size(); ++draw)
                sum +=
                    all.startingWith(own[0].substr(0, draw + 1)) / all.startingWith(own[0].substr(0, draw));
            found["added"] = {sum};
        }
        if (of.contains("or"))
            found["overlap"] = {all.chance(of["or"][0]) + all.chance(of["or"][1])};
        return found;
    }

    Design design;
    Json of;
    Json other;
    long trials;
    Listing all{design};
};

/// Three for each seed, with each measure by turns, and with and without stages.
void forEverySample(const std::function<void(const Sample&)>& property) {
    constexpr int measures = 1 + static_cast<int>(Measure::Longest);
    int turn = 0;
    forEverySeed([&](std::uint64_t seed) {
        Random random(seed);
        for (const int end = turn + 3; turn < end; ++turn) {
            const Sample sample(random, static_cast<Measure>(turn % measures), turn % 2 == 0);
            property(sample);
            if (QTest::currentTestFailed())
                return qInfo("Sample %d: %s", turn, both(sample.of, sample.other).dump().c_str());
        }
    });
}

std::string asFraction(const mpq_class& value) {
    return value.get_num().get_str() + '/' + value.get_den().get_str();
}

QString listOf(const Slips& slips, const mpq_class& answer) {
    QStringList words;
    for (const auto& [id, values] : slips) {
        for (const mpq_class& value : values) {
            if (value != answer)
                words << asText(id + ' ' + value.get_str());
        }
    }
    return words.join(", ");
}

QString slipOf(const quiz::Mark& mark) {
    return mark.slip ? asText(std::string(wordsOf(*mark.slip).id)) : "";
}

void checkNumber(const quiz::Task& task, const mpq_class& answer, const Slips& slips) {
    QCOMPARE(asText(task.blanks.at(0).value.get_str()), asText(answer.get_str()));
    QVERIFY(task.mark(0, asFraction(answer)).verdict == Verdict::Right && !task.working.empty());
    Slips foreseen;
    for (const auto& [slip, value] : task.blanks[0].slips)
        foreseen[std::string(wordsOf(slip).id)].insert(value);
    QCOMPARE(listOf(foreseen, answer), listOf(slips, answer));
    std::map<mpq_class, QStringList> fitting{{answer + mpq_class(1, 1'000'003), {}}};
    for (const auto& [id, values] : slips) {
        for (const mpq_class& value : values)
            fitting[value] << asText(id);
    }
    fitting.erase(answer);
    for (const auto& [value, ids] : fitting) {
        const quiz::Mark mark = task.mark(0, asFraction(value));
        QVERIFY(mark.verdict == Verdict::Wrong);
        QCOMPARE(slipOf(mark), ids.size() == 1 ? ids[0] : "");
    }
    const auto isRight = [&](const std::string& each) {
        return task.mark(0, each).verdict == Verdict::Right;
    };
    QVERIFY(std::ranges::any_of(task.likelyAnswers(), isRight));
}

void checkBlanks(const quiz::Task& task, const std::vector<mpq_class>& values) {
    QCOMPARE(task.parts(), values.size());
    for (std::size_t part = 0; part < values.size(); ++part) {
        QCOMPARE(asText(task.blanks[part].value.get_str()), asText(values[part].get_str()));
        QVERIFY(task.mark(part, asFraction(values[part])).verdict == Verdict::Right);
        QVERIFY(task.mark(part, asFraction(values[part] + mpq_class(1, 7))).verdict == Verdict::Wrong);
    }
}

/// The chance of reaching each node, by the branches that lead to it. A large tree tells only @p words apart.
std::map<std::vector<std::string>, mpq_class> nodesOf(const Listing& all,
                                                      const std::vector<std::string>& words) {
    std::map<std::vector<std::string>, mpq_class> nodes;
    for (const auto& [letters, each] : all.sequences) {
        for (std::vector<std::string> way; const Entry& entry : each.first.drawn) {
            way.push_back(all.sequences.size() <= Tree::leafLimit ? entry.label : "");
            for (const std::string& word : words)
                way.back() += isCalled(entry, word) ? "has" : "lacks";
            nodes[way] += each.second;
        }
    }
    return nodes;
}

template <class About>
quiz::Task ask(const About& about, const char* event) {
    return quiz::solve({Kind::Chance, readCondition(Json::parse(event))},
                       std::make_shared<const quiz::Scenario>(about));
}

template <class About>
QString chanceIn(const About& about, const char* event) {
    return asText(ask(about, event).blanks.at(0).value.get_str());
}

Experiment dice(const std::string& notation) {
    return rulesOf(gameType("dice")).experiments(notation).front();
}

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void chancesAndExpectedNumbersMatchBruteForce() {
        std::set<std::string> seen;
        forEverySample([&](const Sample& sample) {
            const Slips slips = sample.slips();
            checkNumber(sample.solve(Kind::Chance, false), sample.all.chance(sample.of), slips);
            Slips scaled;
            for (const auto& [id, values] : slips) {
                for (const mpq_class& value : values)
                    scaled[id].insert(value * sample.trials);
                if (!values.contains(sample.all.chance(sample.of)))
                    seen.insert(id);
            }
            checkNumber(sample.solve(Kind::Expect, false, sample.trials),
                        sample.all.chance(sample.of) * sample.trials, scaled);
        });
        QCOMPARE(seen.size(), 6U);
    }

    void chancesWithSomethingGivenMatchBruteForce() {
        forEverySample([](const Sample& sample) {
            const mpq_class given = sample.all.chance(sample.other);
            if (given == 0) {
                VERIFY_CONTAINS(refusal([&] { (void)sample.solve(Kind::Chance, true); }), "never happen");
                return;
            }
            const Json joined = both(sample.of, sample.other);
            const mpq_class joint = sample.all.chance(joined);
            const mpq_class alone = sample.all.chance(sample.of);
            const Listing putBack(withAllPutBack(sample.design));
            Slips slips{{"complement", {1 - joint / given}},
                        {"put-back", {putBack.chance(joined) / putBack.chance(sample.other)}},
                        {"joint", {joint}},
                        {"unconditional", {alone}}};
            if (alone > 0)
                slips["reversed"] = {joint / alone};
            checkNumber(sample.solve(Kind::Chance, true), joint / given, slips);
        });
    }

    void theLikelierMatchesBruteForce() {
        forEverySample([](const Sample& sample) {
            const quiz::Task task = sample.solve(Kind::Likelier, true);
            const mpq_class lead = sample.all.chance(sample.of) - sample.all.chance(sample.other);
            for (const auto& [word, sign] : {std::pair{"first", 1}, {"second", -1}, {"same", 0}})
                QVERIFY(task.mark(0, word).verdict == (sgn(lead) == sign ? Verdict::Right : Verdict::Wrong));
        });
    }

    void tablesAndVennDiagramsMatchBruteForce() {
        forEverySample([](const Sample& sample) {
            const Json& a = sample.of;
            const Json& b = sample.other;
            for (const long trials : {0L, sample.trials}) {
                std::vector<mpq_class> values;
                for (const Json& region : {both(a, b), both(a, negated(b)), both(negated(a), b),
                                           both(negated(a), negated(b)), a, negated(a), b, negated(b)})
                    values.emplace_back(sample.all.chance(region) * std::max(trials, 1L));
                checkBlanks(sample.solve(Kind::Table, true, trials), values);
                values.resize(4);
                checkBlanks(sample.solve(Kind::Venn, true, trials), values);
            }
        });
    }

    void treesMatchBruteForce() {
        forEverySample([](Sample sample) {
            sample.of = {{"count", "a"}, {"from", 1}};
            auto nodes =
                nodesOf(sample.all, {"a", sample.design.measure == Measure::Until ? sample.design.of : "a"});
            std::vector<mpq_class> paths;
            for (auto node = nodes.begin(); node != nodes.end(); ++node) {
                if (std::next(node) == nodes.end() || std::next(node)->first.size() <= node->first.size())
                    paths.push_back(node->second);
            }
            if (paths.size() > Tree::leafLimit) {
                VERIFY_CONTAINS(refusal([&] { (void)sample.solve(Kind::Tree, false); }), "too many branches");
                return;
            }
            nodes[{}] = 1;
            for (const long trials : {0L, sample.trials}) {
                std::vector<mpq_class> values;
                for (std::size_t depth = 1; std::cmp_less_equal(depth, sample.design.draws()); ++depth) {
                    for (const auto& [way, chance] : nodes) {
                        if (way.size() == depth)
                            values.push_back(trials > 0 ? mpq_class(chance * trials)
                                                        : chance / nodes.at({way.begin(), way.end() - 1}));
                    }
                }
                values.insert(values.end(), paths.begin(), paths.end()); // chances, even among frequencies
                checkBlanks(sample.solve(Kind::Tree, false, trials), values);
            }
        });
    }

    void mergedCasesMatchBruteForce() {
        forEverySample([](const Sample& sample) {
            const quiz::Scenario scenario(sample.design);
            const std::vector<Case> cases = quiz::mergedCases(
                *scenario.recorder(), {readCondition(sample.of), readCondition(sample.other)});
            QVERIFY(cases.size() <= sample.all.sequences.size());
            for (const Json& event : {sample.of, sample.other, both(sample.of, sample.other)})
                QVERIFY(quiz::waysOf(cases, scenario.eventOf(readCondition(event)).holds) ==
                        sample.all.chance(event) * quiz::waysOf(cases));
        });
    }

    void largeExperimentsGiveKnownValues() {
        const Design cards{"Cards", "", {packOfCards({}, 3)}, Measure::Count, "heart"};
        QCOMPARE(chanceIn(cards, R"({"count": "spade", "from": 3})"), "11/850");
        QCOMPARE(chanceIn(cards, R"({"count": "ace", "from": 1})"), "1201/5525");
        QCOMPARE(chanceIn(cards, R"({"and": [{"draw": 1, "is": "king"}, {"draw": 3, "is": "heart"}]})"),
                 "1/52");
        QCOMPARE(slipOf(ask(cards, R"({"count": "spade", "from": 3})").mark(0, "1/64")), "put-back");
        const Design flips = readyDesign("runs");
        QCOMPARE(chanceIn(flips, R"({"count": "heads", "from": 50, "to": 50})"),
                 "12611418068195524166851562157/158456325028528675187087900672");
        QCOMPARE(chanceIn(flips, R"({"and": [{"draw": 1, "is": "heads"}, {"draw": 100, "is": "tails"}]})"),
                 "1/4");
        QCOMPARE(chanceIn(flips, R"({"all": "same"})"), "1/633825300114114700748351602688");
        VERIFY_CONTAINS(refusal([] { ask(readyDesign("birthdays"), R"({"all": "same"})"); }),
                        "too many cases");
    }

    void typedDiceAreAskedAboutByTheirTotals() {
        QCOMPARE(chanceIn(dice("2d6"), R"({"from": 7, "to": 12})"), "7/12");
        QCOMPARE(chanceIn(dice("3d6"), R"({"from": 10, "to": 10})"), "1/8");
        QCOMPARE(chanceIn(dice("4d6kh3"), R"({"from": 18})"), "7/432");
        QCOMPARE(chanceIn(dice("d6-d6"), R"({"to": -1})"), "5/12");
        const quiz::Task seven = ask(dice("2d6"), R"({"from": 7, "to": 7})");
        QCOMPARE(slipOf(seven.mark(0, "1/11")), "equally-likely");
        QCOMPARE(slipOf(seven.mark(0, "1/36")), "one-order");
        VERIFY_CONTAINS(refusal([] { ask(dice("2d6"), R"({"all": "same"})"); }), "Only the result");
    }
};

QTEST_GUILESS_MAIN(Guarded<QuestionsTest>)

} // namespace questions_suite

#include "questions_test.moc"
