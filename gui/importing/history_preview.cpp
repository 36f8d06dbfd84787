#include "gui/importing/history_preview.h"

#include "gui/common/translation.h"
#include "gui/importing/read_choices_bar.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/text_view.h"

#include <QFileInfo>

namespace parlour {

HistoryPreview::HistoryPreview(const std::vector<HistorySource>& sources,
                               const std::vector<ImportedFile>& files, QWidget* parent)
    : QDialog(parent), m_sources(sources) {
    std::vector<HistorySource> sound;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (!files[index].refusal)
            sound.push_back(sources[index]);
    }
    auto* details = new TextView(tr("Preview"));
    auto* warning = new Notice;
    QPushButton* accept = button(tr("Import"), this, &QDialog::accept);
    details->setPlainText(detailsOf(files));
    if (sound.size() < files.size())
        warning->complain(tr("%Ln file(s) cannot be imported. The reasons head the list.", nullptr,
                             static_cast<int>(files.size() - sound.size())));
    setWindowTitle(tr("Import histories"));
    setAttribute(Qt::WA_DeleteOnClose);
    setLayout(column({warning,
                      makeChoices(files),
                      {details, 1},
                      row({{new Label(toText(summarise(files))), 1},
                           accept,
                           button(tr("Cancel"), this, &QDialog::reject)})}));
    accept->setEnabled(!sound.empty());
    accept->setFocus();
    connect(this, &QDialog::accepted, this, [this, sound] { emit confirmed(sound); });
    resize(720, 440);
    open();
}

// Each workbook has its own sheet, but text files that were handed in together share an encoding.
QLayout* HistoryPreview::makeChoices(const std::vector<ImportedFile>& files) {
    QBoxLayout* bars = column({});
    bool offersEncoding = false;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const ReadChoices& choices = files[index].choices;
        const bool isText = !choices.encoding.empty();
        if (isText ? std::exchange(offersEncoding, true) : choices.sheets.size() < 2)
            continue;
        auto* bar = new ReadChoicesBar(choices, QFileInfo(toText(files[index].path)).fileName());
        bars->addWidget(bar);
        connect(bar, &ReadChoicesBar::changed, this, [this, bar, files, index, isText] {
            for (std::size_t each = 0; each < files.size(); ++each) {
                if (each == index || (isText && !files[each].choices.encoding.empty()))
                    m_sources[each].options = bar->options();
            }
            reject();
            emit reconsidered(m_sources);
        });
    }
    return bars;
}

QString HistoryPreview::detailsOf(const std::vector<ImportedFile>& files) const {
    const QStringList how{tr("%1: known by ID"), tr("%1: matched to the only player of that name"),
                          tr("%1: will be added")};
    QStringList refused;
    QStringList lines;
    for (const ImportedFile& file : files) {
        (file.refusal ? refused : lines)
            << tr("%1 – %2").arg(QFileInfo(toText(file.path)).fileName(), toText(file.summary()));
        for (const ImportedPlayer& player : file.players)
            lines << "      " + how[static_cast<int>(player.found)].arg(toText(player.name.display()));
    }
    return (refused + lines).join('\n');
}

} // namespace parlour
