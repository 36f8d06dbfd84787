#include "app/import_commands.h"

#include "app/store.h"
#include "core/exchange/history_import.h"
#include "core/exchange/player_import.h"
#include "core/storage/class_store.h"
#include "core/text/input.h"
#include "core/text/unicode.h"

#include <QDir>
#include <QRegularExpression>

namespace parlour {
namespace {

ReadOptions readOptions(const Options& options) {
    ReadOptions read{options.named.value("encoding").toStdString(),
                     options.named.value("sheet").toStdString(), options.named.contains("hidden-rows")};
    try {
        if (!read.encoding.empty())
            TextDecoder::checkName(read.encoding);
    } catch (const Error& error) {
        throw UsageError(error.reason());
    }
    return read;
}

Message withEncodingHint(const Message& news) {
    return Message::join(
        {news, message("Commands", "To name the encoding, add --encoding, as in --encoding windows-1250.")},
        " ");
}

/// Without a preview to look at, whatever is unclear or past a limit refuses the whole list.
ClassList readClearClassList(const std::string& path, const ReadOptions& options) {
    try {
        ClassList list = readClassListFile(path, options);
        list.choices.requireClearSheet();
        if (!list.hasNames())
            throw Error(message(
                "Commands",
                "It is not clear which columns hold the names. Add the headings “First name” and “Last name”, or import it in the window."));
        bool hasPupils = false;
        for (const PlannedRow& row : planPlayers(list, {})) {
            if (row.status ==
                PlannedRow::Status::Refused) // such as a control character, which a wrong guess gives
                throw errorAtLine(row.line,
                                  list.choices.encoding.empty() ? row.reason : withEncodingHint(row.reason));
            hasPupils = hasPupils || row.status == PlannedRow::Status::New;
        }
        if (!hasPupils && list.rows.size() > list.firstPupil)
            throw Error(Message::join(
                {message("Commands", "None of its rows holds a name."), Message::join(list.notes, " ")},
                " "));
        return list;
    } catch (const EncodingError& error) {
        throw refusalOf(path, withEncodingHint(error.reason()));
    } catch (const Error& error) {
        throw refusalOf(path, error.reason());
    }
}

void tellAccents(const std::vector<PlannedRow>& plan) {
    constexpr std::size_t mostShown = 5;
    std::vector<Message> names;
    for (const PlannedRow& row : plan) {
        if (names.size() < mostShown && !isAscii(row.player.getName().getFullName()))
            names.push_back(row.player.getName().display());
    }
    if (!names.empty())
        tell(stderr, withEncodingHint(
                         message("Commands", "It gave these names: %1.").arg(Message::join(names, ", "))));
}

/// A terminal on Windows passes *.csv on as it is.
QStringList withWildcardsExpanded(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        const QFileInfo pattern(path);
        const QStringList names = pattern.exists() || !pattern.fileName().contains(QRegularExpression("[*?]"))
                                      ? QStringList()
                                      : pattern.dir().entryList({pattern.fileName()}, QDir::Files);
        for (const QString& name : names)
            files << path.chopped(pattern.fileName().size()) + name;
        if (names.isEmpty())
            files << path;
    }
    return files;
}

} // namespace

void importHistory(const Options& options) {
    std::vector<HistorySource> sources;
    const std::string className = options.named.value("class").toStdString();
    for (const QString& path : withWildcardsExpanded(options.words.mid(2)))
        sources.push_back(
            {.path = path.toStdString(), .options = readOptions(options), .className = className});
    const auto database = openStoreToChange(options);
    if (options.named.contains("class"))
        static_cast<void>(ClassStore(*database).pupils(className)); // refuses one that is not there
    const std::vector<ImportedFile> files = importSources(*database, sources);
    std::vector<Message> refusals;
    for (const ImportedFile& file : files) {
        const bool isGuessed = !file.choices.encoding.empty() && !options.named.contains("encoding");
        const Message news = isGuessed ? withEncodingHint(file.summary()) : file.summary();
        if (file.refusal)
            refusals.push_back(refusalOf(file.path, news).reason());
        else if (!file.choices.notes.empty())
            tell(stderr, Message::join({Message::verbatim(file.path), news}, ": "));
    }
    if (refusals.size() < files.size())
        tell(stdout, summarise(files));
    if (!refusals.empty())
        throw Error(Message::join(refusals, "\n"));
}

void importClassList(const Options& options) {
    const ReadOptions read = readOptions(options);
    ClassList list = readClearClassList(options.words[2].toStdString(), read);
    if (options.named.contains("class"))
        list.className = requiredText(collapseSpaces(options.named["class"].toStdString()),
                                      message("Players", "A class’s name"));
    list.mergesRepeats = options.named.contains("merge-repeats");
    const std::vector<PlannedRow> plan = importPlayers(*openStoreToChange(options), list);
    for (const Message& note : list.notes)
        tell(stderr, note);
    if (list.hiddenRowCount() > 0 && !list.takesHiddenRows)
        tell(stderr, message("Commands", "To import the hidden rows too, add --hidden-rows."));
    if (list.choices.encoding != read.encoding)
        tellAccents(plan);
    if (const std::optional<Message> repeats = describeRepeats(plan); repeats && !list.mergesRepeats)
        tell(stderr,
             Message::join(
                 {*repeats,
                  message("Commands", "Each time counts as another pupil, unless you add --merge-repeats.")},
                 " "));
    for (std::size_t index = 0; index < plan.size(); ++index) {
        const bool isExplained =
            index + 1 == list.firstPupil || (list.isHidden(index) && !list.takesHiddenRows);
        if (plan[index].status == PlannedRow::Status::Skipped && !isExplained)
            tell(
                stderr,
                message("Commands", "Line %1 was skipped. %2").arg(plan[index].line).arg(plan[index].reason));
    }
    tell(stdout, summarise(plan));
}

} // namespace parlour
