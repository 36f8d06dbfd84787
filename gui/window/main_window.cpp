#include "gui/window/main_window.h"

#include "core/inbox/parlour_file.h"
#include "core/storage/database.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/key_guard.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/pages/catalogue/catalogue_tab.h"
#include "gui/pages/history/history_tab.h"
#include "gui/pages/home/home_tab.h"
#include "gui/pages/lessons/lessons_tab.h"
#include "gui/pages/players/players_tab.h"
#include "gui/table/game_list.h"
#include "gui/table/game_tab.h"
#include "gui/table/game_ui.h"
#include "gui/window/game_page.h"
#include "gui/window/menus.h"
#include "gui/window/pages.h"
#include "gui/window/status_line.h"
#include "gui/window/view_menu.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>

namespace parlour {
namespace {

PlayerStore withStarters(Database& database) {
    PlayerStore store(database);
    store.addStartersIfNew();
    return store;
}

} // namespace

MainWindow::MainWindow(Database& database, QSettings& settings, std::uint64_t seed)
    : m_database(database), m_settings(settings), m_roster(withStarters(database), m_changes),
      m_dealer(database, m_changes, seed), m_exporter(database.path(), this),
      m_importer(database.path(), m_roster, m_changes, this), m_keeper(database, m_changes, this),
      m_tabs(new Pages(settings)), m_seed(seed) {
    setWindowTitle("Parlour");
    m_sounds.setParent(this);
    m_roster.classes().rememberIn(settings);
    // Another program's write is over within moments, or else is an import, which is not worth freezing for.
    database.setPatience(std::chrono::milliseconds(500));
    auto* warning = new Notice(Qt::AlignCenter);
    setCentralWidget(panel(column({warning, {m_tabs, 1}})));
    if (database.path() == Database::inMemory) {
        setWindowTitle(tr("Parlour (not saving)"));
        warning->complain(tr("Playing without saving: everything is gone when this window closes."));
    }
    m_status = new StatusLine(m_dealer, m_roster.classes(), m_exporter);
    setStatusBar(m_status);
    new KeyGuard(this);
    addTabs();
    addMenus();
    connect(&m_importer, &Importer::imported, m_status, &StatusLine::showNews);
    connect(&m_importer, &Importer::fileOffered, this, &MainWindow::openFile);
    connect(&m_keeper, &Keeper::news, m_status, &StatusLine::showNews);
    connect(&m_keeper, &Keeper::damageFound, this, &MainWindow::damageFound);

    setSaveFolder(settings.value("window/saveFolder").toString());
    // Wayland does not say what the desktop's panel takes, so there must be room for that and a title bar.
    const QSize room = screen()->availableSize();
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1180, 720).boundedTo({room.width() * 95 / 100, room.height() * 90 / 100}));
    connect(m_tabs, &Pages::turned, this, [this] {
        const GameTab* game = m_tabs->currentGame();
        m_status->follow(game ? &game->type() : nullptr);
    });
    m_tabs->open();
}

MainWindow::~MainWindow() {
    // The tabs use the members, so they go first; hidden before that, so that a field being edited is left.
    hide();
    delete m_tabs;
}

void MainWindow::openFile(const QString& path) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    m_toOpen.push_back(path.toStdString());
    m_opening.start([paths = m_toOpen](const Progress&) { return kindOfFilesAt(paths); },
                    [this](FileKind kind) {
                        const std::vector<std::string> paths = std::exchange(m_toOpen, {});
                        if (kind != FileKind::Experiment)
                            m_tabs->goTo("lessons")->findChild<LessonsTab*>()->openFiles(paths);
                        else if (m_tabs->isHeld())
                            m_status->showNews(tr("Close the lesson first."));
                        else
                            openDesign(toText(paths.back()));
                    });
}

void MainWindow::openDesign(const QString& path) {
    for (const GameType* type : allGames()) {
        if (uiOf(type->id).lessons.designs)
            return goToTable(toText(type->id))->openDesignFile(path);
    }
}

GameTab* MainWindow::goToTable(const QString& game) {
    m_tabs->goTo(game);
    return m_tabs->currentGame();
}

void MainWindow::chooseFile() {
    askWhatToOpen(this, tr("Open a lesson or an experiment"), tr("Lessons and experiments (*.parlour)"), true,
                  [this](const QStringList& paths) {
                      for (const QString& path : paths)
                          openFile(path);
                  });
}

QWidget* MainWindow::makeGamePage(const GameType& type) {
    GameTab* game = makeGameTab(type.id, m_dealer, m_roster, m_settings);
    connect(game, &GameTab::sounded, &m_sounds, &Sounds::play);
    return new GamePage(game, {m_dealer, m_exporter, m_settings, m_roster.classes(), *m_showOdds, m_seed});
}

QWidget* MainWindow::makeHomeTab() {
    auto* tab = new HomeTab(m_database, m_roster, m_seed);
    connect(tab, &HomeTab::playRequested, this,
            [this](const QString& game) { goToTable(game)->seatChosen(); });
    connect(tab, &HomeTab::challengeRequested, this,
            [this](const QString& game, const std::string& playerId, Skill skill) {
                goToTable(game)->challenge(skill, {playerId});
            });
    connect(tab, &HomeTab::lessonsRequested, this, [this] { m_tabs->goTo("lessons"); });
    return tab;
}

