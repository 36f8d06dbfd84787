#include "gui/table/portrait_dialog.h"

#include "gui/common/face.h"
#include "gui/common/face_art.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"

#include <QButtonGroup>
#include <QToolButton>

#include <algorithm>

namespace parlour {

PortraitDialog::PortraitDialog(Roster& roster, Player player, QWidget* parent)
    : FormDialog(tr("A face for %1").arg(toText(player.getName().displayFirst())), parent),
      m_player(std::move(player)) {
    QStringList colours;
    for (const FaceColour& each : faceColours())
        colours << toText(each.name);
    QStringList pictures{tr("Initials")};
    for (const FacePicture& each : facePictures())
        pictures << toText(each.name);
    const auto present = std::ranges::find(faceColours(), Face(m_player).colour(), &FaceColour::colour);
    m_colours = addChoices(tr("Colour"), colours, 1, 1 + static_cast<int>(present - faceColours().begin()));
    m_pictures = addChoices(tr("Picture"), pictures, 0, m_player.getPortrait().picture);
    showFaces();
    m_colours->checkedButton()->setFocus();
    ask([this, &roster] {
        if (const Player* stored = roster.find(m_player.getId())) {
            Player changed = *stored;
            changed.setPortrait(chosen());
            roster.update(changed);
        }
    });
}

QButtonGroup* PortraitDialog::addChoices(const QString& label, const QStringList& names, int first,
                                         int chosen) {
    auto* group = new QButtonGroup(this);
    QBoxLayout* choices = row({});
    for (int number = first; const QString& name : names) {
        auto* choice = new QToolButton;
        choice->setAccessibleName(name);
        choice->setToolTip(name);
        choice->setIconSize(QSize(3, 3) * fontMetrics().height());
        choice->setAutoRaise(true);
        choice->setCheckable(true);
        choice->setChecked(number == first || number == chosen);
        group->addButton(choice, number++);
        choices->addWidget(choice);
    }
    choices->addStretch();
    choices->setSpacing(0);
    addRow(label, panel(choices));
    connect(group, &QButtonGroup::idToggled, this, &PortraitDialog::showFaces);
    return group;
}

Portrait PortraitDialog::chosen() const {
    return {m_colours->checkedId(), m_pictures->checkedId()};
}

// Each button shows the face that it would give.
void PortraitDialog::showFaces() {
    const auto show = [this](QAbstractButton* choice, Portrait portrait) {
        choice->setIcon(Face(m_player.getId(), m_player.getName(), portrait).icon());
    };
    for (QAbstractButton* choice : m_colours->buttons())
        show(choice, {m_colours->id(choice), chosen().picture});
    for (QAbstractButton* choice : m_pictures->buttons())
        show(choice, {chosen().colour, m_pictures->id(choice)});
}

} // namespace parlour
