#pragma once

#include "gui/odds/odds_model.h"
#include "gui/widgets/scaling_panel.h"

class QComboBox;
class QLineEdit;

namespace parlour {

class Announcer;
class ChancesBar;
class Exporter;
class Label;
class Notice;
class OddsCharts;

/// The odds beside a table. It knows its game only through the GameType, and does no work while hidden.
class OddsPanel : public ScalingPanel {
    Q_OBJECT

public:
    /// @p seed fixes the simulations.
    OddsPanel(const GameType& type, const std::string& databasePath, const Changes& changes,
              Exporter& exporter, std::uint64_t seed);

    /// Follows the match on the table.
    void showMatch(const Match& match);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSimulator();
    void listChoices();
    [[nodiscard]] OddsQuestion question() const;
    void ask();
    void simulate(std::int64_t trials);
    void readTallies();
    void showAnswer();
    void showRarity();

    const GameType& m_type;
    Match m_match;
    OddsModel m_model;
    ChancesBar* m_chances;
    Label* m_rarity;
    QComboBox* m_experiment;
    QComboBox* m_source;
    OddsCharts* m_charts;
    Notice* m_notice;
    Announcer* m_announcer;
    QLineEdit* m_tallies;
    QWidget* m_talliesRow;
    QWidget* m_simulator;
    QHash<QString, QString> m_typedTallies; // by experiment
};

} // namespace parlour
