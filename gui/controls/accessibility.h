#pragma once

#include <QWidget>

namespace parlour {

/// Tells screen readers that painted pieces and charts are pictures, and that notices are to be read out.
void installAccessibility();

/// Has a screen reader say things without moving the focus. It cannot be seen.
class Announcer : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* parent);

    /// Says @p text, even if it was the last thing said. An empty text says nothing.
    void announce(const QString& text);
};

} // namespace parlour
