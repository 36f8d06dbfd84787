#pragma once

#include <QDialog>

#include <functional>

class QBoxLayout;
class QDialogButtonBox;
class QFormLayout;
class QLineEdit;

namespace parlour {

class Notice;

/// A small form that stays open, with what was typed, until its answers have been taken.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// The dialog deletes itself when it closes.
    FormDialog(const QString& title, QWidget* parent);

    /// Adds a text field.
    QLineEdit* addField(const QString& label, const QString& text = {});
    /// Adds any other control.
    void addRow(const QString& label, QWidget* control);
    /// Adds something that needs no label, across the whole width.
    void addWide(QWidget* widget);
    /// Puts a @p widget to the right of all the rows.
    void addBeside(QWidget* widget);
    /// Words the OK button.
    void setAction(const QString& action);
    /// Shows or hides a @p control together with its label.
    void showRow(QWidget* control, bool shown);
    /// Opens the form. OK calls @p submit; if that throws an Error, the form shows it.
    void ask(std::function<void()> submit);

    void accept() override;

private:
    QFormLayout* m_form;
    QBoxLayout* m_across;
    Notice* m_notice;
    QDialogButtonBox* m_buttons;
    std::function<void()> m_submit;
};

} // namespace parlour
