#include "core/questions/record.h"
#include "tests/support/designs.h"
#include "tests/support/seeds.h"
#include "tests/support/store.h"

namespace marking_suite {

using namespace parlour;
using namespace parlour::quiz;
using namespace parlour::test;
using quiz::Record;
using Form = lab::Condition::Form;

namespace {

/// "right", or with its slip, "wrong complement".
QString said(const Mark& mark) {
    const std::array verdicts{"right", "wrong", "again", "unmarked"};
    return asText(verdicts.at(static_cast<std::size_t>(mark.verdict)) +
                  (mark.slip ? ' ' + std::string(wordsOf(*mark.slip).id) : ""));
}

/// Each of some answers, which are parted by bars, gets that verdict. So does its plain form, in English.
void check(const Blank& blank, const QString& answers, const QString& verdict,
           const Language& language = {}) {
    for (const QString& typed : answers.split('|')) {
        const Mark mark = blank.mark(typed.toStdString(), language);
        QCOMPARE(typed + ": " + said(mark), typed + ": " + verdict);
        QCOMPARE(mark.why.render().empty(), mark.verdict != Verdict::Again);
        if (mark.verdict != Verdict::Again)
            QCOMPARE(typed + ": " + said(blank.mark(mark.plain)), typed + ": " + verdict);
    }
}

Blank expected(const mpq_class& value, std::int64_t trials) {
    return {.value = value, .trials = trials};
}

Language withDecimalComma() {
    return {{}, [](double value, int decimals) {
                return QLocale(QLocale::German).toString(value, 'f', decimals).toStdString();
            }};
}

/// About two counters from a bag of three red and two blue.
Task taskOf(const Question& question) {
    return solve(question, std::make_shared<const Scenario>(readyDesign("two-counters")));
}

/// A pupil at one question.
struct Sitting {
    explicit Sitting(const Question& question = {Kind::Chance, lab::Condition{Form::Different}})
        : task(taskOf(question)) {}

    [[nodiscard]] Record record() const { return {task, 0, answers}; }
    /// Presses Check, and returns whether anything counted.
    bool give(std::vector<std::string> typed) {
        typed.resize(task.parts());
        const Go go(task, record(), givesFeedback, typed);
        sentBack = go.sentBack.size();
        if (go.counts())
            answers.push_back({0, go.parts});
        return go.counts();
    }

    Task task;
    std::vector<Answer> answers;
    bool givesFeedback = true;
    std::size_t sentBack = 0;
};

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormIsOneChance() {
        const QString forms =
            "3/5|6/10|⅗|0.6|.6|0,6|60%|60 %|%60|3 in 5|3 out of 5| 3 / 5 |3 OUT OF 5|,60|３/５|3⁄5";
        for (const Language& language : {Language(), withDecimalComma()}) {
            check({mpq_class(3, 5)}, forms, "right", language);
            check({mpq_class(1, 7)}, forms, "wrong", language);
            check({mpq_class(1, 8)}, "0,125|0.125|12,5%|12.5 %|0.13|13%", "right", language);
        }
    }

    void verdictsFollowTheTable() {
        const Blank blank{mpq_class(5, 21)};
        check(blank, "5/21|10/42|0.24|23.8%|24%|0.238|0.2381|0.238095238095238095238095", "right");
        check(blank, "5:16|5 to 16|24|23.8|2|100|0,23|23%|0.2380|0.2|lots||5/0|-5/21|5/21/1|%24%|0.2.4",
              "again");
        check(blank, "1/4|0.25|24/100|0.240|0.239|0.3|25%|0|1|1.5|101|21/5|0.24%", "wrong");
        for (const auto& [typed, why] : {std::pair{"5:16", "ratio"},
                                         {"24", "%"},
                                         {"0,23", "cut short"},
                                         {"0.2", "two significant"},
                                         {"lots", "cannot be read"}})
            VERIFY_CONTAINS(blank.mark(typed).why.render(), why);
    }

    void smallAndLargeChancesNeedTheirDigits() {
        check({mpq_class(1, 216)}, "0.0046|0.46%|0.00463", "right");
        check({mpq_class(1, 216)}, "0.005|0.5%|0.004", "again");
        check({mpq_class(1, 216)}, "0|0.00|0%", "wrong");
        check({mpq_class(215, 216)}, "1|0.98", "wrong");
        check({0}, "0|0.0|0%|0/7", "right");
        check({1}, "1|1.00|100%|7/7", "right");
    }

