#include "app/commands.h"

#include "app/coach_commands.h"
#include "app/import_commands.h"
#include "app/question_commands.h"
#include "app/store.h"
#include "core/exchange/exports.h"
#include "core/exchange/odds_csv.h"
#include "core/games/game_type.h"
#include "core/inbox/parlour_file.h"
#include "core/lab/lab_model.h"
#include "core/odds/formula_odds.h"
#include "core/storage/catalogue_store.h"
#include "core/storage/class_store.h"
#include "core/storage/player_store.h"
#include "gui/common/save_file.h"
#include "gui/common/translation.h"

#include <cstdio>
#include <cstring>

namespace parlour {
namespace {

void requireOutput(bool worked) {
    if (!worked)
        throw Error(message("Commands", "The output could not be written: %1.").arg(std::strerror(errno)));
}

void deliver(const Options& options, const std::function<void(const Sink&)>& produce) {
    if (options.named.contains("output"))
        saveFile(options.named["output"], produce);
    else
        produce(print);
}

QString formatOf(const Options& options, const QStringList& formats) {
    QString format = options.named.value("format", "csv");
    if (!formats.contains(format))
        throw UsageError(message("Commands", "The format must be one of %1, not “%2”.")
                             .arg(formats.join(", ").toStdString())
                             .arg(format.toStdString()));
    if (format == "xlsx" && !options.named.contains("output"))
        throw UsageError(message("Commands", "A workbook needs a file: add --output FILE."));
    return format;
}

void deliverTable(const Options& options, const QString& format, const std::string& sheetName,
                  const std::function<void(TableWriter&)>& fill) {
    if (options.named.contains("output")) {
        saveTable(options.named["output"], format == "xlsx" ? TableFormat::Workbook : TableFormat::Csv,
                  sheetName, fill);
    } else {
        CsvWriter csv(print);
        fill(csv);
    }
}

void report(const Options& options) {
    const auto database = openStore(options);
    const Game game =
        CatalogueStore(*database, installedLanguage()).find(options.words[1].toStdString()).game;
    deliver(options, [&](const Sink& sink) { sink(game.printReport(installedLanguage())); });
}

void exportHistory(const Options& options) {
    const QString format = formatOf(options, {"csv", "text", "xlsx"});
    HistoryFilter filter;
    try {
        if (options.named.contains("game"))
            filter.game = gameType(options.named["game"].toStdString()).id;
    } catch (const Error& error) {
        throw UsageError(error.reason());
    }
    const auto database = openStore(options);
    const HistoryStore history(*database);
    if (options.named.contains("class"))
        filter.players = idsOf(ClassStore(*database).pupils(options.named["class"].toStdString()));
    if (format == "text")
        deliver(options,
                [&](const Sink& sink) { exportHistoryText(history, filter, installedLanguage(), sink); });
    else
        deliverTable(options, format, "history",
                     [&](TableWriter& table) { exportHistoryTable(history, filter, table); });
}

void exportPlayers(const Options& options) {
    const QString format = formatOf(options, {"csv", "xlsx"});
    const auto database = openStore(options);
    const std::vector<Player> players =
        options.named.contains("class") ? ClassStore(*database).pupils(options.named["class"].toStdString())
                                        : PlayerStore(*database).all();
    deliverTable(options, format, "players", [&](TableWriter& table) { exportPlayersTable(players, table); });
}

/// Null if the command is about dice.
std::unique_ptr<ChanceModel> experimentOf(const Options& options) {
    if (options.named.contains("file") == (options.words.size() > 1))
        throw UsageError(message("Commands", "Give either some dice or --file FILE."));
    if (options.words.size() > 1)
        return nullptr;
    return std::make_unique<lab::LabModel>(
        std::make_shared<lab::Recorder>(readDesignFile(options.named["file"].toStdString())));
}

void odds(const Options& options) {
    if (const auto experiment = experimentOf(options))
        exportOddsCsv(*experiment, print);
    else
        exportOddsCsv(exactOdds(parseFormula(options.words[1].toStdString())), print);
}

void simulateDice(const Options& options) {
    const std::optional<std::int64_t> trials = options.integer("trials");
    if (!trials)
        throw UsageError(message("Commands", "The option --%1 needs a value.").arg("trials"));
    const Simulation run{*trials, options.seed(), options.threads()};
    if (const auto experiment = experimentOf(options))
        exportTallyCsv(*experiment, experiment->simulate(run, {}), print);
    else
        exportTallyCsv(simulate(parseFormula(options.words[1].toStdString()), run), print);
}

struct Command {
    QStringList name;
    QString synopsis; // of what follows the name
    qsizetype fewestArguments;
    qsizetype mostArguments;
    QStringList options;
    Message purpose;
    void (*run)(const Options&);

