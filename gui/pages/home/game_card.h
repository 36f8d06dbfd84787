#pragma once

#include "core/games/game_type.h"

#include <QPushButton>

namespace parlour {

/// One game on the shelf. The whole card is the button that leads to its table.
class GameCard : public QPushButton {
    Q_OBJECT

public:
    /// A card that @p isLarge has room for some news, and for a corner.
    GameCard(const GameType& type, bool isLarge);

    /// Takes over a widget for the bottom left @p corner.
    void addCorner(QWidget* corner);
    /// Shows a line of @p news, and Continue in place of Play while a match @p isOpen.
    void showNews(const QString& news, bool isOpen);

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLarge(QPainter& painter, const QRectF& area) const;
    void paintSmall(QPainter& painter, const QRectF& area) const;
    void paintOffer(QPainter& painter, const QRectF& box) const;

    QString m_title;
    QString m_blurb;
    QIcon m_emblem;
    bool m_isLarge;
    QString m_news;
    bool m_isOpen = false;
};

} // namespace parlour
