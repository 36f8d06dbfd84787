#include "core/lab/design_json.h"
#include "core/lessons/lesson_json.h"
#include "core/lessons/lesson_key.h"
#include "core/lessons/unit.h"
#include "core/questions/record.h"
#include "gui/common/translation.h"
#include "tests/support/program.h"
#include "tests/support/store.h"

#include <QRegularExpression>

namespace questions_suite {

using namespace parlour;
using namespace parlour::test;
using quiz::Verdict;

namespace {

constexpr const char* lateForSchool = R"({
  "parlour": 2, "title": "Late for school", "shown": "decimal", "measure": "sequence",
  "steps": [
    {"name": "Weather", "device": "spinner",
     "outcomes": [{"label": "rain", "weight": 3}, {"label": "dry", "weight": 7}]},
    {"name": "Bus", "device": "spinner", "after": {
      "rain": [{"label": "late", "weight": 2}, {"label": "on time", "weight": 3}],
      "dry": [{"label": "late", "weight": 1}, {"label": "on time", "weight": 9}]}}],
  "questions": [
    {"ask": "tree"},
    {"ask": "chance", "of": {"draw": 2, "is": "late"}},
    {"ask": "expect", "of": {"draw": 2, "is": "late"}, "trials": 200, "text": "How often, in 200 days?"},
    {"ask": "chance", "of": {"draw": 1, "is": "rain"}, "given": {"draw": 2, "is": "late"}, "text": "Rain?"},
    {"ask": "likelier", "of": {"draw": 2, "is": "late"}, "than": {"draw": 1, "is": "rain"}, "text": "Which?"},
    {"ask": "explain", "text": "=1+1"}]})";

/// An experiment file, and the commands that read it.
struct File {
    explicit File(const QString& text = lateForSchool) {
        writeFile(folder.filePath("a.parlour"), text.toUtf8());
    }

    [[nodiscard]] Exit ask(const QStringList& words) const {
        return run(QStringList{"--data-dir", folder.path(), "--file", folder.filePath("a.parlour")} + words);
    }
    /// The row that `mark` gives, or else all that it says.
    [[nodiscard]] QString mark(int number, const QString& answer, const QString& language = "en") const {
        const Exit exit = ask({"--lang", language, "mark", QString::number(number), answer});
        return exit.status == 0 ? asText(exit.output).remove('\r').replace("verdict,slip\n", "").trimmed()
                                : asText(exit.errors);
    }

    QTemporaryDir folder;
};

/// The answers to the unit, worked out without Parlour. Semicolons part questions, and commas the blanks of
/// one. "?" is an opinion, and "…" an explanation. The moves are those of tests/benchmarks/pig_oracle.py.
const std::vector<QString> unitAnswers{
    "1; 4; second; 1/6; 2/3; …",
    "5/12; 7/12; 2/3; 2; …",
    "1/3; 5; 2; 2; …",
    "2; 2; 3 5 2; …", // once the bag has been filled so
    "7; second; 5/36; 5/18; 20; …",
    "3/4, 1/4, 3/4, 1/4, 3/4, 1/4, 9/16, 3/16, 3/16, 1/16; 9/16; 3/8; 7/16; …",
    "3; 3/5, 2/5, 2/4, 2/4, 3/4, 1/4, 6/20, 6/20, 6/20, 2/20; 3/5; 9; …",
    "1/4; 1, 12, 3, 36; 4/13; 20; …",
    "0.3, 0.7, 0.4, 0.6, 0.1, 0.9, 0.12, 0.18, 0.07, 0.63; 0.12; 0.19; 38; …",
    "1/6; roll; hold; roll; …",
    "?; 90%; 9, 1, 99, 891, 10, 990, 108, 892; 1/12; …"};

Lesson withItsBagFilled(Lesson lesson) {
    if (std::optional<lab::Design> design = lesson.design(); design && design->mystery) {
        for (std::size_t at = 0; const int weight : {3, 5, 2})
            design->steps[0].entries.at(at++).weight = weight;
        lesson.definition = writeDesign(*design);
    }
    return lesson;
}

