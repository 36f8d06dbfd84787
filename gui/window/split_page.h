#pragma once

#include <QSplitter>

class QSettings;

namespace parlour {

class GameTab;

/// A table and the panel beside it, which can be dragged wider. It remembers how far.
class SplitPage : public QSplitter {
    Q_OBJECT

public:
    /// Takes over both; @p side may be null. @p settings must outlive it.
    SplitPage(GameTab* game, QWidget* side, QSettings& settings);

    /// Takes over another panel. All but one of them should be hidden.
    void addSide(QWidget* side);
    /// Gives the panel the whole page while it @p fills it. The table's keys go on working.
    void fill(bool fills);

signals:
    /// The handle has been moved, so far that the panel @p fills the page or not.
    void dragged(bool fills);

private:
    int m_percent; // the table's
};

} // namespace parlour
