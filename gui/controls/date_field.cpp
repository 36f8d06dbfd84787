#include "gui/controls/date_field.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

namespace parlour {
namespace {

/// Three numbers in the order of @p format, or with a whole year first. Null while the year is too short.
QDate readDate(const QString& text, const QString& format, bool takesShortYear) {
    const QStringList parts = text.split(QRegularExpression("\\D+"), Qt::SkipEmptyParts);
    if (parts.size() != 3)
        return {};
    const bool isYearFirst = parts[0].size() == 4;
    const bool isMonthFirst = isYearFirst || format.indexOf('M') < format.indexOf('d');
    const QString& year = parts[isYearFirst ? 0 : 2];
    const int one = parts[isYearFirst ? 1 : 0].toInt();
    const int other = parts[isYearFirst ? 2 : 1].toInt();
    if (year.size() != 4 && !(takesShortYear && year.size() == 2))
        return {};
    return {year.toInt() + (year.size() == 2 ? 2000 : 0), isMonthFirst ? one : other,
            isMonthFirst ? other : one};
}

} // namespace

DateField::DateField(QDate date) : QDateEdit(date) {
    setCalendarPopup(true);
    setDisplayFormat(displayFormat().replace(QRegularExpression("y+"), "yyyy"));
}

// Qt takes digits a section at a time, and drops those that do not fit the section they land in.
void DateField::keyPressEvent(QKeyEvent* event) {
    if (!m_isTyping)
        m_section = currentSection();
    const bool erases = event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete;
    if (event->matches(QKeySequence::Paste)) {
        m_typed = QGuiApplication::clipboard()->text().simplified();
    } else if (erases) {
        m_typed.chop(1);
    } else if (!event->text().isEmpty() && event->text().front().isPrint() &&
               !event->matches(QKeySequence::SelectAll)) {
        m_typed = (lineEdit()->hasSelectedText() ? QString() : m_typed) + event->text();
    } else {
        if (event->key() != Qt::Key_Shift && event->key() != Qt::Key_AltGr)
            finishTyping();
        QDateEdit::keyPressEvent(event);
        return;
    }
    if (const QDate typed = readDate(m_typed, displayFormat(), false); typed.isValid())
        setDate(typed);
    const QSignalBlocker quiet(lineEdit());
    lineEdit()->setValidator(nullptr);
    lineEdit()->setText(m_typed);
    m_isTyping = true;
}

void DateField::focusOutEvent(QFocusEvent* event) {
    finishTyping();
    QDateEdit::focusOutEvent(event);
}

void DateField::finishTyping() {
    if (!std::exchange(m_isTyping, false))
        return;
    const QString text = std::exchange(m_typed, {});
    QDate typed = readDate(text, displayFormat(), true);
    // One number alone is the whole date without its marks, or else the part that the cursor was in.
    if (const int number = text.toInt(); number > 0 && text.size() == 8)
        typed = QDate::fromString(text, displayFormat().remove(QRegularExpression("[^dMy]")));
    else if (number > 0)
        typed = {m_section == YearSection ? number + (number < 100 ? 2000 : 0) : date().year(),
                 m_section == MonthSection ? number : date().month(),
                 m_section == DaySection ? number : date().day()};
    setDate(typed.isValid() ? typed : date());
}

} // namespace parlour
