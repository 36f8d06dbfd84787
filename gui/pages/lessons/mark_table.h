#pragma once

#include "core/questions/record.h"

#include <QTableView>

namespace parlour {

/// Pupils down the side and marks across. The names stay in view while it scrolls, and the column of the
/// current cell stands out.
class MarkTable : public QTableView {
    Q_OBJECT

public:
    /// What one cell shows.
    struct Entry {
        QString text;                          ///< It is only spoken if there is a grade.
        std::optional<quiz::Grade> grade = {}; ///< Shown as a badge.
        std::optional<double> share = {};      ///< How much of a bar behind the text is filled, from 0 to 1.
        bool isBold = false;                   ///< As for a total.
    };
    /// Words a cell only when it is shown.
    using Entries = std::function<Entry(int row, int column)>;

    /// @p name is its accessible name. A column is that many @p lines of text wide.
    MarkTable(const QString& name, double lines);

    /// Replaces what it shows. The current cell keeps its place.
    void showMarks(const QStringList& rows, const QStringList& columns, Entries entries);
    /// That of the current cell, or else the first.
    [[nodiscard]] int column() const { return std::max(currentIndex().column(), 0); }

    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// Another cell is the current one.
    void moved();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Model;
    class Painter;

    void fitToText();

    Model* m_model;
    double m_lines;
};

} // namespace parlour
