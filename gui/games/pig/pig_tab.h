#pragma once

#include "gui/coach/coached_tab.h"

class QComboBox;

namespace parlour {

class PigPile;
class PigPosition;
class PigTrack;

/// The Pig table: the die, the pile at risk, and the race as two tracks.
class PigTab : public CoachedTab {
    Q_OBJECT

public:
    PigTab(Dealer& dealer, Roster& roster, QSettings& settings);

    [[nodiscard]] QWidget* makeSidePanel(Exporter& exporter) override;

protected:
    QAbstractButton* showTable() override;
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
    std::array<PigTrack*, 2> m_tracks;
    QAbstractButton* m_roll;
    QAbstractButton* m_hold;
};

/// Pig's entry in the window's list of games.
GameUi pigUi();

} // namespace parlour
