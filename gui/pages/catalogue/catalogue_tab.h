#pragma once

#include "core/storage/catalogue_store.h"

#include <QStandardItemModel>
#include <QWidget>

class QAction;
class QListView;
class QPushButton;

namespace parlour {

class Changes;
class Notice;
class TextView;

/// The catalogue: every game with its report, and the user's own games and managers.
class CatalogueTab : public QWidget {
    Q_OBJECT

public:
    CatalogueTab(CatalogueStore store, const Changes& changes);

    /// The title of the entry whose report is showing.
    [[nodiscard]] QString selectedTitle() const;

signals:
    /// The user wants the showing report as a file.
    void exportRequested(bool asPdf);
    /// The user wants to go to the built-in game with that @p id.
    void playRequested(const QString& id);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const CatalogueEntry* selected() const;
    QWidget* makeExportButton();
    QWidget* makeManageButton();
    void play();
    void reload();
    void select(const std::string& key);
    void showSelected();
    void addSample();
    void editGame(const CatalogueEntry* entry);
    void recordDownload();
    void submitScore();
    void remove();

    CatalogueStore m_store;
    std::vector<CatalogueEntry> m_entries;
    QStandardItemModel m_model;
    QListView* m_games;
    TextView* m_report;
    Notice* m_notice;
    QPushButton* m_play;
    QAction* m_submit = nullptr;
    QAction* m_delete = nullptr;
};

} // namespace parlour