    void aSlipIsNamedOnlyIfNoOtherFits() {
        const Blank blank{mpq_class(5, 21),
                          {{Slip::Complement, mpq_class(16, 21)},
                           {Slip::PutBack, mpq_class(19, 25)},
                           {Slip::OneOrder, mpq_class(1, 21)},
                           {Slip::OneOrder, mpq_class(1, 21) + mpq_class(1, 10'000)}}};
        check(blank, "16/21|0.762", "wrong complement");
        check(blank, "19/25|0.760", "wrong put-back");
        check(blank, "0.048", "wrong one-order");
        check(blank, "0.76|76%|0.8|0.761|0.05", "wrong");
    }

    void expectedNumbersMayBeWholeMixedOrGrouped() {
        const Blank sixes = expected(mpq_class(50, 3), 100);
        check(sixes, "17|16.7|16,67|50/3|100/6|16 2/3|16⅔|16 ⅔|17 out of 100", "right");
        check(sixes, "16|16.6|many", "again");
        check(sixes, "18|15|17.0|1/6|16 1/3", "wrong");
        check(expected(38, 200), "38|38.0|38 out of 200|38 in 200|76/2", "right");
        check(expected(38, 200), "19 out of 100|0.19|19%|37|39", "wrong");
        check(expected(mpq_class(10, 3), 20), "3|3.3|3⅓", "right");
        check(expected(mpq_class(5, 2), 10), "3|2.5|2½", "right");
        check(expected(1000, 6000), "1000|1,000|1 000|1'000", "right");
        check(expected(1000, 6000), "1.000", "wrong");
        check(expected(1000, 6000), "1000|1.000|1 000", "right", withDecimalComma());
        check(expected(mpq_class(9, 8), 9), "1,125", "right", withDecimalComma());
    }

    void aGroupedNumberMayHaveDecimals() {
        const Blank sixes = expected(mpq_class(5000, 3), 10'000);
        check(sixes, "1,667|1666.7|1,666.7|1,666.67|1 666.667", "right");
        check(sixes, "1.667|1666,7|1.666,7|1 666,667", "right", withDecimalComma());
        check(sixes, "1,666.6|1,66.7|1,666,7", "again");
    }

    void theRightAnswerIsAmongTheLikelyOnes() {
        const auto solved = [](const char* family, const Question& question) {
            return solve(question, std::make_shared<const Scenario>(readyDesign(family)));
        };
        const Task sixes =
            solved("four-rolls", {Kind::Expect, lab::Condition{Form::Count, "6", 0, 4}, {}, 50});
        QCOMPARE(asText(sixes.answer.render()), "≈0.0386");
        const Task heads = solved("runs", {Kind::Chance, lab::Condition{Form::Count, "heads", 0, 35, 35}});
        for (const Task& task : {sixes, heads}) {
            QStringList verdicts;
            for (const std::string& likely : task.likelyAnswers())
                verdicts << said(task.mark(0, likely));
            QCOMPARE(verdicts.count("right"), 1);
        }
    }

    void answersHaveLimits() {
        const Task chance = Sitting().task;
        QCOMPARE(said(chance.mark(0, "0.6" + std::string(97, '0'))), "right");
        VERIFY_CONTAINS(refusal([&] { (void)chance.mark(0, "0.6" + std::string(98, '0')); }), "at most 100");
        const Task explain = taskOf({});
        QCOMPARE(said(explain.mark(0, QString("é").repeated(2000).toStdString())), "unmarked");
        VERIFY_CONTAINS(refusal([&] { (void)explain.mark(0, std::string(2001, 'a')); }), "2000");
        QCOMPARE(said(explain.mark(0, " \n ")), "again");
        const std::vector<Answer> changed{{0, {std::string(101, '1')}}, {0, {"3/5", "stray"}}};
        QVERIFY(Record(chance, 0, changed).grade() == Grade::Right);
    }

    void whatCouldNotBeReadBackIsRefused() {
        const std::string typed = ".6" + std::string(98, '0'); // its plain form has a 0 in front
        VERIFY_CONTAINS(refusal([&] { Sitting().give({typed}); }), "at most 100");
    }

    void aPlainFormReadsBackTheSame() {
        const std::array pieces{"0", "1", "2", "3", "5", "6", "00",  "667",
                                ".", ",", "/", " ", "%", "⅔", " in "};
        int counted = 0;
        forEverySeed([&](std::uint64_t seed) {
            Random random(seed);
            const mpq_class chance = mpq_class(random.below(7)) / 6;
            const Blank blank =
                Blank{chance, {{Slip::Complement, 1 - chance}}}.outOf(std::int64_t{10} * random.below(3));
            for (int attempt = 0; attempt < 200; ++attempt) {
                std::string typed;
                for (int length = 1 + random.below(5); length > 0; --length)
                    typed += pieces.at(random.below(static_cast<int>(pieces.size())));
                const Mark mark = blank.mark(typed, attempt % 2 == 0 ? Language() : withDecimalComma());
                if (mark.plain.empty())
                    continue;
                ++counted;
                const Mark again = blank.mark(mark.plain);
                QVERIFY2(said(again) == said(mark) && again.plain == mark.plain, typed.c_str());
            }
        });
        QVERIFY(counted > 5000);
    }

    void theFirstCountedAnswerIsTheMark() {
        Sitting pupil;
        for (const char* typed : {"lots", "60", "3:2", ""})
            QVERIFY(!pupil.give({typed}) && pupil.sentBack == 1);
        QVERIFY(pupil.record().grade() == Grade::None);
        QVERIFY(pupil.give({"12/25"}) && !pupil.give({"12 / 25"}));
        QVERIFY(pupil.give({"60%"}) && !pupil.give({"1/2"}));
        const Record record = pupil.record();
        QCOMPARE(said(record.first[0]), "wrong put-back");
        QCOMPARE(said(record.latest[0]), "right");
        QVERIFY(record.grade() == Grade::Wrong && record.isOver(true) && !record.sawWorking);
        QVERIFY(Record(pupil.task, 1, pupil.answers).grade() == Grade::None);
    }

    void threeMissesBringTheWorking() {
        Sitting pupil;
        QVERIFY(pupil.give({"1/7"}) && !pupil.give({"lots"}) && pupil.give({"2/7"}));
        QVERIFY(!pupil.record().sawWorking && !pupil.record().isOver(true));
        QVERIFY(pupil.give({"3/7"}) && pupil.record().sawWorking && pupil.record().isOver(true));
        QVERIFY(!pupil.give({"3/5"}));
    }

    void noAnswerCountsAfterTheWorking() {
        Sitting pupil;
        pupil.answers = {{0, {}}};
        QVERIFY(!pupil.give({"3/5"}));
        pupil.answers.push_back({0, {"3/5"}});
        QVERIFY(pupil.record().sawWorking && pupil.record().grade() == Grade::None);
    }

    void withoutFeedbackThereIsOneGo() {
        Sitting pupil;
        pupil.givesFeedback = false;
        QVERIFY(!pupil.give({"lots"}) && pupil.give({"1/7"}) && !pupil.give({"3/5"}));
        QVERIFY(pupil.record().isOver(false) && !pupil.record().sawWorking);
    }

    void aDiagramIsMarkedPartByPart() {
        const std::vector<std::string> tree{"3/5", "2/5", "2/4", "2/4", "3/4",
                                            "1/4", "0.3", "0.3", "0.3", "0.1"};
        Sitting pupil({Kind::Tree});
        QVERIFY(!pupil.give({}) && pupil.sentBack == 0);
        QVERIFY(pupil.give({"3/5", "lots", "3/5", "2/5", "1/4"}) && pupil.sentBack == 1);
        QVERIFY(pupil.record().grade() == Grade::Partly && pupil.record().partsRight() == 1);
        QVERIFY(pupil.record().slips() == (std::vector{Slip::PutBack, Slip::Complement}));
        QVERIFY(!pupil.record().isOpen(0, true) && pupil.record().isOpen(1, false));
        QVERIFY(pupil.record().isOpen(2, true) && !pupil.record().isOpen(2, false));
        QVERIFY(pupil.give(tree) && pupil.answers.back().parts[0].empty());
        QVERIFY(pupil.record().partsRight() == 7 && pupil.record().isOver(true) &&
                !pupil.record().sawWorking);

        Sitting slow({Kind::Tree});
        for (std::vector<std::string> sofar; const std::string& part : tree) {
            sofar.push_back(part);
            QVERIFY(slow.record().grade() != Grade::Right && slow.give(sofar));
        }
        QVERIFY(slow.record().grade() == Grade::Right);
    }

    void wordsAndOpinionsAreNotMarked() {
        Sitting writer{Question()};
        QVERIFY(writer.give({" It  stays\nout. "}) && !writer.give({"Or not."}));
        Record record = writer.record();
        QVERIFY(record.first[0].plain == "It stays out." && record.grade() == Grade::ToTick);
        for (const bool tick : {true, false}) {
            record.tick = tick;
            QVERIFY(record.grade() == (tick ? Grade::Right : Grade::Wrong));
        }
        Sitting voter({.kind = Kind::Choose, .options = {"Yes", "No"}});
        QVERIFY(!voter.give({"3"}) && voter.give({"2"}) && voter.record().grade() == Grade::Unmarked);
    }
};

QTEST_GUILESS_MAIN(Guarded<MarkingTest>)

} // namespace marking_suite

#include "marking_test.moc"
