#include "gui/controls/accessibility.h"

#include <QAccessibleWidget>
#include <QLabel>

namespace parlour {
namespace {

class AccessibleNotice : public QAccessibleWidget {
public:
    explicit AccessibleNotice(QWidget* notice) : QAccessibleWidget(notice, QAccessible::Notification) {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        const auto* label = qobject_cast<const QLabel*>(widget());
        return label && kind == QAccessible::Name ? label->text() : QAccessibleWidget::text(kind);
    }
};

QAccessibleInterface* interfaceOf(const QString& className, QObject* object) {
    auto* widget = qobject_cast<QWidget*>(object);
    if (className == "parlour::Notice" || className == "parlour::Announcer")
        return new AccessibleNotice(widget);
    if (className == "parlour::Piece" || className == "parlour::Chart" ||
        className == "parlour::ChancesBar" || className == "parlour::BarList")
        return new QAccessibleWidget(widget, QAccessible::Graphic);
    return nullptr;
}

} // namespace

void installAccessibility() {
    QAccessible::installFactory(interfaceOf);
}

Announcer::Announcer(QWidget* parent) : QWidget(parent) {
    setFixedSize(1, 1);
    hide();
}

// Qt 6.4 has no event for announcements, but screen readers speak a notification each time that it appears.
void Announcer::announce(const QString& text) {
    hide();
    setAccessibleName(text);
    setVisible(!text.isEmpty());
}

} // namespace parlour
