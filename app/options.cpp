#include "app/options.h"

#include "app/data_folder.h"
#include "core/chance/random.h"
#include "core/text/input.h"
#include "gui/common/translation.h"

#include <QSettings>

namespace parlour {
namespace {

const QStringList flags{"verbose", "help", "version", "merge-repeats", "hidden-rows", "fifty"};
const QStringList generalOptions{"data-dir", "seed", "lang"};
const QStringList commandOptions{"output", "game",     "format",      "trials",        "threads",
                                 "goal",   "encoding", "sheet",       "merge-repeats", "open",
                                 "upper",  "fifty",    "dice",        "rolls-left",    "instructions",
                                 "file",   "class",    "hidden-rows", "seat"};

} // namespace

// Not QCommandLineParser: it would take the dice "-1d6" for an option.
Options Options::parse(const QStringList& arguments) {
    Options options;
    for (qsizetype at = 1; at < arguments.size(); ++at) {
        const QString argument = arguments[at] == "-h" ? "--help" : arguments[at];
        const QString name = argument.mid(2).section('=', 0, 0);
        if (argument == "--") {
            options.words << arguments.mid(at + 1);
            break;
        }
        if (!argument.startsWith("--")) {
            options.words << argument;
        } else if (flags.contains(argument.mid(2))) {
            options.named[name] = QString();
        } else if (!flags.contains(name) && (generalOptions + commandOptions).contains(name)) {
            options.named[name] = argument.contains('=') ? argument.section('=', 1) : arguments.value(++at);
            options.repeated[name] << options.named[name];
            if (options.named[name].isEmpty())
                throw UsageError(
                    message("Commands", "The option --%1 needs a value.").arg(name.toStdString()));
        } else {
            throw UsageError(message("Commands", "There is no option %1.").arg(argument.toStdString()));
        }
    }
    return options;
}

std::optional<std::int64_t> Options::integer(const QString& name) const {
    const std::optional<std::int64_t> value = parseInteger(named.value(name).toStdString());
    if (named.contains(name) && !value) {
        throw UsageError(message("Commands", "The option --%1 needs a whole number, not “%2”.")
                             .arg(name.toStdString())
                             .arg(named[name].toStdString()));
    }
    return value;
}

QString Options::fileToOpen() const {
    return words.size() == 1 && words.front().endsWith(".parlour", Qt::CaseInsensitive) ? words.front()
                                                                                        : QString();
}

int Options::threads() const {
    const std::optional<std::int64_t> count = integer("threads");
    return count
               ? static_cast<int>(checkedRange(*count, message("Commands", "The number of threads"), 1, 1024))
               : 0;
}

QString Options::language() const {
    if (!named.contains("lang"))
        return QSettings(DataFolder(named.value("data-dir")).settings(), QSettings::IniFormat)
            .value("view/language")
            .toString();
    if (languageOf(named["lang"]).isEmpty())
        throw UsageError(
            message("Commands", "The language must be one of %1.").arg(languages().join(", ").toStdString()));
    return named["lang"];
}

std::uint64_t Options::seed() const {
    bool isUnsigned = false;
    const std::uint64_t wide = named.value("seed").toULongLong(&isUnsigned);
    const std::optional<std::int64_t> given = integer("seed");
    return isUnsigned ? wide : given ? static_cast<std::uint64_t>(*given) : Random::systemSeed();
}

void Options::allowOnly(const QStringList& allowed) const {
    for (const QString& name : commandOptions) {
        if (named.contains(name) && !allowed.contains(name))
            throw UsageError(message("Commands", "The option --%1 does not go with this command.")
                                 .arg(name.toStdString()));
    }
}

} // namespace parlour
