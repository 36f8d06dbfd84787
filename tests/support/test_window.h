#pragma once

#include "tests/support/screen.h"
#include "tests/support/store.h"

#include <QSettings>
#include <QTest>

namespace parlour {
class MainWindow;
}

namespace parlour::test {

/// The real main window on a store of its own, silent and with the odds unfolded.
struct TestWindow : Store {
    /// Opens the window, unless the test wants to fill the store first.
    explicit TestWindow(bool opened = true, const QString& language = "en");
    TestWindow(const TestWindow&) = delete;
    TestWindow& operator=(const TestWindow&) = delete;
    ~TestWindow();

    /// Closes the window if it is open, and opens it afresh.
    void open(std::uint64_t seed = 1);
    /// Answers the file dialog with a new file of that name, and returns its bytes once it is saved.
    QByteArray savedAs(const QString& name);
    [[nodiscard]] QWidget* widget() const;

    QSettings settings{folder.filePath("settings.ini"), QSettings::IniFormat};
    std::unique_ptr<MainWindow> window;
};

} // namespace parlour::test

/// Fails unless the screen comes to show @p text.
#define VERIFY_SHOWS(text)                                                                                   \
    QTRY_VERIFY2(parlour::test::screenText().contains(parlour::test::asText(text)),                          \
                 qPrintable(parlour::test::screenText()))
