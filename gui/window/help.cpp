#include "gui/window/help.h"

#include "core/games/game_type.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/look.h"
#include "gui/controls/text_view.h"
#include "gui/table/game_ui.h"

#include <QDialog>

namespace parlour {

void Help::showGuide(QWidget* window, int index, const QString& title) {
    QStringList rules;
    for (const GameType* type : allGames())
        rules << toText(type->rules);
    rules
        << tr("Add a player by their full name, or import, paste or drop a class list. Select a player to edit their names, "
              "make a gamer tag from their name and a number, or delete them. Select several to move them to a class, to merge two who are one, or to delete them. Once there are classes, each list can be narrowed to one.") +
               ' ' +
               tr("Each player’s page has their records and form, and shows whether their choices are improving.")
        << tr("Choose a ready lesson or build a new one, and hand it out to a folder that your pupils can reach. Each opens the file, picks their name, answers, plays and hands in. Results, Answers and Markbook fill as their files arrive; without computers, type in tallies and count hands. Reveal shows the exact odds and the right answers, and Print gives worksheets and their key.")
        << tr("Choose a game to read its report. Under Manage, add games and managers of your own and submit scores. A download is only counted: nothing "
              "is fetched or charged. A built-in game’s best score comes from the history.")
        << tr("Every finished match is here. Filter the list, choose a match to replay it, and export what you see. Import "
              "your pupils’ histories, then open the class view to set them beside the exact odds.") +
               ' ' + tr("Review shows how much of a game of Pig or Five Dice was luck.");
    const QString home = tr(
        "Type your name or tick your face, and the tables seat you. Choose any game, or press a robot to challenge it: a win without the coach’s help gives it a tick. Today’s five are puzzles at your own level, and some come from mistakes in your own games. In this month’s table, Luck is your games with lucky dice minus those with unlucky dice.");
    open(
        window, tr("Rules and guide"),
        {{title, rules.value(index, home)},
         {tr("Play, then see the odds"),
          tr("Every move is saved at once, so you can stop at any time. Beside each table, the bars show what has been seen and "
             "the lines what should happen in the long run. Hide the odds to predict first. Then play, or simulate a million "
             "tries, and watch the Trend close in on the exact value. The verdict says how often luck alone is that uneven; "
             "it is a hint, never proof.") +
              ' ' + tr("Point at a bar for its figures, and press More for everything else.")},
         keys()});
}

void Help::showKeys(QWidget* window) {
    open(window, tr("Keys"), {keys()});
}

void Help::showAbout(QWidget* window, const QString& dataFolder) {
    open(
        window, tr("About Parlour"),
        {{"Parlour " + QCoreApplication::applicationVersion(),
          tr("An offline games table for families and classrooms. Its translations are machine-made.")},
         {tr("Data folder"), dataFolder},
         {tr("Licences"),
          "Parlour: MIT\nQt: LGPL 3\nQt’s translations: GPL 3 with the Qt Company’s exception\nGMP: LGPL 3\nICU: Unicode License\nSQLiteCpp, spdlog, fmt, Expat, JSON for Modern C++: MIT\n"
          "libxlsxwriter, libmagic, TRE: BSD\ntmpfileplus: MPL 2.0\nminizip: zlib\nlibcanberra: LGPL 2.1\n" +
              tr("SQLite is in the public domain. The Learner’s table of what people do comes from data by Brockbank "
                 "and Vul (2024), released under CC0.")}});
}

Help::Section Help::keys() {
    const auto line = [](const char* keys, const QString& action) {
        QString shown =
            QKeySequence(keys).toString(QKeySequence::NativeText); // empty for a range, such as 1–5
        return (shown.isEmpty() ? QString(keys) : shown.replace(", ", " / ")) + '\t' + action;
    };
    QStringList lines{line("Space, Return", tr("Make the main move"))};
    for (const GameType* type : allGames()) {
        for (const GameUi::Key& key : uiOf(type->id).keys)
            lines << line(key.keys, toText(key.action));
    }
    lines << QStringList{line("F2", tr("Start a rematch")),
                         line("Ctrl+N", tr("Set up a new game")),
                         line("Alt+Home", tr("Go to Home")),
                         line("Ctrl+1", tr("Go to the first game; the other digits go to the tabs after it")),
                         line("Ctrl+H", tr("Go to the history")),
                         line("Tab", tr("Move to the next control")),
                         line("F8", tr("Turn the sound off or on")),
                         line("F9", tr("Show or hide the odds")),
                         line("F11", tr("Enter or leave full screen")),
                         line("Ctrl+V", tr("Paste a class list")),
                         line("Del", tr("Delete the selected matches")),
                         line("F1", tr("Open the rules and the guide"))};
    return {tr("Keys"), lines.join('\n')};
}

void Help::open(QWidget* window, const QString& title, const QList<Section>& sections) {
    auto* dialog = new QDialog(window);
    auto* view = new TextView(title);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setTabStopDistance(view->fontMetrics().averageCharWidth() * 26);
    QTextCharFormat heading;
    heading.setFontWeight(QFont::Bold);
    heading.setFontPointSize(view->font().pointSizeF() * 1.25);
    QTextCursor cursor(view->document());
    for (const Section& section : sections) {
        cursor.insertText((cursor.atStart() ? "" : "\n\n") + section.first, heading);
        cursor.insertText('\n' + section.second, {});
    }
    view->moveCursor(QTextCursor::Start);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLayout(column({{view, 1}, row({gap, button(tr("Close"), dialog, &QDialog::accept)})}));
    dialog->resize(zoomed({640, sections.size() > 1 ? 500 : 320}));
    dialog->open();
}

} // namespace parlour
