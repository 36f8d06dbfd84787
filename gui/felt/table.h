#pragma once

#include "gui/controls/scaling_panel.h"

namespace parlour {

/// The green felt on which every game is played.
class Table : public ScalingPanel {
    Q_OBJECT

public:
    Table();

    /// The colours of controls that lie on it.
    static QPalette felt();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace parlour
