// Any text is either refused as an answer, or is marked; and what is counted gets the same mark again from
// its plain form, after the journey in a hand-in. A lesson or a hand-in that is let in reads back the same.

#include "core/lessons/lesson_json.h"
#include "core/questions/record.h"

#include <algorithm>

using namespace parlour;
using namespace parlour::quiz;

namespace {

void require(bool holds) {
    if (!holds)
        std::abort();
}

std::vector<Task> makeTasks() {
    lab::Design bag{"Bag", "", {{lab::Device::Bag, {{"red", 5}, {"blue", 2}}, 2, false}}};
    const lab::Condition mixed{lab::Condition::Form::Different};
    std::vector<Task> tasks =
        solveAll(
            {{Kind::Chance, mixed}, {Kind::Expect, mixed, {}, 10'000}, {Kind::Likeliest}, {Kind::Explain}},
            std::make_shared<const Scenario>(bag))
            .tasks;
    bag.mystery = lab::Mystery{1, 0, true};
    tasks.push_back(solve({Kind::Inside}, std::make_shared<const Scenario>(bag)));
    return tasks;
}

void answer(const Task& task, const std::string& typed, const Language& language) {
    Mark mark;
    try {
        mark = task.mark(0, typed, language);
    } catch (const Error&) {
        return;
    }
    if (mark.verdict == Verdict::Again)
        return require(!mark.why.render().empty());
    const Mark again = Record(task, 0, parseAnswers(writeAnswers({{0, {mark.plain}}}))).first[0];
    require(again.verdict == mark.verdict && again.slip == mark.slip && again.plain == mark.plain);
    require(!task.nameOf(mark.plain).render().empty());
}

template <class File>
void readBack(const std::string& text, File (*parse)(std::string_view), std::string (*write)(const File&)) {
    std::string written;
    try {
        written = write(parse(text));
    } catch (const Error&) {
        return;
    }
    written = write(parse(written)); // reading trims a setup that has just been written
    require(write(parse(written)) == written);
}

/// Plans have no class, so they are not written as lessons.
std::string writeWithAClass(const Lesson& lesson) {
    if (lesson.className.empty())
        throw Error(Message());
    return writeLesson(lesson);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::vector<Task> tasks = makeTasks();
    static const Language withComma{{}, [](double value, int decimals) {
                                        std::string text = Message::number(value, decimals).render();
                                        std::ranges::replace(text, '.', ',');
                                        return text;
                                    }};
    const std::string text(data, data + size);
    for (const Task& task : tasks)
        answer(task, text, {});
    answer(tasks[1], text, withComma);
    readBack(text, parseHandIn, writeHandIn);
    readBack(text, parseLesson, writeWithAClass);
    return 0;
}
