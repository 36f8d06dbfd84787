#include "app/run.h"

#include "app/commands.h"
#include "app/process.h"
#include "app/store.h"
#include "app/window.h"
#include "gui/common/translation.h"

#include <QApplication>

#include <cstdio>
#include <thread>

namespace parlour {
namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

int complain(const Message& problem, ExitStatus status) {
    tell(stderr, Message::join({Message::verbatim("parlour"), problem}, ": "));
    return status;
}

/// Does whatever needs no window. Returns the options if the window is what they ask for.
std::optional<Options> runWithoutWindow() {
    installLanguage(); // for a mistake in the options themselves
    const Options options = Options::parse(QCoreApplication::arguments());
    installLanguage(options.language());
    static_cast<void>(options.seed()); // a bad one is wrong usage, whatever the command
    if (options.named.contains("help")) {
        print(usage().render(installedLanguage()) + '\n');
    } else if (options.named.contains("version")) {
        print("Parlour " PARLOUR_VERSION "\n");
    } else if (!options.words.isEmpty() && options.fileToOpen().isEmpty()) {
        runCommand(options);
    } else {
        options.allowOnly({});
        requireDisplay();
        return options;
    }
    return std::nullopt;
}

int run(int argc, char** argv) {
    QCoreApplication::setApplicationName("Parlour");
    QCoreApplication::setApplicationVersion(PARLOUR_VERSION);
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    try {
        const std::optional<Options> options = runWithoutWindow();
        if (!options)
            return Done;
        application.reset();
        std::jthread fonts(prepareFonts); // while Qt waits for the display
        application = std::make_unique<QApplication>(argc, argv);
        return runWindow(*options, std::move(fonts));
    } catch (const UsageError& error) {
        return complain(Message::join({error.reason(), message("Commands", "See parlour --help.")}, "\n"),
                        WrongUsage);
    } catch (const Error& error) {
        return complain(error.reason(), Failed);
    } catch (const std::exception& error) {
        return complain(Message::verbatim(error.what()), Failed);
    }
}

} // namespace
} // namespace parlour

int runParlour(int argc, char** argv) {
    parlour::prepareProcess();
    return parlour::run(argc, argv);
}
