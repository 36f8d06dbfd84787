#include "tests/support/classroom.h"

#include "core/inbox/parlour_file.h"
#include "core/storage/class_store.h"
#include "core/storage/lesson_store.h"
#include "gui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>

namespace parlour::test {

bool offers(const QString& button) {
    const QWidget* found =
        QApplication::activeModalWidget() ? nullptr : lookFor(button, QAbstractButton::staticMetaObject);
    return found && found->isEnabled();
}

Teacher::Teacher() : TestWindow(false) {
    ClassStore(database).move(
        idsOf({add("Ann", "<b>&"), add("Sam", "Lee"), add("Sam", "Lee"), add("Zoë", "../Núñez")}), "7A");
    ClassStore(database).move(idsOf({add("Sam", "Lee")}), "7B");
    open();
    openTab("Lessons");
}

QString Teacher::handOut() {
    const std::size_t before = LessonStore(database).all().size();
    press("Hand out…");
    [] { QTRY_VERIFY(lookFor("Hand out", QAbstractButton::staticMetaObject)); }();
    answerFileDialog(shared.path());
    [&] { QTRY_VERIFY(LessonStore(database).all().size() > before); }();
    QString file = fileOf(LessonStore(database).all().at(0));
    [&] {
        VERIFY_SHOWS("The file holds the pupils’ names. Handed out as " + QDir::toNativeSeparators(file));
    }();
    return file;
}

Lesson Teacher::set(const QString& activity) {
    press("New lesson…");
    choose("Activity", activity);
    const QString file = handOut();
    [] { VERIFY_SHOWS("0 of 4 have handed in"); }();
    return readLessonFile(file.toStdString());
}

Pupil::Pupil(const QString& file, const QString& name) {
    window->openFile(file);
    [] { VERIFY_SHOWS("Who are you?"); }();
    press(name);
}

void playAllAndHandIn(const QString& receipt) {
    press("Play them all");
    QTRY_VERIFY(!offers("Play them all") && offers("Hand in"));
    press("Hand in");
    VERIFY_SHOWS(receipt);
}

} // namespace parlour::test
