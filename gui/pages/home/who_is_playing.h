#pragma once

#include <QWidget>

#include <array>

class QGridLayout;
class QLineEdit;

namespace parlour {

class FaceChip;
class Name;
class Notice;
class Roster;

/// Asks who is playing: a face to tick for each of a family, and a field for any other name.
class WhoIsPlaying : public QWidget {
    Q_OBJECT

public:
    /// A roster with more people than this is a school's, of which only those who were chosen are shown.
    static constexpr std::size_t mostFaces = 8;

    explicit WhoIsPlaying(Roster& roster);

    /// The IDs of the players whose faces are showing.
    [[nodiscard]] const std::vector<std::string>& shown() const { return m_shown; }

private:
    void listFaces();
    void showFaces();
    void suggestNames();
    void join();
    [[nodiscard]] std::vector<std::string> playersCalled(const QString& typed, const Name& name) const;
    [[nodiscard]] bool isChosen(const std::string& id) const;
    void checkRoom() const;
    void tick(const std::string& id, bool isPlaying);
    void changeFace();

    Roster& m_roster;
    std::vector<std::string> m_shown;
    bool m_isSchool = false;
    std::array<FaceChip*, mostFaces> m_chips{};
    QWidget* m_faces;
    QGridLayout* m_grid;
    QLineEdit* m_name;
    QWidget* m_changeFace;
    Notice* m_notice;
};

} // namespace parlour
