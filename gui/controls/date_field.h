#pragma once

#include <QDateEdit>

namespace parlour {

/// A date that can be typed whole, in the reader's order or with the year first, as well as stepped or
/// picked.
class DateField : public QDateEdit {
    Q_OBJECT

public:
    explicit DateField(QDate date);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void finishTyping();

    QString m_typed;
    Section m_section = NoSection;
    bool m_isTyping = false;
};

} // namespace parlour
