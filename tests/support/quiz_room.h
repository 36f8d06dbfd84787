#pragma once

#include "core/inbox/inbox.h"
#include "core/lab/design_json.h"
#include "core/lessons/lesson_json.h"
#include "core/storage/class_store.h"
#include "core/storage/mark_store.h"
#include "tests/support/designs.h"
#include "tests/support/room.h"

namespace parlour::test {

/// A teacher's store with a lesson for Ann, Bob, Cat and Dan, on two counters from three red and two blue.
struct QuizRoom : Store {
    /// The places of its questions. The first has the answer 3/5, and the right option is the second.
    enum Place : int { Chance, Choose, Venn, Explain };

    QuizRoom() {
        database.runScript("PRAGMA synchronous = OFF");
        ClassStore(database).move(idsOf({add("Ann"), add("Bob"), add("Cat"), add("Dan")}), "7A");
        lesson = set(questions());
    }

    static std::vector<quiz::Question> questions() {
        using Form = lab::Condition::Form;
        return {{quiz::Kind::Chance, lab::Condition{Form::Different}},
                {.kind = quiz::Kind::Choose, .options = {"Yes", "No"}, .right = 1, .note = "Bags forget."},
                {quiz::Kind::Venn, lab::Condition{Form::Draw, "red", 1}, lab::Condition{Form::Draw, "red", 2},
                 10},
                {.text = "Why?", .note = "One stays out.", .isAfterTrials = true}};
    }

    /// Sets the class a lesson of five trials, and gives it as pupils read it.
    Lesson set(const std::vector<quiz::Question>& asked,
               const lab::Design& design = readyDesign("two-counters")) {
        return parseLesson(writeLesson(lessons.enrol(
            {newId(), "7A", "Counters", "lab", writeDesign(design), 5, false, clock, {}, asked})));
    }
    [[nodiscard]] const std::string& idOf(std::size_t pupil) const { return lesson.pupils.at(pupil).getId(); }
    /// Takes a hand-in without trials, and returns whether it has changed what counts.
    bool take(std::size_t pupil, const std::vector<quiz::Answer>& answers) {
        return takeHandIn(database,
                          parseHandIn(writeHandIn({lesson.id, idOf(pupil), clock, {}, {}, answers})));
    }
    [[nodiscard]] KeptLesson kept() const { return lessons.find(lesson.id).value(); }
    [[nodiscard]] LessonResults results() const { return {kept(), nullptr}; }

    LessonStore lessons{database};
    MarkStore marks{database};
    Lesson lesson;
};

} // namespace parlour::test
