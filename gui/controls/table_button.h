#pragma once

#include <QPushButton>

#include <functional>

namespace parlour {

/// A button on the felt, which grows with the table's text.
class TableButton : public QPushButton {
    Q_OBJECT

public:
    /// Main is the gold button that makes the next move.
    enum class Kind { Main, Plain, Small };
    /// Whether it is gold, whatever its kind.
    enum class Look { Usual, Quiet, Gold };
    /// Paints a picture into a square.
    using Picture = std::function<void(QPainter&, const QRectF&)>;

    /// Calls @p action when it is pressed, by Enter too.
    TableButton(const QString& text, Kind kind, const std::function<void()>& action);

    /// Shows a picture before the text.
    void setPicture(Picture picture) { m_picture = std::move(picture); }
    /// Changes its colour, but not its size.
    void setLook(Look look);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind m_kind;
    Look m_look = Look::Usual;
    Picture m_picture;
};

} // namespace parlour
