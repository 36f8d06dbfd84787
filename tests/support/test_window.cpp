#include "tests/support/test_window.h"

#include "gui/common/translation.h"
#include "gui/main_window.h"
#include "gui/widgets/look.h"

#include <QFile>

namespace parlour::test {

TestWindow::TestWindow(bool opened, const QString& language) {
    installLanguage(language);
    installLook();
    settings.setValue("view/details/games", true);
    settings.setValue("view/sound", false);
    if (opened)
        open();
}

TestWindow::~TestWindow() = default;

void TestWindow::open(std::uint64_t seed) {
    if (window)
        window->close();
    window.reset();
    window = std::make_unique<MainWindow>(database, settings, seed);
    window->show();
    if (!QTest::qWaitForWindowActive(window.get()))
        qFatal("The window did not open");
}

QByteArray TestWindow::savedAs(const QString& name) {
    const QString path = folder.filePath(name);
    answerFileDialog(path);
    return QTest::qWaitFor([&] { return QFile::exists(path); }) ? readFile(path) : QByteArray();
}

QWidget* TestWindow::widget() const {
    return window.get();
}

} // namespace parlour::test
