#pragma once

#include "gui/common/painting.h"

#include <QWidget>

namespace parlour {

/// A heading over a few rows, each a name and a figure on a bar. Its accessible name reads them all.
class BarList : public QWidget {
    Q_OBJECT

public:
    /// One line.
    struct Row {
        QString name;              ///< On the left.
        QString figure;            ///< On the right.
        QString aside = {};        ///< In a column of its own, after the figure.
        double filled = 0;         ///< How much of the bar, from 0 to 1.
        bool isBold = false;       ///< Whether it stands out.
        QColor colour = {};        ///< Of the bar, if it is somebody's own.
        PiecePainter picture = {}; ///< Painted in place of the name.
    };

    BarList();

    /// Replaces what it shows.
    void setRows(const QString& heading, const QList<Row>& rows);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QSize sizeWithRowsOf(double lines) const;

    QString m_heading;
    QList<Row> m_rows;
};

} // namespace parlour
