#include "gui/pages/lessons/question_sheets.h"

#include "core/chance/hash.h"
#include "core/questions/fresh_numbers.h"
#include "gui/common/translation.h"
#include "gui/pages/lessons/lesson_figure.h"
#include "gui/pages/lessons/sheet_parts.h"
#include "gui/questions/diagram.h"
#include "gui/questions/experiment_card.h"

#include <QCoreApplication>

namespace parlour {
namespace {

using Inset = PdfReport::Inset; // lupdate would take PdfReport for the class of a method that returns one

/// Lays out the pages of one version.
class QuestionSheet {
    Q_DECLARE_TR_FUNCTIONS(parlour::QuestionSheet)

public:
    QuestionSheet(const Lesson& lesson, const quiz::AnswerKey& key) : m_lesson(lesson), m_key(key) {}

    [[nodiscard]] PdfReport worksheet() const {
        PdfReport sheet = blank();
        sheet.insets << Inset{SheetParts::lines(tr("Name:")), 1};
        sheet.insets << Inset{.heading = tr("The experiment"), .lead = {statement()}};
        if (m_lesson.asksPrediction)
            sheet.insets << Inset{SheetParts::lines({}), 1, {}, tr("Which result will come up most often?")};
        for (std::size_t place = 0; place <= m_key.tasks.size(); ++place) {
            if (place == m_lesson.questionsBefore())
                sheet.insets << trials();
            if (place < m_key.tasks.size())
                sheet.insets << question(place);
        }
        return sheet;
    }

    [[nodiscard]] PdfReport answers() const {
        PdfReport sheet = blank();
        sheet.scope = tr("Answer key") + " · " + sheet.scope;
        sheet.paragraphs << statement();
        for (std::size_t place = 0; place < m_key.tasks.size(); ++place)
            sheet.insets << answer(place);
        return sheet;
    }

private:
    [[nodiscard]] PdfReport blank() const {
        return {.title = toText(m_lesson.question), .scope = describeLesson(m_lesson)};
    }

    [[nodiscard]] QString statement() const {
        return m_key.scenario->recorder() ? statementOf(m_key.scenario->design()) : statementOf(m_lesson);
    }

    [[nodiscard]] Inset opening(std::size_t place) const {
        const quiz::Task& task = m_key.tasks[place];
        Inset inset{.heading = QString::number(place + 1) + ". " + toText(task.wording)};
        if (task.question.kind == quiz::Kind::Move)
            inset.lead << toText(task.situation).simplified();
        return inset;
    }

    static void addDiagram(Inset& inset, const quiz::Task& task, Diagram::Numbers numbers) {
        constexpr double mostLines = 44; // so that it fits a page of Letter
        const Diagram diagram(task, numbers);
        inset.figure = SheetParts::narrowed(diagram.figure, task.tree && diagram.across > 5 ? 1 : 0.75);
        inset.lines = std::min(diagram.lines * (task.tree && numbers == Diagram::Numbers::Boxes ? 1.4 : 1.15),
                               mostLines);
    }

    [[nodiscard]] Inset question(std::size_t place) const {
        const quiz::Task& task = m_key.tasks[place];
        Inset inset = opening(place);
        QStringList options;
        for (const quiz::Choice& choice : task.choices) {
            if (choice.isListed && task.question.kind != quiz::Kind::Likeliest)
                options << toText(choice.name);
        }
        if (task.question.kind == quiz::Kind::Inside) {
            for (const Message& name : quiz::contentsToGuess(task.scenario->design()))
                options << toText(name);
        }
        if (task.question.isDiagram()) {
            addDiagram(inset, task, Diagram::Numbers::Boxes);
        } else if (!options.isEmpty()) {
            inset.figure = SheetParts::boxes(options, task.question.kind == quiz::Kind::Inside);
            inset.lines = SheetParts::linesOfBoxes(options);
        } else {
            const bool isWritten = task.question.kind == quiz::Kind::Explain;
            inset.figure = SheetParts::lines(isWritten ? QString() : tr("Answer:"));
            // With a tree, a third line would take a second page.
            const bool hasTree = std::ranges::any_of(
                m_key.tasks, [](const quiz::Task& each) { return each.tree.has_value(); });
            inset.lines = 1.8 * (!isWritten ? 1 : hasTree ? 2 : 3);
        }
        return inset;
    }

