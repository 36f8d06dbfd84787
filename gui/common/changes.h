#pragma once

#include "core/games/match.h"

#include <QObject>

namespace parlour {

/// Tells the tabs, which do not know each other, what has changed in the store.
class Changes : public QObject {
    Q_OBJECT

public:
    /// For when another process, an import or a restore may have changed anything.
    void announceEverything() {
        emit playersChanged();
        emit historyChanged();
    }

signals:
    /// A player was added, edited or deleted.
    void playersChanged();
    /// One match entered the history.
    void matchFinished(const parlour::Match& match);
    /// The history changed in some other way.
    void historyChanged();
};

} // namespace parlour
