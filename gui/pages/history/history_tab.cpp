#include "gui/pages/history/history_tab.h"

#include "core/games/game_type.h"
#include "core/games/rules.h"
#include "gui/coach/review_dialog.h"
#include "gui/common/changes.h"
#include "gui/common/face.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/job_bar.h"
#include "gui/controls/job_dialog.h"
#include "gui/controls/layouts.h"
#include "gui/controls/list_table.h"
#include "gui/controls/notice.h"
#include "gui/controls/text_view.h"
#include "gui/files/exporter.h"
#include "gui/pages/history/class_dialog.h"
#include "gui/pages/history/filter_bar.h"
#include "gui/pages/history/match_table.h"
#include "gui/pages/history/moves_picture.h"
#include "gui/table/game_ui.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QListView>
#include <QMenu>
#include <QShortcut>

#include <algorithm>

namespace parlour {
namespace {

/// A cell for each thing that some game counts beside its score.
QStringList forEachFigure(const std::function<QString(const SeatFigure&)>& word) {
    QStringList cells;
    for (const GameType* type : allGames())
        std::ranges::transform(type->figures, std::back_inserter(cells), word);
    return cells;
}

} // namespace

HistoryTab::HistoryTab(Database& database, const Roster& roster, Changes& changes, Exporter& exporter)
    : m_databasePath(database.path()), m_changes(changes), m_model(database),
      m_totals(QStringList{tr("Player"), tr("Played"), tr("Won"), tr("Lost"), tr("Tied"), tr("Best")} +
               forEachFigure([](const SeatFigure& figure) { return toText(figure.name); })),
      m_filters(new FilterBar(roster)), m_table(new MatchTable(tr("Matches"), m_model)),
      m_totalsTable(new ListTable(tr("Totals"), &m_totals)), m_picture(new Chart),
      m_moves(new TextView(tr("Move by move"), tr("Choose a match to see its moves."))),
      m_count(Label::heading({})), m_notice(new Notice),
      m_delete(button(tr("Delete matches…"), this, &HistoryTab::removeSelected)),
      m_review(button(tr("Review…"), this, [this, &exporter] {
          if (const Match* match = m_model.matchAt(m_table->selectedRow()))
              new ReviewDialog(*match, exporter, this);
      })) {
    setUpTables();
    QBoxLayout* tables = column({row({{m_count, 1}, makeSortControls()}),
                                 {m_table, 5},
                                 Label::heading(tr("Totals")),
                                 {m_totalsTable, 3}});
    m_movesColumn =
        column({row({{Label::heading(tr("Move by move")), 1}, m_review}), {m_picture, 4}, {m_moves, 5}});
    auto* exports = new QMenu;
    exports->addAction(tr("Export as workbook…"), this, [this, &exporter] {
        exporter.exportHistoryAs(TableFormat::Workbook, m_filters->filter());
    });
    exports->addAction(tr("Export as CSV…"), this,
                       [this, &exporter] { exporter.exportHistoryAsCsv(m_filters->filter()); });
    exports->addAction(tr("Export as text…"), this,
                       [this, &exporter] { exporter.exportHistoryAsText(m_filters->filter()); });
    setLayout(column({
        m_filters,
        m_notice,
        {row({{tables, 7}, {m_movesColumn, 3}}), 1},
        row({button(tr("Class view…"), this,
                    [this, &exporter, &roster] {
                        (new ClassDialog(m_databasePath, m_filters->filterForAnyClass(), exporter, this))
                            ->offerClasses(roster);
                    }),
             m_delete,
             {new JobBar(&m_listing), 2},
             gap,
             button(tr("Import…"), this, &HistoryTab::importRequested),
             menuButton(tr("Export…"), exports)}),
    }));
    setFocusProxy(m_table);

    connect(m_filters, &FilterBar::changed, this, &HistoryTab::invalidate);
    connect(&changes, &Changes::playersChanged, this, &HistoryTab::invalidate);
    connect(&changes, &Changes::historyChanged, this, &HistoryTab::invalidate);
    connect(&changes, &Changes::matchFinished, this, &HistoryTab::invalidate);
    connect(&m_listing, &Job::failed, m_notice, &Notice::complain);
    connect(&m_listing, &Job::cancelled, this, [this] {
        m_stale = true;
        m_notice->inform(tr("Listing was cancelled, so these are the matches from before."));
    });
    showSelected();
}

void HistoryTab::setUpTables() {
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(static_cast<int>(HistoryColumn::Time), Qt::DescendingOrder);
    m_table->setColumnShares({25, 19, 25, 20, 11});
    connect(header, &QHeaderView::sortIndicatorChanged, this, &HistoryTab::invalidate);
    m_table->setRowLines(1.7);
    connect(m_table, &ListTable::doubleClicked, m_review, [this] {
        if (m_review->isVisible())
            m_review->click();
    });
    connect(m_table, &ListTable::selected, this, &HistoryTab::showSelected);
    connect(&m_model, &HistoryModel::readable, this, [this] {
        m_table->viewport()->update();
        showSelected();
    });
    new QShortcut(QKeySequence::Delete, m_table, this, &HistoryTab::removeSelected, Qt::WidgetShortcut);

    m_totalsTable->setAdvice(tr("Each player’s totals appear here once they have finished a game."));
    m_totalsTable->setColumnShares(QList<int>{6, 3, 3, 3, 3, 5} + QList<int>(m_totals.columnCount() - 6, 3));
}

// A table's header cannot be reached by keyboard.
QLayout* HistoryTab::makeSortControls() {
    QHeaderView* header = m_table->horizontalHeader();
    auto* sortBy = new QComboBox;
    auto* descending = new QCheckBox(tr("Descending"));
    const auto nameColumns = [this, sortBy] {
        for (int section = 0; section < m_model.columnCount(); ++section) {
            const QString name = m_model.headerData(section, Qt::Horizontal, Qt::DisplayRole).toString();
            if (section == sortBy->count())
                sortBy->addItem(name);
            else if (!name.isEmpty())
                sortBy->setItemText(section, name);
            static_cast<QListView*>(sortBy->view())->setRowHidden(section, name.isEmpty());
        }
    };
    nameColumns();
    sortBy->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(&m_model, &HistoryModel::headerDataChanged, sortBy, nameColumns);
    descending->setChecked(true);
    const auto sort = [=] {
        header->setSortIndicator(sortBy->currentIndex(),
                                 descending->isChecked() ? Qt::DescendingOrder : Qt::AscendingOrder);
    };
    connect(sortBy, &QComboBox::activated, this, sort);
    connect(descending, &QCheckBox::toggled, this, sort);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [=](int section, Qt::SortOrder order) {
        sortBy->setCurrentIndex(section);
        descending->setChecked(order == Qt::DescendingOrder);
    });
    return row({labelFor(sortBy, tr("Sort by")), sortBy, descending});
}

