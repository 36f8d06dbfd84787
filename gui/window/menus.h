#pragma once

#include <QMenu>

namespace parlour {

class Exporter;
class Importer;
class Keeper;
class Pages;

/// The File menu: what comes in, what goes out, and backups.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    /// Nothing can be restored unless the window @p isSaving.
    FileMenu(Importer& importer, Exporter& exporter, Keeper& keeper, bool isSaving, QWidget* window);

signals:
    /// The user wants to open a lesson or an experiment.
    void openRequested();
    /// The user wants the catalogue's report, as text unless it is @p asPdf.
    void reportRequested(bool asPdf);
};

/// The Game menu, which acts on the table that is showing.
QMenu* makeGameMenu(const Pages& pages, QWidget* window);

/// The Help menu. Its About box names the @p dataFolder.
QMenu* makeHelpMenu(const Pages& pages, const QString& dataFolder, QWidget* window);

} // namespace parlour
