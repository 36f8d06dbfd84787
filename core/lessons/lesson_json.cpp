#include "core/lessons/lesson_json.h"

#include "core/lab/design_json.h"
#include "core/lessons/sealed_questions.h"
#include "core/text/json_fields.h"
#include "core/text/utc_time.h"

namespace parlour {
namespace {

using Ordered = nlohmann::ordered_json;

constexpr int newestVersion = 2;

Json parseWhole(std::string_view text) {
    Json whole = Json::parse(text, nullptr, false);
    if (whole.is_discarded())
        throw Error(message("Lessons", "It is only half written, or has been damaged."));
    if (Fields(whole).whole("parlour") > newestVersion)
        throw Error(message("Lessons", "It is from a newer version of Parlour."));
    return whole;
}

std::int64_t timeOf(const Fields& fields, const std::string& key) {
    const std::optional<std::int64_t> time = parseUtc(fields.text(key));
    if (!time)
        throw Error(message("Lessons", "“%1” must be a date and time.").arg(key));
    return *time;
}

/// An experiment's own questions may have a teacher's answers, and a lesson has its own.
std::string setupToWrite(const Lesson& lesson) {
    std::optional<lab::Design> design = lesson.design();
    if (!design || design->questions.empty())
        return lesson.definition;
    design->questions.clear();
    return lab::writeDesign(*design);
}

Ordered lessonAsJson(Lesson lesson) {
    lesson.definition = setupToWrite(lesson);
    const std::optional<lab::Design> design = lesson.design();
    Ordered whole{{"parlour", !lesson.questions.empty() ? 2
                              : design                  ? lab::versionOf(*design)
                                                        : 1},
                  {"lesson_id", lesson.id},
                  {"class", lesson.className},
                  {"question", lesson.question},
                  {"set_at", formatUtc(lesson.setAt)},
                  {"game", lesson.game},
                  {"setup", lesson.definition},
                  {"trials", lesson.trials},
                  {"predict", lesson.asksPrediction}};
    if (!lesson.questions.empty()) {
        whole["feedback"] = lesson.givesFeedback;
        whole["questions"] = writeSealedQuestions(lesson.questions, lesson.id);
    }
    return whole;
}

std::vector<quiz::Answer> answersOf(const Json& list) {
    constexpr std::int64_t beyondAnyLesson = 1000;
    std::vector<quiz::Answer> answers;
    for (const Json& each : list) {
        const Fields answer(each);
        answers.push_back(
            {static_cast<int>(std::clamp<std::int64_t>(answer.whole("question"), 0, beyondAnyLesson)) - 1,
             answer.texts("parts")});
    }
    return answers;
}

Ordered answersAsJson(const std::vector<quiz::Answer>& answers) {
    Ordered list = Ordered::array();
    for (const quiz::Answer& answer : answers)
        list.push_back({{"question", answer.question + 1}, {"parts", answer.parts}});
    return list;
}

} // namespace

FileKind kindOfFile(std::string_view start) {
    // Not by parsing, since the start is no whole JSON. In a string, the quotation marks would be escaped.
    const auto has = [start](std::string_view key) {
        for (std::size_t at = 0; (at = start.find(key, at)) != std::string_view::npos;) {
            at = start.find_first_not_of(" \t\r\n", at + key.size());
            if (at < start.size() && start[at] == ':')
                return true;
        }
        return false;
    };
    return has(R"("hand_in_for")") ? FileKind::HandIn
           : has(R"("lesson_id")") ? FileKind::Lesson
                                   : FileKind::Experiment;
}

Lesson parseLesson(std::string_view json) {
    const Json whole = parseWhole(json);
    const Fields fields(whole);
    const bool hasNewKeys = fields.whole("parlour") > 1;
    const bool isPlan = hasNewKeys && fields.flag("for_teacher", false);
    Lesson lesson{fields.text("lesson_id"),      isPlan ? "" : fields.text("class"),
                  fields.text("question"),       fields.text("game"),
                  fields.text("setup"),          fields.whole("trials"),
                  fields.flag("predict", false), timeOf(fields, "set_at")};
    if (hasNewKeys && fields.has("questions")) {
        lesson.questions = readSealedQuestions(fields.list("questions"), lesson.id);
        lesson.givesFeedback = fields.flag("feedback", true);
    }
    if (isPlan) {
        lesson.checkPlan();
        return lesson;
    }
    for (const Json& each : fields.list("pupils")) {
        const Fields listed(each);
        Player& pupil = lesson.pupils.emplace_back();
        pupil.setId(listed.text("id"));
        pupil.setName({listed.text("first_name"), listed.textOrEmpty("last_name")});
        pupil.setClassName(lesson.className);
    }
    lesson.check();
    return lesson;
}

std::string writeLesson(const Lesson& lesson) {
    Ordered whole = lessonAsJson(lesson);
    whole["pupils"] = Ordered::array();
    for (const Player& pupil : lesson.pupils)
        whole["pupils"].push_back({{"id", pupil.getId()},
                                   {"first_name", pupil.getName().getFirstName()},
                                   {"last_name", pupil.getName().getFamilyName()}});
    return whole.dump(2) + '\n';
}

std::string writePlan(Lesson lesson) {
    lesson.id = newId();
    Ordered whole = lessonAsJson(std::move(lesson));
    whole["parlour"] = newestVersion;
    whole.erase("class");
    whole["for_teacher"] = true;
    return whole.dump(2) + '\n';
}

HandIn parseHandIn(std::string_view json) {
    const Json whole = parseWhole(json);
    const Fields fields(whole);
    HandIn handIn{fields.text("hand_in_for"), fields.text("pupil_id"), timeOf(fields, "handed_in_at"),
                  fields.has("prediction") ? std::optional(fields.whole("prediction")) : std::nullopt};
    for (const Json& each : fields.list("trials")) {
        const Fields trial(each);
        handIn.trials.push_back({trial.text("id"), timeOf(trial, "finished_at"), trial.whole("score"), {}});
        for (const Json& seat : trial.list("seats"))
            handIn.trials.back().moves.push_back(Fields(seat).text("moves"));
    }
    if (fields.whole("parlour") > 1 && fields.has("answers"))
        handIn.answers = answersOf(fields.list("answers"));
    return handIn;
}

std::string writeHandIn(const HandIn& handIn) {
    Ordered whole{{"parlour", handIn.answers.empty() ? 1 : 2},
                  {"hand_in_for", handIn.lessonId},
                  {"pupil_id", handIn.pupilId},
                  {"handed_in_at", formatUtc(handIn.handedInAt)}};
    if (handIn.vote)
        whole["prediction"] = *handIn.vote;
    if (!handIn.answers.empty())
        whole["answers"] = answersAsJson(handIn.answers);
    whole["trials"] = Ordered::array();
    for (const HandIn::Trial& trial : handIn.trials) {
        Ordered written{
            {"id", trial.id}, {"finished_at", formatUtc(trial.finishedAt)}, {"score", trial.score}};
        for (const std::string& moves : trial.moves)
            written["seats"].push_back({{"moves", moves}});
        whole["trials"].push_back(std::move(written));
    }
    return whole.dump() + '\n';
}

std::vector<quiz::Answer> parseAnswers(std::string_view json) {
    const Json list = Json::parse(json, nullptr, false);
    return list.is_array() ? answersOf(list) : std::vector<quiz::Answer>();
}

std::string writeAnswers(const std::vector<quiz::Answer>& answers) {
    return answersAsJson(answers).dump();
}

} // namespace parlour
