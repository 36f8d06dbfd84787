#include "gui/controls/form_dialog.h"

#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace parlour {

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent->window()), m_form(new QFormLayout), m_across(row({{m_form, 1}})), m_notice(new Notice),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(fontMetrics().averageCharWidth() * 64);
    setLayout(column({m_across, m_notice}));
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* FormDialog::addField(const QString& label, const QString& text) {
    auto* field = new QLineEdit(text);
    addRow(label, field);
    return field;
}

void FormDialog::addRow(const QString& label, QWidget* control) {
    m_form->addRow(labelFor(control, label), control);
}

void FormDialog::addWide(QWidget* widget) {
    m_form->addRow(widget);
}

void FormDialog::addBeside(QWidget* widget) {
    m_across->addSpacing(fontMetrics().height());
    m_across->addWidget(widget, 1);
}

void FormDialog::setAction(const QString& action) {
    m_buttons->button(QDialogButtonBox::Ok)->setText(action);
}

void FormDialog::showRow(QWidget* control, bool shown) {
    m_form->setRowVisible(control, shown);
}

void FormDialog::ask(std::function<void()> submit) {
    m_submit = std::move(submit);
    layout()->addWidget(m_buttons); // only now, so that Tab reaches them last
    open();
}

void FormDialog::accept() {
    if (m_notice->attempt(m_submit))
        QDialog::accept();
    else
        resize(width(), std::max(height(), heightForWidth(width())));
}

} // namespace parlour
