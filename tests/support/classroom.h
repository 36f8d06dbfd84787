#pragma once

#include "core/lessons/lesson.h"
#include "tests/support/test_window.h"

namespace parlour::test {

/// Whether that button can be pressed, with no dialog in the way.
bool offers(const QString& button);

/// A teacher's computer, with the classes 7A and 7B, and the folder that it shares.
struct Teacher : TestWindow {
    Teacher();

    /// Finishes the form, and gives the file.
    QString handOut();
    /// Hands out that @p activity to 7A, waits for its board, and gives the lesson as its file has it.
    Lesson set(const QString& activity = "Dice");
    /// Where that @p lesson was handed out.
    [[nodiscard]] QString fileOf(const Lesson& lesson) const {
        return shared.filePath(asText(lesson.fileName()));
    }

    QTemporaryDir shared;
};

/// A pupil's computer, with a lesson open. One window can be used at a time, so the teacher's must be closed.
struct Pupil : TestWindow {
    Pupil(const QString& file, const QString& name);
};

/// Fails unless the pupil is then shown that @p receipt.
void playAllAndHandIn(const QString& receipt = "Handed in. Thank you");

} // namespace parlour::test
