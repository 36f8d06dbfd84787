#include "gui/catalogue/catalogue_tab.h"

#include "core/text/error.h"
#include "gui/catalogue/managers_dialog.h"
#include "gui/common/changes.h"
#include "gui/common/translation.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/list_table.h"
#include "gui/widgets/notice.h"
#include "gui/widgets/text_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>

namespace parlour {

CatalogueTab::CatalogueTab(CatalogueStore store, const Changes& changes)
    : m_store(std::move(store)), m_table(new ListTable(tr("Games"), &m_model)), m_title(Label::heading({})),
      m_report(new TextView(tr("Report"))), m_notice(new Notice),
      m_submit(button(tr("Submit score…"), this, &CatalogueTab::submitScore)),
      m_delete(button(tr("Delete game…"), this, &CatalogueTab::remove)) {
    m_model.setHorizontalHeaderLabels({tr("Title"), tr("Downloads"), tr("Best score")});
    for (const int figure : {1, 2})
        m_table->horizontalHeader()->setSectionResizeMode(figure, QHeaderView::ResizeToContents);
    setTextScale(m_report, 1.25);
    const auto manage = [this] {
        m_notice->attempt([this] {
            connect(new ManagersDialog(m_store, this), &QDialog::finished, this, &CatalogueTab::reload);
        });
    };
    const auto copy = [this] {
        QGuiApplication::clipboard()->setText(m_report->toPlainText() + '\n');
        m_notice->inform(tr("The report is on the clipboard."));
    };
    QBoxLayout* list = column({
        Label::heading(tr("Games")),
        {m_table, 1},
        row({button(tr("Add game…"), this, [this] { editGame(nullptr); }),
             button(tr("Add sample game"), this, &CatalogueTab::addSample)}),
        row({button(tr("Managers…"), this, manage), m_delete}),
    });
    QBoxLayout* report = column({
        m_title,
        {m_report, 1},
        m_notice,
        row({button(tr("Record download"), this, &CatalogueTab::recordDownload), m_submit,
             button(tr("Edit game…"), this, [this] { editGame(selected()); })}),
        row({button(tr("Copy report"), this, copy),
             button(tr("Export report…"), this, [this] { emit exportRequested(false); }),
             button(tr("Save as PDF…"), this, [this] { emit exportRequested(true); })}),
    });
    setLayout(row({{panel(list), 2}, {panel(report), 3}}));
    layout()->setSpacing(16);
    setFocusProxy(m_table);
    connect(m_table, &ListTable::selected, this, &CatalogueTab::showSelected);
    connect(&changes, &Changes::historyChanged, this, &CatalogueTab::reload);
}

QString CatalogueTab::selectedTitle() const {
    return m_title->text();
}

void CatalogueTab::showEvent(QShowEvent* /*event*/) {
    reload();
}

const CatalogueEntry* CatalogueTab::selected() const {
    const int index = m_table->selectedRow();
    return index < 0 ? nullptr : &m_entries.at(index);
}

void CatalogueTab::reload() {
    m_notice->attempt([this] { select(selected() ? selected()->key : ""); });
}

void CatalogueTab::select(const std::string& key) {
    std::vector<CatalogueEntry> entries = m_store.all();
    const QSignalBlocker quiet(m_table);
    m_model.setRowCount(0);
    int wanted = 0;
    for (const CatalogueEntry& entry : entries) {
        wanted = entry.key == key ? m_model.rowCount() : wanted;
        m_model.appendRow({new QStandardItem(toText(entry.game.getTitle())),
                           new QStandardItem(QLocale().toString(qlonglong{entry.game.getDownloads()})),
                           new QStandardItem(QLocale().toString(qlonglong{entry.game.getBestScore()}))});
    }
    m_entries = std::move(entries);
    m_table->selectRow(wanted);
    showSelected();
}

void CatalogueTab::showSelected() {
    const CatalogueEntry* entry = selected();
    if (!entry) {
        m_table->selectRow(
            m_table->currentIndex().row()); // a Ctrl+click must not leave the report without a game
        return;
    }
    m_title->setText(toText(entry->game.getTitle()));
    m_report->setPlainText(toText(entry->game.printReport(installedLanguage())).trimmed());
    if (entry->builtIn && (m_submit->hasFocus() || m_delete->hasFocus()))
        m_table->setFocus();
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
        m_table->selectRow(static_cast<int>(known - m_entries.begin()));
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
