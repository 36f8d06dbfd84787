#pragma once

#include "core/games/five_dice/five_dice.h"
#include "gui/common/face.h"

#include <QCoreApplication>

namespace parlour {

/// What is printed and written on the score card, as a value that any thread can paint: on the table, in the
/// history or on a page.
class ScoreSheet {
    Q_DECLARE_TR_FUNCTIONS(parlour::ScoreCard)

public:
    /// With no seats.
    ScoreSheet() : ScoreSheet({}, five_dice::FiveDicePosition()) {}
    /// For @p match, which has got to @p position.
    ScoreSheet(const Match& match, const five_dice::FiveDicePosition& position);

    /// All of it in words.
    [[nodiscard]] QString summary() const;
    /// The room that it needs, in lines of text.
    [[nodiscard]] QSizeF sizeInLines() const;
    /// Where the row of a @p box lies, when the sheet fills that @p area.
    [[nodiscard]] QRectF rowOf(five_dice::Box box, const QRectF& area) const;
    /// The mover's cell in that row.
    [[nodiscard]] QRectF cellOf(five_dice::Box box, const QRectF& area) const;
    /// The height of the figures, in the same case.
    [[nodiscard]] double figureSize(const QRectF& area) const;

    /// Fills @p area.
    void paint(QPainter& painter, const QRectF& area, bool marksLastMove = true) const;
    /// With a rim, no wider than suits its height, and with no mark on the last move.
    void paintAlone(QPainter& painter, const QRectF& area) const;

private:
    struct Row {
        enum Kind { Names, OfBox, Bonus, Extras, Total };
        Kind kind;
        five_dice::Box box = five_dice::Ones;
    };

    [[nodiscard]] double seatLines() const;
    [[nodiscard]] static std::size_t numberOf(five_dice::Box box);
    [[nodiscard]] QRectF rowArea(std::size_t row, const QRectF& area) const;
    [[nodiscard]] QRectF cell(std::size_t row, std::size_t seat, const QRectF& area) const;
    [[nodiscard]] static std::pair<QString, QString> nameAndRule(const Row& row);
    [[nodiscard]] QString entry(const Row& row, std::size_t seat) const;
    void paintLabel(QPainter& painter, std::size_t row, const QRectF& area) const;
    void paintName(QPainter& painter, std::size_t seat, const QRectF& area) const;
    void paintEntry(QPainter& painter, std::size_t row, std::size_t seat, const QRectF& area,
                    bool marksLastMove) const;

    five_dice::FiveDicePosition m_position;
    QStringList m_names;
    std::vector<Face> m_faces;
    std::vector<Row> m_rows;
};

} // namespace parlour
