#include "core/players/name.h"

#include "core/players/computer.h"
#include "core/text/input.h"
#include "core/text/unicode.h"

namespace parlour {

std::array<Name, 2> Name::starters() {
    return {Name("Player One", ""), Name("Player Two", "")};
}

Name Name::checked() const {
    return {requiredText(m_first, message("Players", "A first name")),
            checkedText(m_family, message("Players", "A last name"))};
}

std::string Name::getFullName() const {
    return m_family.empty() ? m_first : m_first + ' ' + m_family;
}

std::string Name::key() const {
    std::string text = foldCase(collapseSpaces(getFullName()));
    const std::string_view curly = "’";
    for (auto at = text.find(curly); at != std::string::npos; at = text.find(curly, at))
        text.replace(at, curly.size(), "'");
    return text;
}

bool Name::isStarter() const {
    return *this == starters()[0] || *this == starters()[1];
}

Message Name::display() const {
    return m_family.empty() || displayOfComputer(*this) ? displayFirst() : Message::verbatim(getFullName());
}

Message Name::displayFirst() const {
    if (isErased())
        return message("Players", "Deleted player");
    if (!isStarter())
        return displayOfComputer(*this).value_or(Message::verbatim(m_first));
    return *this == starters()[0] ? message("Players", "Player One") : message("Players", "Player Two");
}

} // namespace parlour