QWidget* MainWindow::makeLessonsTab() {
    auto* tab = new LessonsTab(m_database, m_roster, m_dealer, m_exporter, m_settings,
                               [this](const std::string& game, Dealer& dealer) {
                                   return makeGameTab(game, dealer, m_roster, m_settings);
                               });
    connect(tab, &LessonsTab::importRequested, &m_importer, &Importer::chooseClassList);
    connect(tab, &LessonsTab::news, m_status, &StatusLine::showNews);
    connect(tab, &LessonsTab::openRequested, this, &MainWindow::chooseFile);
    // Every other tab would show them the answer.
    connect(tab, &LessonsTab::pupilsWorking, this,
            [this](bool areWorking) { m_tabs->holdAt(areWorking ? "lessons" : ""); });
    return tab;
}

void MainWindow::addTabs() {
    m_tabs->add("home", tr("Home"), [this] { return makeHomeTab(); });
    m_tabs->hideTitle(0);
    for (const GameType* type : allGames())
        m_tabs->add(toText(type->id), toText(type->title), [this, type] { return makeGamePage(*type); });
    m_tabs->add("players", tr("Players"), [this] {
        auto* tab = new PlayersTab(m_roster);
        const auto exportAs = [this](TableFormat format) {
            return [this, format] {
                m_exporter.exportClassAs(format, m_roster.classes().chosen(Classes::Players));
            };
        };
        connect(tab, &PlayersTab::exportRequested, this, exportAs(TableFormat::Csv));
        connect(tab, &PlayersTab::workbookRequested, this, exportAs(TableFormat::Workbook));
        connect(tab, &PlayersTab::importRequested, &m_importer, &Importer::chooseClassList);
        connect(tab, &PlayersTab::listPasted, &m_importer, &Importer::paste);
        return tab;
    });
    m_tabs->add("lessons", tr("Lessons"), [this] { return makeLessonsTab(); });
    m_tabs->add("catalogue", tr("Catalogue"), [this] {
        auto* tab = new CatalogueTab(CatalogueStore(m_database, installedLanguage()), m_changes);
        connect(tab, &CatalogueTab::exportRequested, this, &MainWindow::exportReport);
        connect(tab, &CatalogueTab::playRequested, m_tabs, &Pages::goTo);
        return tab;
    });
    m_tabs->add("history", tr("History"), [this] {
        auto* tab = new HistoryTab(m_database, m_roster, m_changes, m_exporter);
        connect(tab, &HistoryTab::importRequested, &m_importer, &Importer::chooseHistories);
        return tab;
    });
}

void MainWindow::addMenus() {
    const bool isSaving = m_database.path() != Database::inMemory;
    auto* file = new FileMenu(m_importer, m_exporter, m_keeper, isSaving, this);
    connect(file, &FileMenu::openRequested, this, &MainWindow::chooseFile);
    connect(file, &FileMenu::reportRequested, this, &MainWindow::exportReport);
    auto* view = new ViewMenu(m_settings, m_tabs, this);
    m_showOdds = view->showOdds();
    m_sounds.setOn(view->sound()->isChecked());
    connect(view->sound(), &QAction::toggled, &m_sounds, &Sounds::setOn);
    connect(view, &ViewMenu::news, m_status, &StatusLine::showNews);
    const QString folder =
        isSaving ? QDir::toNativeSeparators(QFileInfo(toText(m_database.path())).path()) : windowTitle();
    for (QMenu* menu :
         QList<QMenu*>{file, makeGameMenu(*m_tabs, this), view, makeHelpMenu(*m_tabs, folder, this)})
        menuBar()->addMenu(menu);
}

void MainWindow::exportReport(bool asPdf) {
    const auto* catalogue = findChild<CatalogueTab*>();
    if (m_tabs->currentGame() || !catalogue)
        m_exporter.exportReport(
            toText((m_tabs->currentGame() ? m_tabs->currentGame()->type() : *allGames().front()).title),
            asPdf);
    else
        m_exporter.exportReport(catalogue->selectedTitle(), asPdf);
}

// Pages and tables pass the focus on to their main button, and Qt's own Tab would skip the controls before
// that.
bool MainWindow::focusNextPrevChild(bool next) {
    const auto step = next ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    const QWidget* from = focusWidget() ? focusWidget() : this;
    for (QWidget* each = (from->*step)(); each != from; each = (each->*step)()) {
        if (isAncestorOf(each) && !each->focusProxy() && (each->focusPolicy() & Qt::TabFocus) != 0 &&
            each->isVisible() && each->isEnabled()) {
            setAttribute(Qt::WA_KeyboardFocusChange);
            each->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_settings.setValue("window/geometry", saveGeometry());
    m_settings.setValue("window/saveFolder", saveFolder());
    QMainWindow::closeEvent(event);
    emit closed();
}

} // namespace parlour
