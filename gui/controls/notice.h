#pragma once

#include "gui/controls/label.h"

#include <functional>

namespace parlour {

/// Says how an action went, beside the controls that it concerns. It is hidden while it has nothing to say.
class Notice : public Label {
    Q_OBJECT

public:
    explicit Notice(Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);

    /// Clears the notice and runs @p action. If that throws an Error, shows why and returns false.
    bool attempt(const std::function<void()>& action);
    /// Shows what went wrong.
    void complain(const QString& problem);
    /// Shows what went well; an empty text hides the notice.
    void inform(const QString& news);

private:
    void display(const QString& text);
};

} // namespace parlour
