#include "tests/support/test_window.h"

#include "gui/common/translation.h"
#include "gui/controls/look.h"
#include "gui/window/main_window.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>

namespace parlour::test {
namespace {

/// Whether a screen fits depends on its font, so the desktop's own choice must not reach a test.
void chooseFont() {
    const QString family = qEnvironmentVariable("PARLOUR_TEST_FONT", "DejaVu Sans");
    if (!QFontDatabase::hasFamily(family))
        failCase(QString("The tests need the font %1").arg(family));
    QApplication::setFont(QFont(family, 9));
}

} // namespace

TestWindow::TestWindow(bool opened, const QString& language) {
    installLanguage(language);
    chooseFont();
    installLook();
    settings.setValue("view/details/games", true);
    settings.setValue("view/details/lab", true);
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
        failCase("The window did not open");
}

QByteArray TestWindow::savedAs(const QString& name) {
    const QString path = folder.filePath(name);
    answerFileDialog(path);
    // On Windows a file exists for a moment before it can be opened.
    return QTest::qWaitFor([&] { return QFile(path).open(QIODevice::ReadOnly); }) ? readFile(path)
                                                                                  : QByteArray();
}

QWidget* TestWindow::widget() const {
    return window.get();
}

} // namespace parlour::test
