#include "core/lessons/course.h"
#include "core/lessons/unit.h"
#include "core/storage/attempt.h"
#include "core/storage/experiment_library.h"
#include "tests/support/quiz_room.h"

#include <nlohmann/json.hpp>

namespace answers_suite {

using namespace parlour;
using namespace parlour::test;
using enum QuizRoom::Place;
using quiz::Answer;
using quiz::Grade;

namespace {

/// "2 × 3/5 right", for each group.
QString groupsOf(const QuizRoom& room, int question) {
    const std::array standings{"", " +", " -", " ~"};
    const LessonResults results = room.results();
    QStringList groups;
    for (const AnswerSheet::Group& group : results.answers.questions.at(question).groups)
        groups << asText(std::to_string(group.count) + " × " + group.answer.render() + ' ' +
                         group.remark.render() + standings.at(static_cast<std::size_t>(group.standing)))
                      .simplified();
    return groups.join("; ");
}

Grade gradeOf(const QuizRoom& room, int question) {
    return room.results().answers.records.at(0).at(question).grade();
}

lab::Design ownDesign() {
    lab::Design design = readyDesign("two-counters");
    design.family.clear();
    design.questions = QuizRoom::questions();
    return design;
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void filesWithQuestionsAreOfVersionTwo() {
        QuizRoom room;
        QVERIFY(room.lesson.questions == QuizRoom::questions() && room.lesson.questionsBefore() == 3);
        room.lesson.givesFeedback = false;
        const std::string text = writeLesson(room.lesson);
        VERIFY_CONTAINS(text, R"("parlour": 2)");
        QVERIFY(!parseLesson(text).givesFeedback && writeLesson(parseLesson(text)) == text);
        HandIn work = workOn(room.lesson, 0);
        work.answers = {{Venn, {"3", "", "1"}}, {Chance, {}}, {Explain, {"“Zoë” said \"no\" \\ ½"}}};
        VERIFY_CONTAINS(writeHandIn(work), R"("parlour":2)");
        const HandIn read = parseHandIn(writeHandIn(work));
        QVERIFY(read.answers == work.answers && read.trials == work.trials);
        for (const ReadyLesson& ready : readyLessons())
            QVERIFY(parseLesson(writePlan(ready.lesson)).questions == ready.lesson.questions);
    }

    void filesWithoutQuestionsStayAsTheyWere() {
        const std::string lesson = R"({
  "parlour": 1,
  "lesson_id": "11111111-1111-4111-8111-111111111111",
  "class": "7A",
  "question": "Why?",
  "set_at": "2026-03-01T09:30:00Z",
  "game": "dice",
  "setup": "2d6",
  "trials": 5,
  "predict": true,
  "pupils": [
    {
      "id": "22222222-2222-4222-8222-222222222222",
      "first_name": "Ann",
      "last_name": "Lee"
    }
  ]
}
)";
        const std::string handIn =
            R"({"parlour":1,"hand_in_for":"a","pupil_id":"b","handed_in_at":"2026-03-01T09:30:00Z","prediction":7,)"
            R"("trials":[{"id":"c","finished_at":"2026-03-01T09:30:00Z","score":7,"seats":[{"moves":"3 4"}]}]})"
            "\n";
        QCOMPARE(asText(writeLesson(parseLesson(lesson))), asText(lesson));
        QCOMPARE(asText(writeHandIn(parseHandIn(handIn))), asText(handIn));
    }

    void aTeachersAnswersCannotBeReadInTheFile() {
        QuizRoom room;
        for (const std::vector<quiz::Question>& questions : {QuizRoom::questions(), {}}) {
            Lesson lesson = room.set(questions);
            lesson.definition = writeDesign(ownDesign());
            VERIFY_CONTAINS(lesson.definition, "Bags forget.");
            for (const std::string& text : {writeLesson(lesson), writePlan(lesson)}) {
                for (const char* secret : {"forget", "stays out", "right", "answer"})
                    QVERIFY2(!asText(text).contains(secret), secret);
                QVERIFY(parseLesson(text).questions == questions);
            }
        }
    }

    void aChangedSealIsRefused() {
        const QuizRoom room;
        const auto file = nlohmann::json::parse(writeLesson(room.lesson));
        const std::string seal = file["questions"][Choose]["sealed"];
        std::vector<std::string> changes{
            "", seal + "00", seal.substr(0, seal.size() - 2), file["questions"][Explain]["sealed"],
            nlohmann::json::parse(writePlan(room.lesson))["questions"][Choose]["sealed"]};
        for (std::size_t at = 0; at < seal.size(); ++at)
            changes.emplace_back(seal)[at] = seal[at] == '1' ? '2' : '1';
        for (const std::string& changed : changes) {
            nlohmann::json copy = file;
            copy["questions"][Choose]["sealed"] = changed;
            VERIFY_CONTAINS(refusal([&] { parseLesson(copy.dump()); }), "have been changed");
        }
    }

