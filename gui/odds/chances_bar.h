#pragma once

#include "core/games/game_type.h"

#include <QWidget>

#include <span>

namespace parlour {

/// Each player's exact chance of winning from here, and that of a tie, as one divided bar.
class ChancesBar : public QWidget {
    Q_OBJECT

public:
    ChancesBar();

    /// @p match must have its players seated, and @p type a score die.
    void showMatch(const GameType& type, const Match& match);
    /// Shows @p chances, one for each seat of @p match, that were worked out elsewhere. There is no tie.
    void showChances(const Match& match, const std::vector<double>& chances);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Share {
        QString name;
        QString percent;
        double chance;
        QBrush brush;
    };

    void showShares();
    void paintNames(QPainter& painter, std::span<const Share> shares, double top) const;

    QString m_title;
    std::vector<Share> m_shares;
};

} // namespace parlour
