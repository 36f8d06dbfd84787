#include "gui/pages/importing/history_preview.h"

#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/look.h"
#include "gui/controls/notice.h"
#include "gui/controls/text_view.h"
#include "gui/pages/importing/identity_box.h"
#include "gui/pages/importing/read_choices_bar.h"

#include <QComboBox>
#include <QFileInfo>

#include <algorithm>

namespace parlour {

HistoryPreview::HistoryPreview(const std::vector<HistorySource>& sources,
                               const std::vector<ImportedFile>& files, const Roster& roster, QWidget* parent)
    : QDialog(parent), m_sources(sources), m_identity(new IdentityBox(roster.players())) {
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
                      makeClassChoice(roster.classes().names()),
                      {details, 1},
                      makeCorrections(files),
                      row({{new Label(toText(summarise(files))), 1},
                           accept,
                           button(tr("Cancel"), this, &QDialog::reject)})}));
    accept->setEnabled(!sound.empty());
    accept->setFocus();
    connect(this, &QDialog::accepted, this, [this, sound] { emit confirmed(sound); });
    resize(zoomed({820, 460}));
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
            reconsider();
        });
    }
    return bars;
}

QWidget* HistoryPreview::makeClassChoice(const QStringList& names) {
    auto* list = new QComboBox;
    list->addItem(tr("Everyone"));
    for (const QString& name : names)
        list->addItem(name, name);
    list->setCurrentIndex(std::max(list->findData(toText(m_sources.front().className)), 0));
    connect(list, &QComboBox::activated, this, [this, list] {
        for (HistorySource& source : m_sources)
            source.className = list->currentData().toString().toStdString();
        reconsider();
    });
    QWidget* choice = panel(row({labelFor(list, tr("Match names within")), list, gap}));
    if (names.isEmpty())
        choice->hide();
    return choice;
}

QWidget* HistoryPreview::makeCorrections(const std::vector<ImportedFile>& files) {
    std::vector<ImportedPlayer> people;
    for (const ImportedFile& file : files)
        std::ranges::copy_if(file.players, std::back_inserter(people),
                             [](const ImportedPlayer& each) { return !each.name.isErased(); });
    std::stable_partition(people.begin(), people.end(),
                          [](const ImportedPlayer& each) { return !each.nearId.empty(); });
    auto* list = new QComboBox;
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(list, &QComboBox::currentIndexChanged, this, [this, people](int index) {
        m_identity->showIdentity(people.at(index).knownId, people.at(index).nearId);
    });
    for (const ImportedPlayer& person : people)
        list->addItem(toText(person.name.display()), toText(person.fileId));
    connect(m_identity, &IdentityBox::chosen, this, [this, list](const std::string& id) {
        for (HistorySource& source : m_sources)
            source.identities[list->currentData().toString().toStdString()] = id;
        reconsider();
    });
    QWidget* corrections = panel(row({labelFor(list, tr("Name in the file")), {list, 2}, {m_identity, 5}}));
    if (people.empty())
        corrections->hide();
    return corrections;
}

void HistoryPreview::reconsider() {
    reject();
    emit reconsidered(m_sources);
}

QString HistoryPreview::detailsOf(const std::vector<ImportedFile>& files) const {
    const QStringList how{tr("%1: known by ID"), tr("%1: matched to the only player of that name"),
                          tr("%1: will be added")};
    QStringList refused;
    QStringList lines;
    for (const ImportedFile& file : files) {
        (file.refusal ? refused : lines)
            << tr("%1 – %2").arg(QFileInfo(toText(file.path)).fileName(), toText(file.summary()));
        for (const ImportedPlayer& player : file.players) {
            const QString name = toText(player.name.display());
            const QString near = m_identity->labelOf(player.nearId);
            const QString fate =
                player.found == ImportedPlayer::Found::Chosen
                    ? tr("%1: is %2, as you said").arg(name, m_identity->labelOf(player.knownId))
                    : how[static_cast<int>(player.found)].arg(name);
            lines << "      " + (near.isEmpty() ? fate : tr("%1. Or is this %2?").arg(fate, near));
        }
    }
    return (refused + lines).join('\n');
}

} // namespace parlour
