#include "tests/support/room.h"

#include "core/lessons/lesson_json.h"
#include "core/storage/attempt.h"
#include "core/storage/class_store.h"
#include "core/storage/schema.h"

namespace parlour::test {

HandIn workOn(const Lesson& lesson, std::size_t pupil, std::uint64_t seed, std::optional<std::int64_t> vote) {
    Store own;
    Attempt attempt(own.database, lesson, lesson.pupils.at(pupil));
    if (vote)
        attempt.setVote(*vote);
    attempt.playRest(Random(seed));
    return attempt.handIn();
}

std::vector<quiz::Answer> anyAnswers(const quiz::AnswerKey& key, std::uint64_t seed) {
    Random random(seed);
    std::vector<quiz::Answer> answers;
    answers.reserve(key.tasks.size());
    for (const quiz::Task& task : key.tasks) {
        std::vector<std::string> likely = task.likelyAnswers();
        if (task.question.kind == quiz::Kind::Explain)
            likely = {std::string(quiz::Task::wordsLimit, 'w'), "It is luck."};
        else if (task.question.kind == quiz::Kind::Inside)
            likely = {"5 3 2", "4 4 2"};
        else if (likely.empty())
            likely = {"1/2", "1/4", "3/10"};
        quiz::Answer& answer = answers.emplace_back(quiz::Answer{static_cast<int>(answers.size())});
        while (answer.parts.size() < task.parts())
            answer.parts.push_back(likely[random.below(static_cast<int>(likely.size()))]);
    }
    return answers;
}

QString save(const HandIn& handIn, const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, QByteArray::fromStdString(writeHandIn(handIn)));
    return path;
}

Room::Room(const std::string& game, const std::string& definition) {
    ClassStore(database).move(idsOf({add("Ann"), add("Bob")}), "7A");
    lesson =
        parseLesson(writeLesson(lessons.enrol({newId(), "7A", "Why?", game, definition, 5, true, clock})));
    lessons.setFolder(lesson.id, shared.path().toStdString());
}

void passThroughSchema5(Database& store) {
    store.runScript(
        "DROP TABLE puzzles; ALTER TABLE players DROP colour; ALTER TABLE players DROP picture;"
        "ALTER TABLE players DROP chosen; DROP TABLE attempt_answers; DROP TABLE ticks; DROP TABLE hands;"
        "DROP TABLE tutors; DROP TABLE hand_ins; DROP TABLE guests; DROP TABLE lesson_experiments; PRAGMA user_version = 5;"
        "UPDATE history SET ranked = 0 WHERE uuid IN (SELECT uuid FROM history WHERE moves LIKE '%helped')");
    migrate(store, schemaSteps());
}

} // namespace parlour::test
