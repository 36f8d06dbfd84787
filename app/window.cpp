#include "app/window.h"

#include "app/data_folder.h"
#include "app/logging.h"
#include "gui/common/translation.h"
#include "gui/controls/look.h"
#include "gui/window/launcher.h"

#include <QApplication>
#include <QFontDatabase>
#include <QSettings>

namespace parlour {

void requireDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return;
    }
    throw Error(message("Commands",
                        "There is no display to open the window on. See parlour --help for the commands."));
#endif
}

int runWindow(const Options& options, std::jthread preparingFonts) {
    // Listing the fonts takes as long as opening the store, so the two happen side by side.
    const std::jthread fonts([&preparingFonts] {
        preparingFonts.join();
        QFontDatabase::families();
    });
    const DataFolder folder(options.named.value("data-dir"));
    folder.create();
    startLogging(folder.file("logs/parlour.log"), options.named.contains("verbose"));
    qInfo("Parlour %s opens its window", PARLOUR_VERSION);
    QSettings settings(folder.settings(), QSettings::IniFormat);
    installLanguage(options.language());
    installLook();
    QApplication::setQuitOnLastWindowClosed(false); // between a message and the window there is none
    Launcher launcher(folder.database(), settings, options.seed());
    QObject::connect(&launcher, &Launcher::finished, [](bool opened) { QApplication::exit(opened ? 0 : 1); });
    launcher.setFileToOpen(options.fileToOpen());
    launcher.launch();
    return QApplication::exec();
}

} // namespace parlour
