#pragma once

#include <string>
#include <string_view>

namespace parlour {

/// Whoever looks after a catalogue entry. An empty one stands for nobody.
class Manager {
public:
    Manager() = default;
    /// Throws an Error past a limit, as the mutators do.
    Manager(std::string_view surname, std::string_view managerID);

    /// The name that reports show.
    [[nodiscard]] const std::string& getSurname() const { return m_surname; }
    /// Refuses an empty surname.
    void setSurname(std::string_view surname);
    /// Unique among stored managers.
    [[nodiscard]] const std::string& getManagerID() const { return m_managerID; }
    /// Refuses an empty ID.
    void setManagerID(std::string_view managerID);

private:
    std::string m_surname;
    std::string m_managerID;
};

} // namespace parlour