    [[nodiscard]] std::string line() const {
        return ("parlour " + name.join(' ') + ' ' + synopsis).toStdString();
    }
};

std::vector<Command> commands() {
    return {
        {{"report"},
         "TITLE [--output FILE]",
         1,
         1,
         {"output"},
         message("Commands", "The report on a game in the catalogue"),
         report},
        {{"export", "history"},
         "[--game ID] [--class NAME] [--format csv|text|xlsx] [--output FILE]",
         0,
         0,
         {"game", "class", "format", "output"},
         message("Commands", "The finished matches, oldest first"),
         exportHistory},
        {{"export", "players"},
         "[--class NAME] [--format csv|xlsx] [--output FILE]",
         0,
         0,
         {"class", "format", "output"},
         message("Commands", "The players"),
         exportPlayers},
        {{"import", "history"},
         "FILE... [--class NAME] [--encoding NAME] [--sheet NAME]",
         1,
         std::numeric_limits<qsizetype>::max(),
         {"class", "encoding", "sheet"},
         message("Commands", "Merges exported histories into this one"),
         importHistory},
        {{"import", "players"},
         "FILE [--class NAME] [--encoding NAME] [--sheet NAME] [--hidden-rows] [--merge-repeats]",
         1,
         1,
         {"class", "encoding", "sheet", "hidden-rows", "merge-repeats"},
         message("Commands", "Adds the pupils of a class list"),
         importClassList},
        {{"odds"},
         "DICE | --file FILE",
         0,
         1,
         {"file"},
         message("Commands", "The exact odds of each total, as CSV"),
         odds},
        {{"simulate"},
         "(DICE | --file FILE) --trials N [--threads N]",
         0,
         1,
         {"file", "trials", "threads"},
         message("Commands", "Rolls the dice that often and counts each total, as CSV"),
         simulateDice},
        {{"questions"},
         "--file FILE",
         0,
         0,
         {"file"},
         message("Commands", "The questions of an experiment file and their answers, as CSV"),
         listQuestions},
        {{"mark"},
         "--file FILE NUMBER ANSWER",
         2,
         2,
         {"file"},
         message("Commands", "Marks an answer to one of those questions and names its slip, as CSV"),
         markAnswer},
        {{"coach", "pig"},
         "SCORE OTHER TURN [--goal N]",
         3,
         3,
         {"goal"},
         message("Commands", "The chance of winning after each choice, as CSV"),
         coachPig},
        {{"coach", "five-dice"},
         "[--open BOX,BOX...] [--upper N] [--fifty] [--seat TOTAL:UPPER:BOX,BOX...[:fifty] ...] [--dice 13356 --rolls-left N] [--threads N] [--instructions NAME]",
         0,
         0,
         {"open", "upper", "fifty", "seat", "dice", "rolls-left", "threads", "instructions"},
         message(
             "Commands",
             "The mean of the points still to come after each choice or, with a --seat for each player, the chance of winning, as CSV"),
         coachFiveDice},
        {{"review"},
         "MATCH_ID",
         1,
         1,
         {},
         message("Commands", "Splits a finished match into luck and choices, as CSV"),
         reviewStoredMatch},
    };
}

} // namespace

void print(std::string_view text) {
    requireOutput(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

Message usage() {
    std::vector<Message> lines{
        message("Commands", "Parlour: play, then see the odds. Without a command it opens the window."), {}};
    for (const Command& command : commands())
        lines.push_back(
            Message::join({Message::verbatim("  " + command.line()), command.purpose}, "\n      "));
    lines.emplace_back();
    const auto option = [&](const char* synopsis, const Message& purpose) {
        lines.push_back(Message::join({Message::verbatim(synopsis), purpose}, "  "));
    };
    option("  --data-dir DIR", message("Commands", "Keep the database, backups, settings and logs there"));
    option("  --seed N      ", message("Commands", "Get the same rolls every time"));
    option("  --lang CODE   ",
           message("Commands", "Use that language: %1").arg(languages().join(", ").toStdString()));
    option("  --verbose     ", message("Commands", "Log more, and to standard error too"));
    option("  --help        ", message("Commands", "Show this text"));
    option("  --version     ", message("Commands", "Show the version"));
    return Message::join(std::move(lines), "\n");
}

void runCommand(const Options& options) {
    for (const Command& command : commands()) {
        if (options.words.mid(0, command.name.size()) != command.name)
            continue;
        const qsizetype arguments = options.words.size() - command.name.size();
        if (arguments < command.fewestArguments || arguments > command.mostArguments)
            throw UsageError(message("Commands", "Write this command as: %1").arg(command.line()));
        options.allowOnly(command.options);
        command.run(options);
        requireOutput(std::fflush(stdout) == 0);
        return;
    }
    throw UsageError(message("Commands", "There is no command “%1”.")
                         .arg(options.words.mid(0, 2).join(' ').toStdString()));
}

} // namespace parlour
