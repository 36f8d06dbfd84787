#include "gui/games/lab/tokens.h"

#include "core/text/input.h"
#include "gui/common/colours.h"
#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"

#include <QHash>

namespace parlour {

QColor Token::ink() const {
    return qGray(colour.rgb()) > 150 ? colours::ink : colours::chalk;
}

void Token::paint(QPainter& painter, const QRectF& box) const {
    const ArtSpace space(painter, box);
    painter.setPen(QPen(colour.lightness() > 220 ? colours::ink : colours::ivory, 5));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 44, 44);
    paintText(painter, {-50, -50, 100, 100}, mark, std::min(50.0, 105.0 / static_cast<double>(mark.size())),
              ink(), Qt::AlignCenter, true);
}

QColor usualColour(std::size_t number) {
    constexpr std::array<QRgb, usualColourCount> usual{0xC62B38, 0x2F6FC4, 0xF7C531, 0x3C9A5F,
                                                       0x7B4BB0, 0xF08A3C, 0xF4B6D0, 0x5B6470};
    return usual[number % usual.size()];
}

std::vector<Token> tokensOf(const lab::Design& design) {
    constexpr int longestMark = 3;
    const std::vector<std::string> labels = design.labels();
    std::array<QHash<QString, int>, longestMark> sharers; // of each start of that length
    for (const std::string& label : labels) {
        for (int length = 1; length < longestMark; ++length)
            ++sharers[length][startOf(toText(label), length).toUpper()];
    }
    std::map<std::string_view, Token> byLabel;
    for (const std::string& label : labels) {
        int length = 1;
        while (length < longestMark && sharers[length][startOf(toText(label), length).toUpper()] > 1)
            ++length;
        const bool isUnclear = length == longestMark && label.size() > longestMark;
        // A label that is the English name of a colour should not be shown in another.
        const QColor named = label.starts_with('#') ? QColor() : QColor::fromString(toText(label));
        byLabel.emplace(
            label,
            Token{parseInteger(label) ? toText(label)
                  : isUnclear ? startOf(toText(label), 1).toUpper() + QString::number(byLabel.size() + 1)
                              : startOf(toText(label), length).toUpper(),
                  named.alpha() == 255 && named.isValid() ? named.darker(120) : usualColour(byLabel.size())});
    }
    std::vector<Token> tokens;
    for (const lab::Step& step : design.steps) {
        for (const lab::Entry& entry : step.entries) {
            tokens.push_back(byLabel.at(entry.label));
            tokens.back().colour = entry.colour.empty() ? tokens.back().colour : QColor(toText(entry.colour));
        }
    }
    return tokens;
}

} // namespace parlour
