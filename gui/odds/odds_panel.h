#pragma once

#include "gui/controls/scaling_panel.h"
#include "gui/odds/odds_model.h"

#include <QVariantMap>

class QPushButton;
class QSettings;

namespace parlour {

class Announcer;
class ChancesBar;
class Classes;
class Dealer;
class Exporter;
class Label;
class Notice;
class OddsCharts;
class OddsChooser;
class OddsPages;
class SimulatorBar;
class TallyField;

/// The odds beside a table. It knows its game only through the GameType, and does no work while hidden.
class OddsPanel : public ScalingPanel {
    Q_OBJECT

public:
    /// @p seed fixes the simulations. The @p settings and the @p classes must outlive the panel.
    OddsPanel(const GameType& type, const Dealer& dealer, Exporter& exporter, std::uint64_t seed,
              QSettings& settings, Classes& classes);
    /// A panel without settings or classes, unless keepTalliesIn() and offerClasses() give it some.
    OddsPanel(const GameType& type, const std::string& databasePath, const Changes& changes,
              Exporter& exporter, std::uint64_t seed);

    /// Follows the match on the table.
    void showMatch(const Match& match);
    /// Shows no odds until the next showMatch(), since it is not clear what the table means.
    void showNothing();
    /// Keeps typed tallies, and whether it is unfolded, in @p settings, which must outlive the panel.
    void keepTalliesIn(QSettings& settings);
    /// Lets the user narrow everybody's games to one of the @p classes, which must outlive the panel.
    void offerClasses(Classes& classes);
    /// Unless it is @p shown, the panel holds only what has been seen.
    void showTheory(bool shown);
    /// Takes over a game's own @p pages.
    void addPages(OddsPages* pages);

    /// What a table may say beyond its match.
    struct Definition {
        std::string setup;        ///< In full, where the match has only a name for it.
        std::string hypothesis;   ///< As in an OddsQuestion.
        bool hidesTheory = false; ///< Whatever showTheory() says.
    };
    /// It counts from the next showMatch().
    void define(const Definition& definition) { m_definition = definition; }
    /// Shows whether it @p fills the window, when that has come about in another way.
    void showFilling(bool fills);

signals:
    /// The panel has come to show @p answer.
    void answered(const std::shared_ptr<const parlour::OddsAnswer>& answer);
    /// The user wants the panel to fill the window, or no longer.
    void fillRequested(bool fills);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const std::string& setup() const {
        return m_definition.setup.empty() ? m_match.setup : m_definition.setup;
    }
    [[nodiscard]] bool hidesTheory() const { return !m_showsTheory || m_definition.hidesTheory; }
    [[nodiscard]] QString foldKey() const;
    void setUnfolded(bool unfolded);
    void ask();
    void turnTo(OddsQuestion::Source source);
    void readTallies();
    void showAnswer();
    void showRarity();
    void hideStaleOdds();
    void showOdds(const QString& whyNot);

    const GameType& m_type;
    Match m_match;
    Definition m_definition;
    bool m_showsTheory = true;
    std::string m_listedSetup;
    std::vector<Experiment> m_experiments; // of that setup
    OddsModel m_model;
    ChancesBar* m_chances;
    Label* m_rarity;
    Label* m_subject;
    QPushButton* m_unfold;
    QPushButton* m_fill;
    OddsChooser* m_chooser;
    OddsCharts* m_charts;
    Notice* m_notice;
    Announcer* m_announcer;
    TallyField* m_tallies;
    SimulatorBar* m_simulator;
    Label* m_whyNoOdds;
    QWidget* m_odds = nullptr;
    QSettings* m_settings = nullptr;
    bool m_isUnfolded = true;
    bool m_hasOwnPages = false;
    bool m_followsMatch = false;
};

} // namespace parlour
