#include "gui/window/menus.h"

#include "gui/files/exporter.h"
#include "gui/files/keeper.h"
#include "gui/pages/importing/importer.h"
#include "gui/table/game_tab.h"
#include "gui/window/help.h"
#include "gui/window/pages.h"

namespace parlour {

FileMenu::FileMenu(Importer& importer, Exporter& exporter, Keeper& keeper, bool isSaving, QWidget* window)
    : QMenu(tr("&File"), window) {
    addAction(tr("Open a &lesson or an experiment…"), this, &FileMenu::openRequested);
    addSeparator();
    addAction(tr("Import a &class list…"), QKeySequence::Open, &importer, &Importer::chooseClassList);
    addAction(tr("P&aste a class list"), QKeySequence::Paste, &importer, &Importer::paste);
    addAction(tr("&Import histories…"), Qt::CTRL | Qt::Key_I, &importer, &Importer::chooseHistories);
    addSeparator();
    addAction(tr("Export history as &workbook…"), this,
              [&exporter] { exporter.exportHistoryAs(TableFormat::Workbook, {}); });
    addAction(tr("Export &history as CSV…"), Qt::CTRL | Qt::Key_E, this,
              [&exporter] { exporter.exportHistoryAsCsv({}); });
    addAction(tr("Export history as &text…"), this, [&exporter] { exporter.exportHistoryAsText({}); });
    addAction(tr("Export players as w&orkbook…"), this,
              [&exporter] { exporter.exportPlayersAs(TableFormat::Workbook); });
    addAction(tr("Export &players…"), &exporter, &Exporter::exportPlayers);
    addAction(tr("Export catalogue &report…"), this, [this] { emit reportRequested(false); });
    addAction(tr("Export catalogue report as P&DF…"), this, [this] { emit reportRequested(true); });
    addSeparator();
    addAction(tr("&Back up…"), &keeper, &Keeper::backUp);
    addAction(tr("Re&store…"), &keeper, &Keeper::restore)->setEnabled(isSaving);
    addSeparator();
    addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

QMenu* makeGameMenu(const Pages& pages, QWidget* window) {
    auto* menu = new QMenu(Pages::tr("&Game"), window);
    const auto add = [&](const QString& text, const QKeySequence& keys, void (GameTab::*act)()) {
        QAction* action = menu->addAction(text, keys, &pages, [&pages, act] {
            if (GameTab* game = pages.currentGame())
                (game->*act)();
        });
        action->setAutoRepeat(false);
        QObject::connect(&pages, &Pages::turned, action,
                         [&pages, action] { action->setEnabled(pages.currentGame() != nullptr); });
    };
    add(Pages::tr("&New game"), QKeySequence::New, &GameTab::newGame);
    add(Pages::tr("&Rematch"), Qt::Key_F2, &GameTab::rematch);
    return menu;
}

QMenu* makeHelpMenu(const Pages& pages, const QString& dataFolder, QWidget* window) {
    auto* menu = new QMenu(Help::tr("&Help"), window);
    menu->addAction(Help::tr("&Rules and guide"), Qt::Key_F1, &pages, [&pages, window] {
        Help::showGuide(window, pages.currentIndex() - 1, pages.tabText(pages.currentIndex()));
    });
    menu->addAction(Help::tr("&Keys"), window, [window] { Help::showKeys(window); });
    menu->addAction(Help::tr("&About Parlour"), window,
                    [window, dataFolder] { Help::showAbout(window, dataFolder); })
        ->setMenuRole(QAction::AboutRole);
    return menu;
}

} // namespace parlour
