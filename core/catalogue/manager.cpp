#include "core/catalogue/manager.h"

#include "core/text/input.h"

namespace parlour {

Manager::Manager(std::string_view surname, std::string_view managerID) {
    setSurname(surname);
    setManagerID(managerID);
}

void Manager::setSurname(std::string_view surname) {
    m_surname = requiredText(surname, message("Catalogue", "A surname"));
}

void Manager::setManagerID(std::string_view managerID) {
    m_managerID = requiredText(managerID, message("Catalogue", "A manager ID"));
}

} // namespace parlour
