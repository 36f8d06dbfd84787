#pragma once

#include "core/players/player.h"

#include <QWidget>
#include <map>

class QComboBox;
class QPushButton;

namespace parlour {

/// Says who a name in an import is taken for, and lets the user choose somebody else.
class IdentityBox : public QWidget {
    Q_OBJECT

public:
    /// It offers a new player, and each of the @p roster.
    explicit IdentityBox(const std::vector<Player>& roster);

    /// Shows the player with @p knownId, or a new one; and suggests the one with @p nearId, if there is one.
    void showIdentity(const std::string& knownId, const std::string& nearId);
    /// "Zoë Núñez (7A)"; empty if there is no such player.
    [[nodiscard]] QString labelOf(const std::string& id) const;

signals:
    /// @p id is empty for a new player.
    void chosen(const std::string& id);

private:
    std::vector<std::string> m_ids; // of the list's rows
    std::map<std::string, int> m_rows;
    std::string m_nearId;
    QComboBox* m_list;
    QPushButton* m_suggestion;
};

} // namespace parlour
