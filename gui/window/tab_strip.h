#pragma once

#include <QTabWidget>

namespace parlour {

/// The window's tabs: flat, with icons, in two groups. Their text shrinks where they would not fit.
class TabStrip : public QTabWidget {
    Q_OBJECT

public:
    /// There is a break after that many tabs.
    explicit TabStrip(int firstGroup);

    /// Leaves that tab only its icon. Its title stays for screen readers, and as its tip.
    void hideTitle(int index) { setTabToolTip(index, tabText(index)); }
};

} // namespace parlour