    void aPlanHasNoClass() {
        const QuizRoom room;
        const std::string text = writePlan(room.lesson);
        for (const std::string& word :
             std::vector<std::string>{"Ann", "7A", "pupils", room.idOf(0), room.lesson.id})
            QVERIFY2(!asText(text).contains(asText(word)), word.c_str());
        const Lesson plan = parseLesson(text);
        QVERIFY(plan.className.empty() && plan.pupils.empty() && plan.questions == room.lesson.questions);
    }

    void anAttemptKeepsItsOwnAnswers() {
        QuizRoom room;
        Store home;
        const std::vector<Answer> given{{Chance, {"1/2"}}, {Chance, {"1/2"}}, {Chance, {}}, {Choose, {"2"}}};
        for (const Answer& answer : given)
            Attempt(home.database, room.lesson, room.lesson.pupils[0]).add(answer);
        Database reopened(home.database.path());
        QVERIFY(Attempt(reopened, room.lesson, room.lesson.pupils[0]).handIn().answers == given);
        QVERIFY(Attempt(reopened, room.lesson, room.lesson.pupils[1]).answers().empty());
        QVERIFY(Attempt(reopened, room.set(QuizRoom::questions()), room.lesson.pupils[0]).answers().empty());
    }

    void answersComeBeforeTrialsAndGoOnAfterThem() {
        QuizRoom room;
        Store home;
        Attempt attempt(home.database, room.lesson, room.lesson.pupils[0]);
        attempt.add({Chance, {"3/5"}});
        const HandIn early = attempt.handIn();
        QVERIFY(takeHandIn(room.database, early) && room.results().handedIn() == 1);
        QVERIFY(room.kept().work[0].trials == 0 && gradeOf(room, Chance) == Grade::Right);
        attempt.playRest(Random(1));
        QVERIFY(takeHandIn(room.database, attempt.handIn()));
        attempt.add({Explain, {"Luck."}});
        QVERIFY(takeHandIn(room.database, attempt.handIn()) && !takeHandIn(room.database, early));
        const PupilWork ann = room.kept().work[0];
        QVERIFY(ann.script.answers == attempt.answers() && ann.handIns.size() == 1 && ann.trials == 5);
        QCOMPARE(room.finished().size(), 5U);
    }

    void otherAnswersAreInQuestionAndTicksStayWithTheirWords() {
        QuizRoom room;
        QVERIFY(room.take(0, {{Chance, {"1/2"}}, {Explain, {"Luck."}}}));
        room.marks.tick(room.lesson.id, room.idOf(0), Explain, "Luck.", false);
        QVERIFY(!room.take(0, {{Chance, {"3/5"}}, {Explain, {"It stays out."}}}));
        const PupilWork ann = room.kept().work[0];
        QVERIFY(ann.isInQuestion() && gradeOf(room, Chance) == Grade::Wrong);
        room.lessons.choose(room.lesson.id, ann.pupil, ann.handIns.at(1).id);
        QVERIFY(gradeOf(room, Chance) == Grade::Right && gradeOf(room, Explain) == Grade::ToTick);
        room.marks.tick(room.lesson.id, room.idOf(0), Explain, "It stays out.", true);
        for (const std::size_t index : {0, 1}) {
            room.lessons.choose(room.lesson.id, ann.pupil, ann.handIns[index].id);
            QVERIFY(gradeOf(room, Explain) == (index == 0 ? Grade::Wrong : Grade::Right));
        }
        room.marks.tick(room.lesson.id, room.idOf(0), Explain, "It stays out.", false);
        QVERIFY(gradeOf(room, Explain) == Grade::Wrong);
    }

    void answersToOtherQuestionsAreRefused() {
        QuizRoom room;
        for (const int question : {-1, 4, 1'000'000})
            VERIFY_CONTAINS(refusal([&] { room.take(0, {{question, {"1"}}}); }), "not to this lesson");
        QCOMPARE(room.results().handedIn(), 0);
    }

    void groupsTellNothingUntilTheReveal() {
        QuizRoom room;
        room.take(0,
                  {{Chance, {"3/5"}}, {Choose, {"2"}}, {Venn, {"3", "3", "3", "1"}}, {Explain, {"Luck."}}});
        room.take(1, {{Chance, {"12/25"}}, {Chance, {"3/5"}}, {Choose, {"1"}}, {Venn, {"3", "6", "6", "1"}}});
        room.take(2, {{Chance, {"0.48"}}, {Choose, {"1"}}, {Venn, {"3", "", "", ""}}});
        room.take(3, {{Chance, {"1/7"}}, {Venn, {"8", "3", "3", "1"}}});
        QCOMPARE(groupsOf(room, Chance), "2 × 12/25; 1 × 1/7; 1 × 3/5");
        QCOMPARE(groupsOf(room, Choose), "2 × Yes; 1 × No");
        QCOMPARE(groupsOf(room, Venn), "4 × answered");
        room.lessons.reveal(room.lesson.id, true);
        QCOMPARE(groupsOf(room, Chance), "1 × 3/5 right +; 2 × 12/25 put the first one back -; 1 × 1/7 -");
        QCOMPARE(groupsOf(room, Choose), "1 × No right +; 2 × Yes -");
        QCOMPARE(
            groupsOf(room, Venn),
            "1 × all right +; 1 × other mistakes -; 1 × not finished ~; 1 × counted the overlap twice -");
        QCOMPARE(groupsOf(room, Explain), "");
    }

