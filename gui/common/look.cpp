#include "gui/common/look.h"

#include <QApplication>
#include <QIcon>

namespace parlour {

void installLook() {
    QApplication::setStyle("Fusion");
    QApplication::setWindowIcon(QIcon(":/parlour.svg"));
    QApplication::setCursorFlashTime(0); // a blinking cursor would be the only timer of an idle window
}

} // namespace parlour
