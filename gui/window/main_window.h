#pragma once

#include "gui/common/changes.h"
#include "gui/common/dealer.h"
#include "gui/common/roster.h"
#include "gui/common/sounds.h"
#include "gui/files/exporter.h"
#include "gui/files/keeper.h"
#include "gui/pages/importing/importer.h"

#include <QMainWindow>

class QSettings;

namespace parlour {

class GameTab;
class Pages;
class StatusLine;
struct GameType;

/// The window: the tabs, the menus and the line below.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// @p seed fixes every game's rolls. Throws an Error if the players cannot be read.
    MainWindow(Database& database, QSettings& settings, std::uint64_t seed);
    ~MainWindow() override;

    /// Comes forward, and opens a .parlour file, or a folder of hand-ins, in the tab that it belongs to.
    /// Those that come at once are opened together.
    void openFile(const QString& path);

signals:
    /// The user has closed the window.
    void closed();
    /// The store has turned out to be damaged, and must not be used any further.
    void damageFound(const QString& reason);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void addTabs();
    QWidget* makeHomeTab();
    QWidget* makeLessonsTab();
    GameTab* goToTable(const QString& game);
    void chooseFile();
    void openDesign(const QString& path);
    void addMenus();
    void exportReport(bool asPdf);
    QWidget* makeGamePage(const GameType& type);

    Database& m_database;
    QSettings& m_settings;
    Changes m_changes;
    Roster m_roster;
    Dealer m_dealer;
    Exporter m_exporter;
    Importer m_importer;
    Keeper m_keeper;
    Pages* m_tabs;
    StatusLine* m_status = nullptr;
    const QAction* m_showOdds = nullptr;
    std::uint64_t m_seed;
    Sounds m_sounds;
    std::vector<std::string> m_toOpen;
    Job m_opening;
};

} // namespace parlour
