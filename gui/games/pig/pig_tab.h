#pragma once

#include "core/games/pig/pig.h"
#include "gui/coach/coached_tab.h"

class QComboBox;
class QGridLayout;

namespace parlour {

class PigPile;
class PigTrack;

/// The Pig table: the die, the pile at risk, and the race as a track for each seat.
class PigTab : public CoachedTab {
    Q_OBJECT

public:
    PigTab(Dealer& dealer, Roster& roster, QSettings& settings);

    [[nodiscard]] QWidget* makeSidePanel(Exporter& exporter) override;

protected:
    QAbstractButton* showTable() override;
    [[nodiscard]] QAbstractButton* buttonFor(int action) const override;
    void seatsChanged() override;
    [[nodiscard]] std::string setup() const override;
    [[nodiscard]] QString announcement() const override;
    [[nodiscard]] Sounds::Sound soundOfMove() const override;
    [[nodiscard]] bool isDramatic() const override;

private:
    [[nodiscard]] const PigPosition& race() const;

    QComboBox* m_goal;
    QWidget* m_seats = nullptr;
    Label* m_banner;
    Label* m_lastMove;
    PigPile* m_pile;
    QGridLayout* m_race;
    Label* m_noCoach;
    std::array<PigTrack*, PigPosition::mostSeats> m_tracks{};
    TableButton* m_roll;
    TableButton* m_hold;
};

/// Pig's entry in the window's list of games.
GameUi pigUi();

} // namespace parlour
