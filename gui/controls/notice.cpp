#include "gui/controls/notice.h"

#include "core/text/error.h"
#include "gui/common/colours.h"
#include "gui/common/log_text.h"
#include "gui/common/translation.h"

#include <QDebug>

namespace parlour {

Notice::Notice(Qt::Alignment alignment) : Label({}, alignment) {
    hide();
}

bool Notice::attempt(const std::function<void()>& action) {
    inform({});
    try {
        action();
        return true;
    } catch (const Error& error) {
        qInfo() << "Refused:" << logTextOf(error).c_str();
        complain(toText(error.reason()));
        return false;
    }
}

void Notice::complain(const QString& problem) {
    setPlaque(colours::blush, colours::darkRed);
    display(problem);
}

void Notice::inform(const QString& news) {
    setPlaque(colours::softChalk, colours::feltEdge);
    display(news);
}

void Notice::display(const QString& text) {
    hide(); // a screen reader speaks it as it appears
    setText(text);
    setVisible(!text.isEmpty());
}

} // namespace parlour
