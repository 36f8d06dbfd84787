#pragma once

#include "core/players/player.h"
#include "gui/controls/form_dialog.h"

class QButtonGroup;

namespace parlour {

class Roster;

/// Lets a player choose their colour and their picture. It opens at once, and deletes itself when it closes.
class PortraitDialog : public FormDialog {
    Q_OBJECT

public:
    PortraitDialog(Roster& roster, Player player, QWidget* parent);

private:
    QButtonGroup* addChoices(const QString& label, const QStringList& names, int first, int chosen);
    [[nodiscard]] Portrait chosen() const;
    void showFaces();

    Player m_player;
    QButtonGroup* m_colours = nullptr;
    QButtonGroup* m_pictures = nullptr;
};

} // namespace parlour