void HistoryTab::showEvent(QShowEvent* /*event*/) {
    if (m_stale)
        list();
}

void HistoryTab::invalidate() {
    m_stale = true;
    if (isVisible())
        list();
}

void HistoryTab::list() {
    m_stale = false;
    m_notice->inform({});
    const QHeaderView* header = m_table->horizontalHeader();
    const HistoryOrder order{static_cast<HistoryColumn>(header->sortIndicatorSection()),
                             header->sortIndicatorOrder() == Qt::DescendingOrder};
    m_listing.startInStore(
        m_databasePath,
        [filter = m_filters->filter(), order](Database& database, const Progress& progress) {
            return listSittings(HistoryStore(database), filter, order, installedLanguage(), progress);
        },
        [this](SittingListing listing) { showListing(std::move(listing)); });
}

void HistoryTab::showListing(SittingListing listing) {
    m_table->setAdvice(
        m_filters->isNarrowed()
            ? tr("No match fits these filters. Widen them to see more.")
            : tr("No matches yet. Finish a game in one of the first tabs, and it will be here."));
    suitColumns();
    m_count->setText(toText(contentsText(listing)));
    m_model.setOutline(HistoryOutline(std::move(listing.matches.keys), std::move(listing.sittings)));
    m_table->selectRow(0);
    showSelected();

    const auto players = static_cast<int>(listing.matches.totals.size());
    std::vector<Face> faces;
    for (const PlayerTotals& totals : listing.matches.totals)
        faces.emplace_back(totals.player.id, totals.player.name, totals.player.portrait);
    m_totals.setIcons(0, [faces](int index) { return faces.at(index).icon(); });
    m_totals.setRows(players, [all = std::move(listing.matches.totals)](int index) -> QStringList {
        const auto cell = [](std::int64_t count) { return QLocale().toString(qlonglong{count}); };
        const PlayerTotals& totals = all[index];
        return QStringList{toText(totals.player.name.display()),
                           cell(totals.played),
                           cell(totals.won),
                           cell(totals.lost),
                           cell(totals.tied),
                           totals.bestGame.empty()
                               ? QString()
                               : toText(rulesOf(storedGameType(totals.bestGame)).scoreText(totals.best))} +
               forEachFigure([&](const SeatFigure& figure) {
                   return cell(totals.figures.contains(&figure) ? totals.figures.at(&figure) : 0);
               });
    });
}

