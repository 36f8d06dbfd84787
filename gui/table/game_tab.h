#pragma once

#include "core/games/play.h"
#include "gui/controls/motion.h"
#include "gui/felt/table.h"
#include "gui/table/celebration.h"
#include "gui/table/seating.h"

class QAbstractButton;
class QSettings;

namespace parlour {

class Announcer;
class Dealer;
class Exporter;
class KeyGuard;
class Label;
class Notice;
class OddsPanel;
class PlayerPicker;
class Roster;
struct GameUi;

/// What every game's table does: it seats players, saves each move before showing it, resumes an
/// unfinished match and asks before abandoning one. A game adds its pieces and says how to show a match.
class GameTab : public Table {
    Q_OBJECT

public:
    /// Where the match on the table stands.
    enum class Stage { Ready, Playing, Finished };

    /// Makes a picker for each of the game's seats. Call reload() once the subclass is complete.
    GameTab(const GameType& type, Dealer& dealer, Roster& roster, QSettings& settings);

    /// The game that is played here.
    [[nodiscard]] const GameType& type() const { return m_type; }
    /// What is on the table. While it is Ready, that is the match which would begin.
    [[nodiscard]] const Match& match() const { return m_match; }
    /// Where match() stands.
    [[nodiscard]] Stage stage() const;
    /// False while the controls hold a mistake, so that the setup of match() is only the last good one.
    [[nodiscard]] bool hasSetup() const { return m_hasSetup || stage() != Stage::Ready; }

    /// Catches up with the store: resumes an unfinished match, and follows renames and deletions.
    void reload();
    /// Returns to the set-up, after asking if a match is in progress.
    void newGame();
    /// Starts again with the same players and setup, unless a match is in progress.
    virtual void rematch();
    /// Clears the table for those who are playing, unless a match is in progress.
    void seatChosen();
    /// Clears it for those @p people and the computer of that @p skill, after asking if a match is in
    /// progress.
    void challenge(Skill skill, std::vector<std::string> people);
    /// In a game with designs, puts the one in that file on the table, or says why it cannot.
    virtual void openDesignFile(const QString& /*path*/) {}

    /// Makes what stands beside the table; null for the Odds panel.
    [[nodiscard]] virtual QWidget* makeSidePanel(Exporter& /*exporter*/) { return nullptr; }
    /// Whether that suits the match on the table. If not, the Odds panel takes its place.
    [[nodiscard]] virtual bool wantsOwnPanel() const { return true; }
    /// Adds whatever the game has of its own to its Odds panel.
    virtual void furnish(OddsPanel& /*panel*/) {}
    /// The table's share of the window.
    [[nodiscard]] virtual int percentOfWidth() const { return 67; }

signals:
    /// match() has changed.
    void matchShown(const parlour::Match& match);
    /// The table would like that @p sound made.
    void sounded(parlour::Sounds::Sound sound);

protected:
    /// Brings the widgets up to date with match(), and names the main button by setMainButton().
    virtual void showMatch() = 0;
    /// The setup that the controls ask for. Throws an Error if they hold a mistake.
    [[nodiscard]] virtual std::string setup() const { return m_type.defaultSetup; }
    /// What a screen reader says after a move. By default it is the finished match, move by move.
    [[nodiscard]] virtual QString announcement() const;
    /// For the move that has just been shown.
    [[nodiscard]] virtual Sounds::Sound soundOfMove() const { return Sounds::Roll; }
    /// The players in the seats, or their details, may have changed.
    virtual void seatsChanged() {}

