#pragma once

#include "gui/common/face.h"

#include <QPushButton>

namespace parlour {

/// A player's face and name on the felt, which is ticked while they are playing.
class FaceChip : public QPushButton {
    Q_OBJECT

public:
    FaceChip();

    /// Shows that @p face beside that @p name.
    void showPlayer(const Face& face, const QString& name);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Face m_face;
};

} // namespace parlour
