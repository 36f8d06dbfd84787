#include "gui/pages/home/who_is_playing.h"

#include "core/games/game_type.h"
#include "core/text/error.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/table_button.h"
#include "gui/pages/home/face_chip.h"
#include "gui/table/portrait_dialog.h"

#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>

#include <algorithm>

namespace parlour {

WhoIsPlaying::WhoIsPlaying(Roster& roster)
    : m_roster(roster), m_grid(new QGridLayout), m_name(new QLineEdit),
      m_changeFace(new TableButton(tr("Faces…"), TableButton::Kind::Small, [this] { changeFace(); })),
      m_notice(new Notice(Qt::AlignCenter)) {
    QBoxLayout* faces = row({});
    for (std::size_t place = 0; place < mostFaces; ++place) {
        faces->addWidget(m_chips.at(place) = new FaceChip);
        // A screen reader toggles such a button without clicking it.
        connect(m_chips.at(place), &FaceChip::toggled, this, [this, place](bool isPlaying) {
            m_notice->attempt([&] { tick(std::string(m_shown.at(place)), isPlaying); });
            showFaces();
        });
    }
    faces->addStretch();
    faces->setSpacing(2);
    m_faces = panel(faces);
    QLabel* question = labelFor(m_name, tr("Who’s playing?"));
    setTextScale(question, 1.35, true);
    m_name->setPlaceholderText(tr("Type a name"));
    m_name->setAcceptDrops(false); // a dropped class list goes to the window
    auto* add = new TableButton("+", TableButton::Kind::Small, [this] { join(); });
    add->setAccessibleName(tr("Join in"));
    add->setToolTip(tr("Join in"));
    m_grid->addWidget(question, 0, 0);
    m_grid->addWidget(m_faces, 0, 1);
    m_grid->addLayout(row({m_name, add, gap, m_changeFace}), 0, 2);
    m_grid->addWidget(m_notice, 2, 0, 1, 3);
    m_grid->setColumnStretch(2, 1);
    m_grid->setContentsMargins({});
    setLayout(m_grid);

    connect(m_name, &QLineEdit::returnPressed, this, &WhoIsPlaying::join);
    connect(m_name, &QLineEdit::textEdited, this, &WhoIsPlaying::suggestNames, Qt::SingleShotConnection);
    connect(&roster, &Roster::modelReset, this, &WhoIsPlaying::listFaces);
    connect(&roster, &Roster::chosenChanged, this, &WhoIsPlaying::listFaces);
    listFaces();
}

// A face that has been unticked stays for now, so that a slip can be undone.
void WhoIsPlaying::listFaces() {
    std::vector<std::string> family;
    for (const Player& player : m_roster.players()) {
        if (!player.getName().isStarter() && family.size() <= mostFaces)
            family.push_back(player.getId());
    }
    const bool isSchool = family.size() > mostFaces;
    std::erase_if(m_shown, [&](const std::string& id) {
        return !m_roster.find(id) || (isSchool && !m_isSchool && !isChosen(id));
    });
    m_isSchool = isSchool;
    for (const std::vector<std::string>& ids : {m_roster.chosen(), isSchool ? m_shown : family})
        std::ranges::copy_if(ids, std::back_inserter(m_shown),
                             [this](const std::string& id) { return std::ranges::count(m_shown, id) == 0; });
    while (m_shown.size() > mostFaces)
        m_shown.erase(
            std::min(std::ranges::find_if_not(m_shown, std::bind_front(&WhoIsPlaying::isChosen, this)),
                     m_shown.end() - 1));
    showFaces();
}

void WhoIsPlaying::showFaces() {
    constexpr std::size_t mostBesideQuestion = 2;
    for (std::size_t place = 0; place < mostFaces; ++place) {
        FaceChip& chip = *m_chips.at(place);
        chip.setVisible(place < m_shown.size());
        if (place >= m_shown.size())
            continue;
        const std::string& id = m_shown[place];
        chip.showPlayer(Face(*m_roster.find(id)), m_roster.shortName(id, m_shown));
        const QSignalBlocker quiet(chip);
        chip.setChecked(isChosen(id));
    }
    for (QWidget* each : {m_faces, m_changeFace})
        each->setVisible(!m_shown.empty());
    m_grid->removeWidget(m_faces);
    if (m_shown.size() > mostBesideQuestion)
        m_grid->addWidget(m_faces, 1, 0, 1, 3);
    else
        m_grid->addWidget(m_faces, 0, 1);
}

void WhoIsPlaying::suggestNames() {
    auto* names = new QCompleter(&m_roster, this);
    names->setCompletionColumn(Roster::PickerColumn);
    names->setCaseSensitivity(Qt::CaseInsensitive);
    m_name->setCompleter(names);
    // Queued, since the field takes the name from the same signal.
    connect(names, qOverload<const QString&>(&QCompleter::activated), this, &WhoIsPlaying::join,
            Qt::QueuedConnection);
}

void WhoIsPlaying::join() {
    const QString typed = m_name->text().simplified();
    m_name->setFocus();
    if (typed.isEmpty())
        return;
    m_notice->attempt([&] {
        Player newcomer;
        newcomer.setFullPlayerName(typed.toStdString());
        const std::vector<std::string> known = playersCalled(typed, newcomer.getName());
        if (known.size() > 1)
            throw Error(
                message("Home", "Several players have that name. Choose from the list, or type more of it."));
        if (known.empty())
            checkRoom();
        tick(known.empty() ? m_roster.add(newcomer) : known.front(), true);
        m_name->clear();
    });
}

// A first name is enough, since that is all that a face shows.
std::vector<std::string> WhoIsPlaying::playersCalled(const QString& typed, const Name& name) const {
    const std::string key = name.key();
    std::vector<std::string> ids;
    for (int row = 0; row < m_roster.rowCount(); ++row) {
        const Player& player = m_roster.players()[row];
        const std::string first = Name(player.getName().getFirstName(), "").key();
        if (!key.starts_with(first) && !player.getName().isStarter()) // a starter's label is translated
            continue;
        if (m_roster.data(m_roster.index(row, Roster::PickerColumn)) == typed)
            return {player.getId()};
        if (first == key || player.getName().key() == key)
            ids.push_back(player.getId());
    }
    return ids;
}

bool WhoIsPlaying::isChosen(const std::string& id) const {
    return std::ranges::count(m_roster.chosen(), id) > 0;
}

void WhoIsPlaying::checkRoom() const {
    const auto seats = static_cast<int>(std::ranges::max(allGames(), {}, &GameType::maxSeats)->maxSeats);
    if (std::ssize(m_roster.chosen()) >= seats)
        throw Error(message("Home", "No game has more than %1 seats. Untick somebody first.").arg(seats));
}

void WhoIsPlaying::tick(const std::string& id, bool isPlaying) {
    std::vector<std::string> ids = m_roster.chosen();
    if ((std::erase(ids, id) > 0) == isPlaying)
        return;
    if (isPlaying) {
        checkRoom();
        ids.push_back(id);
    }
    m_roster.setChosen(ids);
}

void WhoIsPlaying::changeFace() {
    const auto ask = [this](const std::string& id) {
        if (const Player* player = m_roster.find(id))
            new PortraitDialog(m_roster, *player, window());
    };
    if (m_shown.size() == 1)
        return ask(m_shown.front());
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (std::size_t place = 0; const std::string& id : m_shown)
        menu->addAction(Face(*m_roster.find(id)).icon(),
                        m_chips.at(place++)->accessibleName().replace('&', "&&"), this,
                        [ask, id] { ask(id); });
    menu->popup(m_changeFace->mapToGlobal(m_changeFace->rect().bottomLeft()));
}

} // namespace parlour