    /// Makes @p move on a copy of the match in progress, or of a new one; saves it; and only then shows it.
    /// Returns false, and shows why, if either step throws an Error. @p saved runs just before the showing.
    bool play(const std::function<void(Match&)>& move, const std::function<void()>& saved = {});
    /// As play(), for a game whose @p move is a whole match: makes that many, saves all or none, and shows
    /// the last.
    bool playMany(int count, const std::function<void(Match&)>& move,
                  const std::function<void()>& saved = {});
    /// As play(), for @p moves that are made by the rules.
    bool playOn(const std::function<void(Play&)>& moves, const std::function<void()>& saved = {});
    /// Saves a @p change to the match in progress that is no move, so that nothing is animated or announced.
    bool amend(const std::function<void(Match&)>& change);
    /// Puts a @p match on the table that is not the store's.
    void showUnsaved(Match match);
    /// Passes over quick taps until they pause, as at the end of a match; unless it no longer @p waits.
    void waitForPause(bool waits = true);
    /// Has a screen reader say @p text.
    void announce(const QString& text);
    /// Moves everybody up a seat, and the first to the last, and clears the table.
    void rotateSeats() { m_seating.rotate(); }
    /// Clears the table for a new match.
    void prepare();
    /// Shows match() again, and keeps the focus on something visible.
    void refresh();

    /// Whether the players choose the seats and the setup, and may be advised. In a lesson they may not. It
    /// is settled when the table is made.
    [[nodiscard]] bool isFree() const { return m_assigned == nullptr; }
    /// What the controls for the setup start from: that of a lesson, or else the @p preferred one.
    [[nodiscard]] std::string openingSetup(const std::string& preferred) const {
        return m_assigned ? m_assigned->setup : preferred;
    }
    /// Takes away @p controls that only free play has.
    void hideUnlessFree(std::initializer_list<QWidget*> controls) const;
    /// The trial that a lesson has set, or null.
    /// @deprecated Use the three methods above.
    PARLOUR_DEPRECATED [[nodiscard]] const Match* assigned() const { return m_assigned; }

    /// The picker of that seat, to be put in a layout.
    [[nodiscard]] PlayerPicker* picker(std::size_t seat) const { return m_seating.picker(seat); }
    /// How many of the pickers are in use.
    [[nodiscard]] std::size_t seatCount() const { return m_seating.count(); }
    /// Seats somebody new in each added seat, where the roster allows.
    void setSeatCount(std::size_t count) { m_seating.setCount(count); }
    /// Whether the computer of that @p skill could take one of these seats.
    [[nodiscard]] bool canSeat(Skill skill) const { return m_seating.offers(skill); }
    /// The button that Space and Enter press, and that takes the focus.
    void setMainButton(QAbstractButton* button);
    /// A button that calls @p action, and is there only while it @p shows.
    [[nodiscard]] QAbstractButton* makeSmallButton(const QString& text, const std::function<void()>& action,
                                                   std::function<bool()> shows);
    /// A button for newGame() that shows only while a match is in progress.
    [[nodiscard]] QAbstractButton* makeAbandonButton();
    /// A button that shows between matches, while there is room for another seat.
    [[nodiscard]] QAbstractButton* makeAddSeatButton();
    /// A button that shows between matches, while a seat can be spared.
    [[nodiscard]] QAbstractButton* makeRemoveSeatButton();
    /// A label for the result, which stays hidden until the move has landed.
    [[nodiscard]] Label* makeBanner(double textScale) const;
    /// Words a result on @p banner: in gold for a win that is not below zero, in white for any other end, and
    /// bare before the end.
    void showResult(Label* banner, const QString& text) const;

    /// @name What the subclasses work with
    /// @{
    [[nodiscard]] Dealer& dealer() const { return m_dealer; }
    [[nodiscard]] Roster& roster() const { return m_roster; }
    [[nodiscard]] QSettings& settings() const { return m_settings; }
    [[nodiscard]] const Motion& motion() const { return m_motion; }
    [[nodiscard]] Notice* notice() const { return m_notice; }
    /// @}

    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Match newMatch() const;
    void leaveMatch(const std::function<void()>& then);

    const GameType& m_type;
    Dealer& m_dealer;
    Roster& m_roster;
    QSettings& m_settings;
    const Match* m_assigned;
    Seating m_seating;
    Motion m_motion;
    Notice* m_notice;
    Announcer* m_announcer;
    KeyGuard* m_keys;
    Celebration m_celebration;
    QAbstractButton* m_mainButton = nullptr;
    Match m_match;
    bool m_hasSetup = true;
};

} // namespace parlour