    void handsAreCountedWithTheFiles() {
        QuizRoom room;
        room.take(0, {{Chance, {"60%"}}});
        room.marks.setHands(room.lesson.id, Chance, {{"1/2", 9}});
        room.marks.setHands(room.lesson.id, Choose, {{"1", 2}});
        room.marks.setHands(room.lesson.id, Chance, {{"3/5", 4}, {"2/5", 7}, {"3/10", 0}});
        QVERIFY(room.kept().hands == (HandCounts{{Chance, {{"3/5", 4}, {"2/5", 7}}}, {Choose, {{"1", 2}}}}));
        room.lessons.reveal(room.lesson.id, true);
        QCOMPARE(groupsOf(room, Chance), "5 × 3/5 right +; 7 × 2/5 gave the opposite chance -");
        QCOMPARE(room.results().answers.questions[Chance].right, 1);
        std::map<std::string, std::int64_t> scattered;
        for (int count = 1; count <= 7; ++count)
            scattered[std::to_string(count) + "/11"] = count;
        room.marks.setHands(room.lesson.id, Chance, scattered);
        VERIFY_CONTAINS(groupsOf(room, Chance), "4 × 4/11 -; 6 × others ~");
        room.lessons.remove(room.lesson.id);
        QCOMPARE(room.database.integer("SELECT count(*) FROM hands"), 0);
    }

    void eachPupilsTrialsGiveAnEstimate() {
        QuizRoom room;
        std::vector<double> shares;
        for (const std::size_t pupil : {0, 1, 3}) {
            const HandIn work = workOn(room.lesson, pupil, pupil);
            takeHandIn(room.database, work);
            const auto isMixed = [](const HandIn::Trial& trial) {
                return asText(trial.moves[0]).count("red") == 1;
            };
            shares.push_back(static_cast<double>(std::ranges::count_if(work.trials, isMixed)) / 5);
        }
        QCOMPARE(room.results().answers.questions[Chance].estimates, shares);
        QVERIFY(!room.results().answers.questions[Chance].exact);
        QVERIFY(room.results().answers.questions[Choose].estimates.empty());
        room.lessons.reveal(room.lesson.id, true);
        QVERIFY(room.results().answers.questions[Chance].exact.value() == mpq_class(3, 5));
    }

    void aPredictionComesBeforeTheTrials() {
        QuizRoom room;
        room.lesson =
            room.set({{quiz::Kind::Likeliest}, {.kind = quiz::Kind::Likeliest, .isAfterTrials = true}});
        const quiz::AnswerKey key = room.results().odds->key;
        QVERIFY(Course(room.lesson, key, {}, 0).allows(0) && !Course(room.lesson, key, {}, 1).allows(0));
        room.take(0, {{0, {"1"}}});
        QCOMPARE(room.results().votes.trials(), 1);
        room.lesson = room.set({room.lesson.questions[1]});
        room.take(0, {{0, {"1"}}});
        QCOMPARE(room.results().votes.trials(), 0);
    }

    void aMysteryIsMarkedOnceItIsRevealed() {
        QuizRoom room;
        lab::Design bag = readyDesign("two-counters");
        bag.mystery = lab::Mystery::behind("");
        room.lesson = room.set({{quiz::Kind::Inside}}, bag);
        room.take(0, {{0, {"3 2"}}});
        QVERIFY(gradeOf(room, 0) == Grade::Unmarked && room.results().answers.questions[0].right == 0);
        room.lessons.reveal(room.lesson.id, true);
        QVERIFY(gradeOf(room, 0) == Grade::Right);
    }

    void aLessonLeavesTheExperimentItsOwnQuestions() {
        QuizRoom room;
        ExperimentLibrary library(room.database, "lab");
        library.replace(ownDesign(), ExperimentLibrary::Origin::Own);
        room.lesson = room.set({{quiz::Kind::Tree}}, ownDesign());
        QVERIFY(library.own().at(0).questions == QuizRoom::questions());
        room.lessons.reveal(room.lesson.id, true);
        Attempt(room.database, room.lesson, room.lesson.pupils[0]).playRest(Random(1));
        QVERIFY(library.own().at(0).questions == QuizRoom::questions());
    }
};

QTEST_GUILESS_MAIN(Guarded<AnswersTest>)

} // namespace answers_suite

#include "answers_test.moc"