quiz::Grade gradeOf(const quiz::Task& task, const std::vector<std::string>& typed) {
    const quiz::Go go(task, {task, 0, {}}, true, typed, installedLanguage());
    return quiz::Record(task, 0, parseAnswers(writeAnswers({{0, go.parts}}))).grade();
}

void checkTask(const quiz::Task& task, const QString& answer) {
    std::vector<Message> texts = task.working;
    texts.insert(texts.end(), {task.wording, task.situation, task.answer});
    QVERIFY(!toText(Message::join(texts, " ")).contains(QRegularExpression("%[1-9n]")));
    if (answer == "…" || answer == "?") {
        QVERIFY(gradeOf(task, {"1"}) == (answer == "?" ? quiz::Grade::Unmarked : quiz::Grade::ToTick));
        QCOMPARE(task.working.empty(), answer == "?");
        return;
    }
    std::vector<std::string> right;
    for (const QString& part : answer.split(", "))
        right.push_back(part.toStdString());
    QCOMPARE(task.parts(), right.size());
    QVERIFY(gradeOf(task, right) == quiz::Grade::Right);
    for (const quiz::Choice& choice : task.choices)
        QVERIFY(gradeOf(task, {choice.id}) ==
                (choice.id == right[0] ? quiz::Grade::Right : quiz::Grade::Wrong));
    if (task.choices.empty())
        QVERIFY(
            gradeOf(task, std::vector<std::string>(right.size(), task.blanks.empty() ? "5 3 2" : "1/97")) ==
            quiz::Grade::Wrong);
    if (task.blanks.size() == 1) // as the answer is shown, a pupil may type it
        QVERIFY(gradeOf(task, {toText(task.answer).remove("≈").toStdString()}) == quiz::Grade::Right);
}

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { installLanguage("en"); }

    void questionsAreListedWithTheirAnswers() {
        const Exit exit = File().ask({"questions"});
        QCOMPARE(exit.status, 0);
        QCOMPARE(asText(exit.output).remove('\r'), "number,ask,text,answer\n"
                                                   "1,tree,Fill in the tree. Give chances.,\n"
                                                   "2,chance,What is the chance that Bus is late?,19/100\n"
                                                   "3,expect,\"How often, in 200 days?\",38\n"
                                                   "4,chance,Rain?,12/19\n"
                                                   "5,likelier,Which?,second\n"
                                                   "6,explain,'=1+1,\n");
    }

    void anyVerdictIsASuccess() {
        const File file;
        QCOMPARE(file.mark(2, "19%"), "right,");
        QCOMPARE(file.mark(2, "0.81"), "wrong,complement");
        QCOMPARE(file.mark(2, "0.12"), "wrong,one-order");
        QCOMPARE(file.mark(2, "19"), "again,");
        QCOMPARE(file.mark(2, ""), "again,");
        QCOMPARE(file.mark(3, "38"), "right,");
        QCOMPARE(file.mark(3, "100"), "wrong,equally-likely");
        QCOMPARE(file.mark(4, "0.4"), "wrong,reversed");
        QCOMPARE(file.mark(4, "0.12"), "wrong,joint");
        QCOMPARE(file.mark(4, "0.3"), "wrong,unconditional");
        QCOMPARE(file.mark(4, "12 von 19", "de"), "right,");
        QCOMPARE(file.mark(4, "12 von 19"), "again,");
        QCOMPARE(file.mark(5, "second"), "right,");
        QCOMPARE(file.mark(5, "same"), "wrong,");
        QCOMPARE(file.mark(5, "rain"), "again,");
    }

    void whatCannotBeMarkedIsRefused() {
        const File file;
        for (const char* number : {"0", "1", "6", "7"}) {
            const Exit exit = file.ask({"mark", number, "1/2"});
            QVERIFY2(exit.status == 1 && exit.output.isEmpty() && !exit.errors.isEmpty(), number);
        }
        QCOMPARE(file.ask({"mark", "2", QString(101, '1')}).status, 1);
        QCOMPARE(file.ask({"mark", "two", "1/2"}).status, 2);
        QCOMPARE(file.ask({"mark", "2"}).status, 2);
        QCOMPARE(run({"--data-dir", file.folder.path(), "questions"}).status, 2);
    }

    void badFilesAndMysteriesAreRefused() {
        lab::Design mystery = lab::parseDesign(lateForSchool);
        mystery.mystery = lab::Mystery::behind("");
        const auto given = [](const char* event) {
            return QString(lateForSchool)
                .replace(R"("given": {"draw": 2, "is": "late"})", QString("\"given\": ") + event);
        };
        const std::vector<std::pair<QString, QString>> files{
            {asText(writeDesign(mystery)), "mystery"},
            {given(R"({"draw": 2, "is": "snow"})"), "snow"},
            {given(R"({"draw": 3, "is": "late"})"), "Question 4"},
            {given(R"({"count": "late", "from": 2})"), "Question 4"},
            {"{", ""}};
        for (const auto& [text, cause] : files) {
            for (const QStringList& words : {QStringList{"questions"}, QStringList{"mark", "2", "0.19"}}) {
                const Exit exit = File(text).ask(words);
                QVERIFY2(exit.status == 1 && exit.output.isEmpty(), qPrintable(text));
                VERIFY_CONTAINS(exit.errors, cause);
            }
        }
    }

    void everyFormIsReadInEveryLanguage() {
        const std::map<QString, QString> own{{"en", "3 in 5|3 out of 5"},
                                             {"de", "3 aus 5|3 von 5"},
                                             {"es", "3 de 5|3 de cada 5"},
                                             {"fr", "3 chances sur 5|3 sur 5"}};
        const quiz::Blank chance{mpq_class(3, 5)};
        for (const QString& code : languages()) {
            installLanguage(code);
            const QString forms =
                "3/5|6/10|⅗|0.6|.6|0,6|0,600|60%|60 %|%60|3 in 5|3 out of 5|" + own.at(code);
            for (const QString& typed : forms.split('|')) {
                const quiz::Mark mark = chance.mark(typed.toStdString(), installedLanguage());
                QVERIFY2(mark.verdict == Verdict::Right && chance.mark(mark.plain).verdict == Verdict::Right,
                         qPrintable(code + ": " + typed));
            }
            const QString outOf = own.at(code).section('|', 1);
            QVERIFY(chance.outOf(5).mark(outOf.toStdString(), installedLanguage()).verdict == Verdict::Right);
            for (const std::int64_t trials : {20'000, 20'001, 200'001}) {
                const quiz::Blank many = chance.outOf(trials);
                const std::string shown = many.write(many.value, {}).render(installedLanguage());
                QVERIFY2(many.mark(shown, installedLanguage()).verdict == Verdict::Right, shown.c_str());
            }
        }
    }

    void everyReadyLessonIsMarkedInEveryLanguage() {
        for (const QString& code : languages()) {
            installLanguage(code);
            const std::vector<ReadyLesson> unit = readyLessons(installedLanguage());
            QCOMPARE(unit.size(), unitAnswers.size());
            for (std::size_t at = 0; at < unit.size(); ++at) {
                const Lesson lesson = parseLesson(writePlan(withItsBagFilled(unit[at].lesson)));
                lesson.checkPlayable();
                const quiz::AnswerKey key = answerKeyOf(lesson.unveiled());
                const QStringList answers = unitAnswers[at].split("; ");
                QCOMPARE(std::ssize(key.tasks), answers.size());
                for (qsizetype question = 0; question < answers.size(); ++question) {
                    checkTask(key.tasks[question], answers[question]);
                    QVERIFY2(
                        !QTest::currentTestFailed(),
                        qPrintable(
                            QString("%1: lesson %2, question %3").arg(code).arg(at + 1).arg(question + 1)));
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(Guarded<QuestionsTest>)

} // namespace questions_suite

#include "questions_test.moc"
