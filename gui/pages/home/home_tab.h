#pragma once

#include "gui/pages/home/daily_puzzles.h"

#include <QDate>
#include <QWidget>

namespace parlour {

class Chart;
class Notice;
class PuzzleCard;
class PuzzleDesk;
class Roster;
class Shelf;
class WhoIsPlaying;

/// The front door: who is playing, the shelf of games, today's puzzles and this month's table. It does no
/// work while it is hidden.
class HomeTab : public QWidget {
    Q_OBJECT

public:
    /// The @p seed is for the simulations of questions.
    HomeTab(Database& database, Roster& roster, std::uint64_t seed);
    ~HomeTab() override;

signals:
    /// The user wants the table of that @p game.
    void playRequested(const QString& game);
    /// The player with that ID wants to play that @p game against the computer of that @p skill.
    void challengeRequested(const QString& game, const std::string& playerId, parlour::Skill skill);
    /// The user is a teacher.
    void lessonsRequested();

protected:
    bool event(QEvent* event) override;

private:
    void read();
    void readPlayer();
    void readMonth();
    void openPuzzles();
    void leavePuzzles();

    std::string m_databasePath;
    Roster& m_roster;
    std::uint64_t m_seed;
    DailyPuzzles m_puzzles;
    WhoIsPlaying* m_who;
    Shelf* m_shelf;
    Notice* m_notice;
    PuzzleCard* m_card;
    Chart* m_month;
    QWidget* m_front;
    PuzzleDesk* m_desk = nullptr; // takes the place of the front while it is there
    QDate m_readOn;
    Job m_readingMonth;
};

} // namespace parlour
