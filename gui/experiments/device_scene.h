#pragma once

#include "core/lab/runs.h"
#include "gui/experiments/tokens.h"

#include <QRectF>

namespace parlour {

/// One coin, die, spinner, bag or pack, and what has been drawn from it, as it is to be painted.
struct DeviceScene {
    lab::Step step;                ///< With the entries of this device alone.
    std::span<const Token> tokens; ///< One for each of them.
    std::vector<int> drawn = {};   ///< Their indices.
    lab::Run run = {};             ///< The draws to be picked out, if any.
    double progress = 1;           ///< Of the draws' animation.
    double reveal = 1;             ///< How far a result that must wait for it has faded in.
    bool isVeiled = false;         ///< Whether the weights are a secret.
    bool isAtRest = false;         ///< Whether it stands alone, and nothing will be drawn from it.
    bool isEdited = false;         ///< Whether a spinner has handles.

    /// Whether it is a bag of playing cards.
    [[nodiscard]] bool isPack() const;
    /// Fills @p area.
    void paint(QPainter& painter, const QRectF& area) const;

private:
    void paintThrown(QPainter& painter, const QRectF& area) const;
    void paintSpinner(QPainter& painter, const QRectF& box) const;
    void paintBag(QPainter& painter, const QRectF& box) const;
    void paintDrawn(QPainter& painter, const QRectF& area, const QPointF& from) const;
};

} // namespace parlour