void HistoryTab::suitColumns() {
    const std::string game = m_filters->filterForAnyClass().game;
    const bool hasOutcomes = uiOf(game).history.hasOutcomes;
    m_model.setGame(game);
    const auto setup = static_cast<int>(HistoryColumn::Game);
    m_table->setColumnHidden(setup,
                             m_model.headerData(setup, Qt::Horizontal, Qt::DisplayRole).toString().isEmpty());
    m_table->setColumnHidden(static_cast<int>(HistoryColumn::Outcome), !hasOutcomes);
    for (const int wonLostOrTied : {2, 3, 4})
        m_totalsTable->setColumnHidden(wonLostOrTied, !hasOutcomes);
    m_totalsTable->setColumnHidden(5, !game.empty() && gameType(game).labelsMoves); // Best
    for (int column = 6; const GameType* type : allGames()) {
        for (std::size_t figure = 0; figure < type->figures.size(); ++figure)
            m_totalsTable->setColumnHidden(column++, !game.empty() && game != type->id);
    }
}

void HistoryTab::showSelected() {
    if (m_table->selectedRow() < 0 && m_delete->hasFocus())
        m_table->setFocus();
    m_delete->setEnabled(m_table->selectedRow() >= 0);
    m_moves->setPlainText(m_model.sittingSummary(m_table->selectedRow()));
    const Match* match = m_model.matchAt(m_table->selectedRow());
    m_review->setVisible(match && rulesOf(storedGameType(match->game)).hasCoach(match->seats.size()));
    m_picture->hide();
    if (!match)
        return;
    m_notice->attempt([&] {
        m_picture->setFigure(movesPicture(*match));
        m_picture->setVisible(m_picture->figure().paint != nullptr);
        m_movesColumn->setStretchFactor(m_picture, uiOf(match->game).history.sheetOf ? 14 : 4);
        const GameType& type = storedGameType(match->game);
        m_moves->setPlainText(toText(type.title) + '\n' + finishedText(*match) + "\n\n" +
                              toText(Message::join(rulesOf(type).describe(*match), "\n")));
    });
}

void HistoryTab::removeSelected() {
    std::vector<HistoryOutline::Span> spans;
    std::ranges::transform(m_table->selectionModel()->selection(), std::back_inserter(spans),
                           [](const QItemSelectionRange& range) {
                               return HistoryOutline::Span{range.top(), range.bottom()};
                           });
    const auto keys =
        std::make_shared<const std::vector<MatchKey>>(m_model.outline().keysIn(std::move(spans)));
    if (keys->empty())
        return;
    confirm(this,
            tr("Delete %Ln match(es) from the history?", nullptr, static_cast<int>(keys->size())) + "\n\n" +
                backupReminder(),
            tr("Delete"), [this, keys] {
                (new JobDialog(tr("Deleting matches. Play is paused until this is done."), this))
                    ->job()
                    .startInStore(
                        m_databasePath,
                        [keys](Database& database, const Progress& progress) {
                            HistoryStore(database).remove(*keys, progress);
                        },
                        [this] { emit m_changes.historyChanged(); });
            });
}

} // namespace parlour