    [[nodiscard]] Inset trials() const {
        std::map<std::int64_t, QString> results;
        const quiz::Scenario& scenario = *m_key.scenario;
        for (const lab::Case& each : scenario.listed())
            results[each.result] = toText(scenario.nameOf(each.result));
        QStringList labels;
        for (const auto& each : results)
            labels << each.second;
        // To leave out what cannot happen would tell of a mystery.
        if (scenario.design().isVeiled() && scenario.putBack())
            labels.clear();
        const QStringList rows = SheetParts::tallyRows(labels);
        const bool isGame = rulesOf(m_lesson.type()).hasChoices();
        return {SheetParts::tallyTable(rows),
                SheetParts::linesOfTallyTable(rows),
                {},
                (isGame ? tr("Play %Ln game(s), and tally what comes up.", nullptr,
                             static_cast<int>(m_lesson.trials))
                        : tr("Make %Ln trial(s), and tally what comes up.", nullptr,
                             static_cast<int>(m_lesson.trials)))};
    }

    [[nodiscard]] Inset answer(std::size_t place) const {
        const quiz::Task& task = m_key.tasks[place];
        Inset inset = opening(place);
        if (task.isVeiled())
            inset.lead << tr("This is a mystery. Reveal it on the board, and then print the key again.");
        else if (task.hasAnswer && !task.question.isDiagram())
            inset.lead << tr("Answer: %1").arg(toText(task.answer));
        else if (!task.hasAnswer && task.working.empty())
            inset.lead << tr("There is no one right answer.");
        QStringList working;
        for (const Message& line : task.working)
            working << toText(line);
        if (task.question.isDiagram() && task.hasAnswer) {
            addDiagram(inset, task, Diagram::Numbers::Answers);
            inset.paragraphs << working;
            return inset;
        }
        inset.lead << working;
        QStringList slips;
        for (const std::string& likely : task.hasAnswer ? task.likelyAnswers() : std::vector<std::string>()) {
            if (const std::optional<quiz::Slip> slip = task.mark(0, likely).slip)
                slips << toText(task.nameOf(likely)) + " (" + toText(wordsOf(*slip).label) + ')';
        }
        if (!slips.isEmpty())
            inset.lead << tr("Look out for: %1").arg(slips.join("; "));
        return inset;
    }

    const Lesson& m_lesson;
    const quiz::AnswerKey& m_key;
};

PdfReport inVersions(PdfReport (QuestionSheet::*layOut)() const, const Lesson& lesson,
                     const quiz::AnswerKey& key, int count, const Progress& progress) {
    const std::vector<quiz::AnswerKey> versions =
        quiz::freshVersions(key, count, hashOf(lesson.id), progress);
    std::vector<PdfReport> sheets;
    for (const quiz::AnswerKey& version : versions) {
        const QChar letter('A' + static_cast<int>(sheets.size()));
        sheets.push_back((QuestionSheet(lesson, version).*layOut)());
        if (versions.size() > 1)
            sheets.back().scope.prepend(QuestionSheet::tr("Version %1").arg(letter) + " · ");
    }
    PdfReport all = sheets.front();
    all.sequels.assign(sheets.begin() + 1, sheets.end());
    return all;
}

} // namespace

PdfReport questionSheetsOf(const Lesson& lesson, const quiz::AnswerKey& key, int versions,
                           const Progress& progress) {
    return inVersions(&QuestionSheet::worksheet, lesson, key, versions, progress);
}

PdfReport answerKeysOf(const Lesson& lesson, const quiz::AnswerKey& key, int versions,
                       const Progress& progress) {
    return inVersions(&QuestionSheet::answers, lesson, key, versions, progress);
}

} // namespace parlour
