#pragma once

#include "core/lab/trial.h"
#include "gui/felt/piece.h"
#include "gui/games/lab/tokens.h"

namespace parlour {

/// The devices of an experiment side by side, with what a trial drew from each. A mystery shows no weights.
class DeviceView : public Piece {
    Q_OBJECT

public:
    explicit DeviceView(const Motion& motion);

    /// Shows @p design, before any draw. It need not pass its check, but each step needs an entry, and each a
    /// weight.
    void setDesign(const lab::Design& design);
    /// Shows a trial of that design; none if @p draws is empty.
    void setDraws(const lab::Draws& draws);
    /// Lets the borders between the sectors of a lone spinner be dragged.
    void allowDragging() { m_mayDrag = true; }

    /// In the order of lab::Device.
    static QStringList deviceNames() { return {tr("Coin"), tr("Die"), tr("Spinner"), tr("Bag")}; }
    /// "Bag: 3 × red, 2 × blue. 2 draws, not put back.", for each step.
    static QString contentsOf(const lab::Design& design);

signals:
    /// A border has been dragged, which gives the spinner these @p entries.
    void dragged(const std::vector<parlour::lab::Entry>& entries);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// One step, as it is to be painted.
    struct Scene {
        const lab::Step& step;
        std::span<const Token> tokens;
        std::vector<int> drawn; // among its own entries
    };

    void paintThrown(QPainter& painter, const QRectF& area, const Scene& scene) const;
    void paintSpinner(QPainter& painter, const QRectF& box, const Scene& scene) const;
    void paintBag(QPainter& painter, const QRectF& box, const Scene& scene) const;
    void paintDrawn(QPainter& painter, const QRectF& area, const QPointF& from, const Scene& scene) const;
    [[nodiscard]] double turnAt(const QPointF& point) const;

    lab::Design m_design;
    std::vector<Token> m_tokens;
    lab::Draws m_draws;
    bool m_mayDrag = false;
    std::size_t m_border = 0; // the entry before the one being dragged
};

} // namespace parlour
