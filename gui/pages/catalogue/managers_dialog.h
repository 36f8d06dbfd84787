#pragma once

#include "core/catalogue/manager.h"

#include <QDialog>
#include <QStandardItemModel>

namespace parlour {

class CatalogueStore;
class ListTable;
class Notice;

/// Adds, edits and deletes the catalogue's managers.
class ManagersDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself when it closes.
    ManagersDialog(CatalogueStore& store, QWidget* parent);

private:
    void reload();
    void edit(const Manager& manager);
    void remove(const Manager& manager);

    CatalogueStore& m_store;
    std::vector<Manager> m_managers;
    QStandardItemModel m_model;
    ListTable* m_table;
    Notice* m_notice;
};

} // namespace parlour
