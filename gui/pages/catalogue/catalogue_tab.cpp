#include "gui/pages/catalogue/catalogue_tab.h"

#include "core/text/error.h"
#include "gui/common/changes.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/form_dialog.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/text_view.h"
#include "gui/pages/catalogue/managers_dialog.h"
#include "gui/table/emblems.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QMenu>

#include <algorithm>

namespace parlour {

CatalogueTab::CatalogueTab(CatalogueStore store, const Changes& changes)
    : m_store(std::move(store)), m_games(new QListView), m_report(new TextView(tr("Report"))),
      m_notice(new Notice), m_play(button(tr("Play"), this, &CatalogueTab::play)) {
    m_games->setAccessibleName(tr("Games"));
    m_games->setModel(&m_model);
    m_games->setEditTriggers(QListView::NoEditTriggers);
    m_games->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_games->setSpacing(3);
    setTextScale(m_games, 1.15);
    setTextScale(m_report, 1.35);
    QBoxLayout* games = column(
        {{m_games, 1},
         row({button(tr("Add sample game"), this, &CatalogueTab::addSample), makeManageButton(), gap})});
    QBoxLayout* report =
        column({{m_report, 1},
                m_notice,
                row({m_play, gap, button(tr("Record download"), this, &CatalogueTab::recordDownload),
                     makeExportButton()})});
    setLayout(row({{games, 1}, {report, 2}}));
    layout()->setSpacing(16);
    setFocusProxy(m_games);
    connect(m_games->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &CatalogueTab::showSelected);
    connect(m_games, &QListView::doubleClicked, this, &CatalogueTab::play);
    connect(&changes, &Changes::historyChanged, this, &CatalogueTab::reload);
}

QWidget* CatalogueTab::makeExportButton() {
    auto* menu = new QMenu;
    menu->addAction(tr("Copy report"), this, [this] {
        QGuiApplication::clipboard()->setText(m_report->toPlainText() + '\n');
        m_notice->inform(tr("The report is on the clipboard."));
    });
    menu->addAction(tr("Export report…"), this, [this] { emit exportRequested(false); });
    menu->addAction(tr("Save as PDF…"), this, [this] { emit exportRequested(true); });
    return menuButton(tr("Export…"), menu);
}

QWidget* CatalogueTab::makeManageButton() {
    auto* menu = new QMenu;
    menu->addAction(tr("Add game…"), this, [this] { editGame(nullptr); });
    menu->addAction(tr("Edit game…"), this, [this] { editGame(selected()); });
    m_submit = menu->addAction(tr("Submit score…"), this, &CatalogueTab::submitScore);
    m_delete = menu->addAction(tr("Delete game…"), this, &CatalogueTab::remove);
    menu->addSeparator();
    menu->addAction(tr("Managers…"), this, [this] {
        m_notice->attempt([this] {
            connect(new ManagersDialog(m_store, this), &QDialog::finished, this, &CatalogueTab::reload);
        });
    });
    return menuButton(tr("Manage…"), menu);
}

void CatalogueTab::play() {
    if (selected() && selected()->builtIn)
        emit playRequested(toText(selected()->key));
}

void CatalogueTab::resizeEvent(QResizeEvent* /*event*/) {
    m_games->setIconSize(QSize(2, 2) * m_games->fontMetrics().height());
}

QString CatalogueTab::selectedTitle() const {
    return selected() ? toText(selected()->game.getTitle()) : QString();
}

void CatalogueTab::showEvent(QShowEvent* /*event*/) {
    reload();
}

const CatalogueEntry* CatalogueTab::selected() const {
    const int index = m_games->currentIndex().row();
    return index < 0 || index >= std::ssize(m_entries) ? nullptr : &m_entries.at(index);
}

void CatalogueTab::reload() {
    m_notice->attempt([this] { select(selected() ? selected()->key : ""); });
}

void CatalogueTab::select(const std::string& key) {
    m_entries = m_store.all();
    m_model.setRowCount(0);
    int wanted = 0;
    for (const CatalogueEntry& entry : m_entries) {
        wanted = entry.key == key ? m_model.rowCount() : wanted;
        m_model.appendRow(new QStandardItem(emblemOf(toText(entry.key)), toText(entry.game.getTitle())));
    }
    m_games->setCurrentIndex(m_model.index(wanted, 0));
}

void CatalogueTab::showSelected() {
    const CatalogueEntry* entry = selected();
    if (!entry)
        return;
    m_report->setPlainText(toText(entry->game.printReport(installedLanguage())).trimmed());
    if (!entry->builtIn && m_play->hasFocus())
        m_games->setFocus();
    m_play->setVisible(entry->builtIn);
    m_submit->setEnabled(!entry->builtIn);
    m_delete->setEnabled(!entry->builtIn);
    m_notice->inform({});
}

void CatalogueTab::addSample() {
    const Game sample;
    const auto known = std::find_if(m_entries.begin(), m_entries.end(), [&](const CatalogueEntry& entry) {
        return entry.game.getTitle() == sample.getTitle();
    });
    if (known != m_entries.end())
        m_games->setCurrentIndex(m_model.index(static_cast<int>(known - m_entries.begin()), 0));
    m_notice->attempt([&] { select(m_store.add(sample)); });
}

void CatalogueTab::editGame(const CatalogueEntry* entry) {
    std::vector<Manager> managers;
    if (!m_notice->attempt([&] { managers = m_store.managers(); }))
        return;
    auto* form = new FormDialog(entry ? tr("Edit game") : tr("Add game"), this);
    QLineEdit* title = form->addField(tr("Title"), entry ? toText(entry->game.getTitle()) : QString());
    QLineEdit* objective =
        form->addField(tr("Objective"), entry ? toText(entry->game.getObjective()) : QString());
    const QLineEdit* cost =
        form->addField(tr("Cost in pence"), QString::number(entry ? entry->game.getCostInPence() : 0));
    const QLineEdit* downloads =
        form->addField(tr("Downloads"), QString::number(entry ? entry->game.getDownloads() : 0));
    title->setEnabled(!entry || !entry->builtIn);
    objective->setEnabled(title->isEnabled());

    auto* manager = new QComboBox;
    manager->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    manager->addItem(tr("Nobody yet"));
    for (const Manager& each : managers) {
        manager->addItem(tr("%1 (%2)").arg(toText(each.getSurname()), toText(each.getManagerID())));
        if (entry && each.getManagerID() == entry->game.getManager().getManagerID())
            manager->setCurrentIndex(manager->count() - 1);
    }
    form->addRow(tr("Manager"), manager);

    const auto fill = [=](Game& game) {
        game.setTitle(title->text().toStdString());
        game.setObjective(objective->text().toStdString());
        game.setCostInPence(Game::parseCost(cost->text().toStdString()));
        game.setDownloads(Game::parseDownloads(downloads->text().toStdString()));
        game.setManager(manager->currentIndex() == 0 ? Manager() : managers[manager->currentIndex() - 1]);
    };
    form->ask([this, fill, title, key = entry ? entry->key : ""] {
        if (key.empty()) {
            Game game(title->text().toStdString(), "", 0, {});
            fill(game);
            select(m_store.add(game));
        } else {
            m_store.change(key, fill);
            select(key);
        }
    });
}

void CatalogueTab::recordDownload() {
    if (!selected())
        return;
    m_notice->attempt([this, key = selected()->key] {
        Message receipt;
        m_store.change(key, [&](Game& game) { receipt = game.download(); });
        select(key);
        m_notice->inform(toText(receipt));
    });
}

void CatalogueTab::submitScore() {
    if (!selected())
        return;
    auto* form = new FormDialog(tr("Submit score"), this);
    const QLineEdit* name = form->addField(tr("Player’s name"));
    const QLineEdit* score = form->addField(tr("Score"));
    form->ask([this, name, score, key = selected()->key] {
        bool isBest = false;
        m_store.change(key, [&](Game& game) {
            isBest =
                game.checkScore(Game::parseScore(score->text().toStdString()), name->text().toStdString());
        });
        select(key);
        m_notice->inform(isBest ? tr("That is a new best score!") : tr("That does not beat the best score."));
    });
}

void CatalogueTab::remove() {
    if (!selected())
        return;
    confirm(this, tr("Delete “%1” from the catalogue?").arg(selectedTitle()), tr("Delete"),
            [this, key = selected()->key] {
                m_notice->attempt([&] {
                    m_store.remove(key);
                    select({});
                });
            });
}

} // namespace parlour
