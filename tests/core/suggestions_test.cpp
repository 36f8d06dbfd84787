#include "core/lab/design_json.h"
#include "core/lab/ready_designs.h"
#include "core/lessons/lesson_key.h"
#include "core/lessons/unit.h"
#include "core/questions/fresh_numbers.h"
#include "core/questions/record.h"
#include "core/questions/suggestions.h"
#include "tests/support/designs.h"
#include "tests/support/store.h"

#include <algorithm>
#include <set>

namespace suggestions_suite {

using namespace parlour;
using namespace parlour::quiz;
using namespace parlour::test;
using lab::Condition;
using lab::Design;

namespace {

Condition drawIs(int draw, const std::string& word) {
    return {Condition::Form::Draw, word, draw};
}

AnswerKey keyOf(const Design& design, const std::vector<Question>& questions) {
    return solveAll(questions, std::make_shared<const Scenario>(design));
}

Design bagOf(std::int64_t red, std::int64_t blue) {
    return {"Bag", "", {{lab::Device::Bag, {{"red", red}, {"blue", blue}}, 2, false}}};
}

/// All that a pupil sees of some questions.
QString looksOf(const AnswerKey& key) {
    std::string looks;
    for (const lab::Step& step : key.scenario->design().steps) {
        for (const lab::Entry& entry : step.entries)
            looks += std::to_string(entry.weight) + ' ';
    }
    for (const Task& task : key.tasks)
        looks += task.wording.render() + task.situation.render();
    return asText(looks);
}

void checkWholeNumbersStayWhole(const AnswerKey& original, const AnswerKey& version) {
    for (std::size_t at = 0; at < original.tasks.size(); ++at) {
        const auto isWhole = [](const Blank& blank) {
            return blank.trials == 0 || blank.value.get_den() == 1;
        };
        QVERIFY2(!std::ranges::all_of(original.tasks[at].blanks, isWhole) ||
                     std::ranges::all_of(version.tasks.at(at).blanks, isWhole),
                 qPrintable(looksOf(version)));
    }
}

} // namespace

class SuggestionsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsSuggestedCanBeAnswered_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("setup");
        Random random(1);
        for (const Design& design : lab::readyDesigns())
            QTest::newRow(design.family.c_str())
                << "lab" << asText(writeDesign(design.mystery ? surprise(design, random) : design));
        for (const char* dice : {"d2", "d6", "3d6", "4d6kh3", "d6-d6", "d100", "20d20"})
            QTest::newRow(dice) << "dice" << dice;
        for (const GameType* type : allGames()) {
            if (type->id != "lab")
                QTest::newRow(type->id.c_str()) << asText(type->id) << asText(type->defaultSetup);
        }
    }

    void whatIsSuggestedCanBeAnswered() {
        QFETCH(QString, game);
        QFETCH(QString, setup);
        Lesson lesson{newId(), "7A", "Why?", game.toStdString(), setup.toStdString()};
        const auto scenario = scenarioOf(lesson);
        const Suggestions offered(scenario, lesson.type(), lesson.definition, 1);
        QVERIFY(offered.lesson.size() >= 2 && offered.all.size() >= offered.lesson.size());
        lesson.questions = offered.lesson;
        lesson.check();
        QVERIFY(std::ranges::is_sorted(lesson.questions, {}, &Question::isAfterTrials));
        QCOMPARE(answerKeyOf(lesson).tasks.size(), offered.lesson.size());
        for (const Task& task : solveAll(offered.all, scenario).tasks) {
            task.question.check(scenario->design());
            QVERIFY(!task.wording.render().empty() && !asText(task.wording.render()).contains('%'));
            QCOMPARE(task.hasAnswer, !task.isVeiled() && task.question.kind != Kind::Explain);
        }

        for (const Question& first : offered.lesson) {
            std::vector<Question> taken = offered.lesson;
            while (const std::optional<Question> next = offered.another(first, taken)) {
                QVERIFY(next->isAfterTrials == first.isAfterTrials && std::ranges::count(taken, *next) == 0);
                taken.push_back(*next);
            }
            QCOMPARE(taken.size(), offered.all.size());
        }
        // To replace one again and again goes through all of its kind.
        const Kind kind = offered.lesson.front().kind;
        const auto alike = std::ranges::count(offered.all, kind, &Question::kind);
        std::vector<Question> seen{offered.lesson.front()};
        while (std::ssize(seen) < alike) {
            const Question next = offered.another(seen.back(), {seen.back()}).value();
            QVERIFY(next.kind == kind && std::ranges::count(seen, next) == 0);
            seen.push_back(next);
        }
    }

    void whatIsSuggestedCanBeWorkedByHand() {
        const auto wordingsOf = [](const char* game, const std::string& setup) {
            const Lesson lesson{newId(), "7A", "Why?", game, setup};
            const auto scenario = scenarioOf(lesson);
            QStringList all;
            for (const Question& each : Suggestions(scenario, lesson.type(), setup, 1).all)
                all << asText(wordingOf(each, scenario->design()).render());
            return all.join('\n');
        };
        QVERIFY(!wordingsOf("fruit-dice", "").contains("chance"));
        const QString coins = wordingsOf("dice", "2d{0,1}");
        VERIFY_CONTAINS(coins, "What is the chance that the result is 0?");
        for (const char* poor :
             {"0 or less", "2 or more", "not (", "“the result is 1” or “the result is 1 or more”"})
            QVERIFY2(!coins.contains(poor), qPrintable(coins));
    }

    void noFaceOfAFairDieIsTheLikeliest() {
        const Task task = solve({Kind::Likeliest}, scenarioOf({newId(), "7A", "Why?", "dice", "d6"}));
        QVERIFY(task.mark(0, "same").verdict == Verdict::Right &&
                task.mark(0, "6").verdict == Verdict::Wrong);
    }

    void freshVersionsOfTheUnitDifferAndRepeat() {
        for (const ReadyLesson& ready : readyLessons()) {
            const AnswerKey original = answerKeyOf(ready.lesson);
            const std::vector<AnswerKey> versions = freshVersions(original, 4, 7);
            const std::vector<AnswerKey> again = freshVersions(original, 4, 7);
            QVERIFY2(versions.size() == (original.tasks[0].isVeiled() ? 1U : 4U),
                     ready.lesson.question.c_str());
            QCOMPARE(looksOf(versions[0]), looksOf(original));
            QVERIFY(std::ranges::equal(versions, again, {}, looksOf, looksOf));
            std::set<QString> looks;
            for (const AnswerKey& version : versions) {
                QVERIFY(looks.insert(looksOf(version)).second);
                QVERIFY(std::ranges::equal(version.tasks, original.tasks, {}, &Task::hasAnswer,
                                           &Task::hasAnswer));
                for (const Task& task : version.tasks) {
                    task.question.check(version.scenario->design());
                    QCOMPARE(solve(task.question, version.scenario).answer.render(), task.answer.render());
                }
                checkWholeNumbersStayWhole(original, version);
            }
        }
    }

    void freshWeightsKeepTheirOrderAndGiveTrueAnswers() {
        const AnswerKey original =
            keyOf(bagOf(3, 2), {{Kind::Chance, Condition{Condition::Form::Different}}});
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            for (const AnswerKey& version : freshVersions(original, 6, seed)) {
                const mpq_class red = toBig(version.scenario->design().steps[0].entries[0].weight);
                const mpq_class blue = toBig(version.scenario->design().steps[0].entries[1].weight);
                QVERIFY(red > blue && blue >= 2);
                QVERIFY(version.tasks[0].blanks[0].value == 2 * red * blue / (red + blue) / (red + blue - 1));
            }
        }
    }

    void wholeExpectedNumbersStayWhole() {
        const AnswerKey original =
            keyOf(bagOf(3, 2), {{Kind::Expect, Condition{Condition::Form::Count, "red", 0, 2, 2}, {}, 10},
                                {Kind::Table, drawIs(1, "red"), drawIs(2, "red"), 10}});
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const std::vector<AnswerKey> versions = freshVersions(original, 4, seed);
            QCOMPARE(versions.size(), 4U);
            for (const AnswerKey& version : versions)
                checkWholeNumbersStayWhole(original, version);
        }
    }

    void theBusStaysLaterInTheRain() {
        const AnswerKey original = keyOf(readyDesign("late-for-school"), {{Kind::Tree}});
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            for (const AnswerKey& version : freshVersions(original, 4, seed))
                QVERIFY2(version.tasks[0].blanks[2].value > version.tasks[0].blanks[4].value,
                         qPrintable(looksOf(version)));
        }
    }

    void noVersionComparesTotalsThatCannotComeUp() {
        const AnswerKey original = answerKeyOf(readyLessons().at(4).lesson);
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            for (const AnswerKey& version : freshVersions(original, 4, seed)) {
                for (const Condition& total : version.tasks[1].question.events())
                    QVERIFY(total.from.value() <= 12);
            }
        }
    }

    void anEvenChanceIsNotTheOnlyAnswerOnOffer() {
        const Condition red = drawIs(1, "red");
        Design once = bagOf(1, 1);
        once.steps[0].draws = 1;
        const AnswerKey key = keyOf(once, {{Kind::Chance, red}, {Kind::Expect, red, {}, 100}});
        QVERIFY(key.tasks[0].likelyAnswers() == std::vector<std::string>({"1/4", "1/2", "1"}));
        QVERIFY(key.tasks[1].likelyAnswers() == std::vector<std::string>({"25", "50", "100"}));
    }

    void aTeachersNumbersAndAnswersKeepTheWeights() {
        const Question expect{Kind::Expect, drawIs(1, "red"), {}, 50};
        const std::vector<Question> fixing{
            {.kind = Kind::Chance, .of = drawIs(1, "red"), .text = "3 are red. So?"},
            {.kind = Kind::Choose, .options = {"Yes", "No"}, .right = 0},
            {.text = "Why?", .note = "Most are red."}};
        for (const Question& question : fixing) {
            const std::vector<AnswerKey> versions =
                freshVersions(keyOf(bagOf(3, 2), {expect, question}), 3, 1);
            QCOMPARE(versions.size(), 3U);
            for (const AnswerKey& version : versions)
                QVERIFY(version.scenario->design() == bagOf(3, 2) && version.tasks[1].question == question);
        }
        const AnswerKey free = keyOf(bagOf(3, 2), {expect, {.text = "Why?"}});
        QVERIFY(freshVersions(free, 2, 1).at(1).scenario->design() != bagOf(3, 2));
    }

    void aVeiledMysteryTellsNothing() {
        const Condition red = drawIs(1, "red");
        const Condition twoBlues{Condition::Form::Count, "blue", 0, 2, 2};
        const std::vector<Question> questions{
            {Kind::Chance, red},
            {Kind::Chance, red, twoBlues},
            {Kind::Expect, red, {}, 20},
            {Kind::Likelier, red, twoBlues},
            {Kind::Table, red, twoBlues},
            {Kind::Venn, red, twoBlues, 20},
            {Kind::Likeliest},
            {Kind::Inside},
            {.kind = Kind::Choose, .options = {"a", "b"}, .right = 1, .note = "So."}};
        std::set<QString> told;
        for (Design design : {bagOf(5, 1), bagOf(2, 4)}) { // two blues cannot happen in the first
            design.mystery = lab::Mystery{1};
            QStringList said;
            for (const Task& task : keyOf(design, questions).tasks) {
                QVERIFY(!task.hasAnswer && task.answer.render().empty() && task.working.empty());
                for (const Blank& blank : task.blanks)
                    QCOMPARE(asText(blank.working.render()), "");
                for (const char* typed :
                     {"5/6", "0.8", "1/6", "0.22", "17", "first", "1", "2", "4", "5 1", "2 7"}) {
                    const Mark mark = task.mark(0, typed);
                    QVERIFY((mark.verdict == Verdict::Unmarked || mark.verdict == Verdict::Again) &&
                            !mark.slip);
                    said << asText(mark.plain + mark.why.render());
                }
                for (const std::string& likely : task.likelyAnswers())
                    said << asText(likely);
            }
            for (const Question& each :
                 Suggestions(std::make_shared<const Scenario>(design), gameType("lab"), "", 1).all)
                said << asText(wordingOf(each, design).render());
            for (const AnswerKey& version : freshVersions(keyOf(design, questions), 4, 1))
                said << asText(version.tasks[1].wording.render());
            told.insert(said.join('|'));
            VERIFY_CONTAINS(refusal([&] { keyOf(design, {{Kind::Tree}}); }), "no mystery");
        }
        QCOMPARE(told.size(), 1U);
    }

    void aRevealedMysteryIsMarked() {
        Design design = bagOf(5, 1);
        design.mystery = lab::Mystery{1, 0, true};
        const AnswerKey key = keyOf(design, {{Kind::Chance, drawIs(1, "red")}, {Kind::Inside}});
        QVERIFY(key.tasks[0].mark(0, "0.83").verdict == Verdict::Right);
        QVERIFY(key.tasks[0].mark(0, "0.8").verdict == Verdict::Again);
        const std::vector<Answer> givenWhileVeiled{{0, {"0.8"}}}; // there was no second go
        QVERIFY(quiz::Record(key.tasks[0], 0, givenWhileVeiled).grade() == Grade::Wrong);
        QVERIFY(key.tasks[1].mark(0, " 5  1 ").verdict == Verdict::Right);
        for (const char* guess : {"10 2", "1 5", "6 0"})
            QVERIFY(key.tasks[1].mark(0, guess).verdict == Verdict::Wrong);
        for (const char* guess : {"5", "5 1 1", "5 -1", "five one", ""})
            QVERIFY(key.tasks[1].mark(0, guess).verdict == Verdict::Again);
    }
};

QTEST_GUILESS_MAIN(Guarded<SuggestionsTest>)

} // namespace suggestions_suite

#include "suggestions_test.moc"
