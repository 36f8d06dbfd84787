#include "app/import_commands.h"

#include "app/store.h"
#include "core/exchange/history_import.h"
#include "core/exchange/player_import.h"

#include <cstdio>

namespace parlour {
namespace {

/// Without a preview to look at, whatever is unclear or past a limit refuses the whole list.
ClassList readClearClassList(const std::string& path) {
    try {
        ClassList list = readClassListFile(path);
        if (!list.hasNames())
            throw Error(message(
                "Commands",
                "It is not clear which columns hold the names. Add the headings “First name” and “Last name”, or import it in the window."));
        bool hasPupils = false;
        for (const PlannedRow& row : planPlayers(list, {})) {
            if (row.status == PlannedRow::Status::Refused)
                throw errorAtLine(row.line, row.reason);
            hasPupils = hasPupils || row.status == PlannedRow::Status::New;
        }
        if (!hasPupils && list.rows.size() > list.firstPupil)
            throw Error(message("Commands", "None of its rows holds a name."));
        return list;
    } catch (const Error& error) {
        throw refusalOf(path, error.reason());
    }
}

} // namespace

void importHistory(const Options& options) {
    std::vector<std::string> paths;
    for (const QString& path : options.words.mid(2))
        paths.push_back(path.toStdString());
    const std::vector<ImportedFile> files = importHistories(*openStoreToChange(options), paths);
    std::vector<Message> refusals;
    for (const ImportedFile& file : files) {
        if (file.refusal)
            refusals.push_back(refusalOf(file.path, *file.refusal).reason());
        else if (!file.guessedEncoding.empty())
            tell(stderr, Message::join({Message::verbatim(file.path), file.summary()}, ": "));
    }
    if (refusals.size() < files.size())
        tell(stdout, summarise(files));
    if (!refusals.empty())
        throw Error(Message::join(refusals, "\n"));
}

void importClassList(const Options& options) {
    const ClassList list = readClearClassList(options.words[2].toStdString());
    const std::vector<PlannedRow> plan = importPlayers(*openStoreToChange(options), list);
    for (const Message& note : list.notes)
        tell(stderr, note);
    for (std::size_t index = list.firstPupil; index < plan.size(); ++index) {
        if (plan[index].status == PlannedRow::Status::Skipped)
            tell(
                stderr,
                message("Commands", "Line %1 was skipped. %2").arg(plan[index].line).arg(plan[index].reason));
    }
    tell(stdout, summarise(plan));
}

} // namespace parlour
