#pragma once

#include "core/lab/trial.h"
#include "gui/experiments/device_scene.h"
#include "gui/felt/piece.h"

namespace parlour {

/// The devices of an experiment side by side, with what a trial drew from each. A mystery shows no weights.
class DeviceView : public Piece {
    Q_OBJECT

public:
    explicit DeviceView(const Motion& motion);

    /// Shows @p design, before any draw. It need not pass its check, but each step needs an entry, and each a
    /// weight.
    void setDesign(const lab::Design& design);
    /// Shows only that @p step of it, until the next setDesign().
    void showOnly(std::size_t step);
    /// Shows a trial of that design; none if @p draws is empty.
    void setDraws(const lab::Draws& draws);
    /// Leaves no room beside the devices for what is drawn from them.
    void showAtRest() { m_isAtRest = true; }
    /// Lets the borders between the sectors of a spinner be dragged.
    void allowDragging() { m_mayDrag = true; }

    /// In the order of lab::Device.
    static QStringList deviceNames() { return {tr("Coin"), tr("Die"), tr("Spinner"), tr("Bag")}; }
    /// "Bag: 3 × red, 2 × blue. 2 draws, not put back.", or "Weather: rain 0.3, dry 0.7.", for each step.
    static QString contentsOf(const lab::Design& design);
    /// The same with all that it takes to work out a chance: tags, values, and far more outcomes.
    static QString wholeContentsOf(const lab::Design& design);

signals:
    /// A border has been dragged, which gives that spinner these @p entries.
    void dragged(const std::vector<parlour::lab::Entry>& entries);

protected:
    void paint(QPainter& painter, const QRectF& area) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// One device, and where it stands.
    struct Placed {
        DeviceScene scene;
        QRectF box = {};
    };

    [[nodiscard]] std::vector<DeviceScene> scenesOf(std::size_t step) const;
    [[nodiscard]] std::vector<Placed> place(const QRectF& area,
                                            QList<std::pair<QRectF, QString>>* captions = nullptr) const;

    lab::Design m_design;
    std::vector<Token> m_tokens;
    lab::Draws m_draws;
    std::optional<std::size_t> m_onlyStep;
    bool m_isAtRest = false;
    bool m_mayDrag = false;
    std::size_t m_dragged = 0; // among the devices on show
    std::size_t m_border = 0;  // the entry before the one being dragged
};

} // namespace parlour
