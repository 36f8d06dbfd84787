#include "gui/pages/catalogue/managers_dialog.h"

#include "core/storage/catalogue_store.h"
#include "gui/common/translation.h"
#include "gui/controls/dialogs.h"
#include "gui/controls/form_dialog.h"
#include "gui/controls/layouts.h"
#include "gui/controls/list_table.h"
#include "gui/controls/look.h"
#include "gui/controls/notice.h"

#include <QLineEdit>

namespace parlour {

ManagersDialog::ManagersDialog(CatalogueStore& store, QWidget* parent)
    : QDialog(parent), m_store(store), m_table(new ListTable(tr("Managers"), &m_model)),
      m_notice(new Notice) {
    setWindowTitle(tr("Managers"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_model.setHorizontalHeaderLabels({tr("Surname"), tr("Manager ID")});
    m_table->setAdvice(tr("There are no managers yet. Press Add to enter one."));
    QPushButton* change = button(tr("Edit…"), this, [this] { edit(m_managers.at(m_table->selectedRow())); });
    QPushButton* erase =
        button(tr("Delete…"), this, [this] { remove(m_managers.at(m_table->selectedRow())); });
    const auto enable = [this, change, erase] {
        change->setEnabled(m_table->selectedRow() >= 0);
        erase->setEnabled(change->isEnabled());
    };
    connect(m_table, &ListTable::selected, this, enable);
    setLayout(column({{m_table, 1},
                      m_notice,
                      row({button(tr("Add…"), this, [this] { edit({}); }), change, erase, gap,
                           button(tr("Close"), this, &QDialog::accept)})}));
    m_notice->attempt([this] { reload(); });
    enable();
    resize(zoomed({520, 340}));
    open();
}

void ManagersDialog::reload() {
    m_managers = m_store.managers();
    m_model.setRowCount(0);
    for (const Manager& manager : m_managers)
        m_model.appendRow({new QStandardItem(toText(manager.getSurname())),
                           new QStandardItem(toText(manager.getManagerID()))});
    m_table->selectRow(0);
}

void ManagersDialog::edit(const Manager& manager) {
    auto* form = new FormDialog(tr("Manager"), this);
    const QLineEdit* surname = form->addField(tr("Surname"), toText(manager.getSurname()));
    const QLineEdit* id = form->addField(tr("Manager ID"), toText(manager.getManagerID()));
    form->ask([this, surname, id, formerId = manager.getManagerID()] {
        m_store.saveManager({surname->text().toStdString(), id->text().toStdString()}, formerId);
        reload();
    });
}

void ManagersDialog::remove(const Manager& manager) {
    confirm(this, tr("Delete %1? Their games stay, without a manager.").arg(toText(manager.getSurname())),
            tr("Delete"), [this, id = manager.getManagerID()] {
                m_notice->attempt([&] {
                    m_store.removeManager(id);
                    reload();
                });
            });
}

} // namespace parlour
