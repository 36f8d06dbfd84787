#pragma once

#include <QVariantAnimation>

namespace parlour {

/// The short animation of one move, which all the pieces of a table follow. It is only decoration: the
/// move has been saved and adopted before it starts, so input never waits for it.
class Motion : public QVariantAnimation {
    Q_OBJECT

public:
    explicit Motion(QObject* parent = nullptr);

    /// Starts again from the beginning.
    void play();
    /// From 0 to 1; 1 at rest.
    [[nodiscard]] double progress() const;
    /// How far the result has come into view, from 0 to 1: it stays hidden while the piece is in the air.
    [[nodiscard]] double reveal() const;
};

} // namespace parlour
