#include "gui/experiments/tokens.h"

#include "core/lab/branching.h"
#include "core/text/input.h"
#include "gui/common/colours.h"
#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/experiments/playing_card.h"

#include <QHash>

#include <algorithm>

namespace parlour {
namespace {

/// Each entry of a device, with the one before it. The first has the last, as on a spinner.
void forNeighbours(const lab::Design& design,
                   const std::function<void(std::size_t, std::size_t, lab::Device)>& visit) {
    const lab::Branching branching(design);
    for (const lab::Branching::Branch& branch : branching.all()) {
        for (int number = branch.first + 1; number <= branch.end && branch.end - branch.first > 1; ++number)
            visit(number < branch.end ? number : branch.end - 1,
                  number < branch.end ? number - 1 : branch.first, design.steps[branch.step].device);
    }
}

/// Gives each label that has no colour the least used of the usual ones that none of its neighbours has.
void colourIn(std::vector<Token>& tokens, const lab::Design& design) {
    QHash<QString, std::vector<std::size_t>> neighbours;
    forNeighbours(design, [&](std::size_t one, std::size_t other, lab::Device) {
        neighbours[tokens[one].label].push_back(other);
        neighbours[tokens[other].label].push_back(one);
    });
    QHash<QString, QColor> ofLabel;
    QHash<QRgb, int> uses;
    for (const Token& token : tokens) {
        if (token.colour.isValid() && !ofLabel.contains(token.label))
            ++uses[(ofLabel[token.label] = token.colour).rgb()];
    }
    for (Token& token : tokens) {
        if (!ofLabel.contains(token.label)) {
            QHash<QRgb, int> costs = uses;
            for (const std::size_t beside : neighbours.value(token.label))
                costs[ofLabel.value(tokens[beside].label).rgb()] += static_cast<int>(tokens.size());
            QColor best = usualColour(0);
            for (std::size_t number = 1; number < usualColourCount; ++number)
                best = costs.value(usualColour(number).rgb()) < costs.value(best.rgb()) ? usualColour(number)
                                                                                        : best;
            ++uses[(ofLabel[token.label] = best).rgb()];
        }
        token.colour = token.colour.isValid() ? token.colour : ofLabel[token.label];
    }
}

/// Where the user has given one colour to sectors that touch, one of them gets another shade of it.
void shadeApart(std::vector<Token>& tokens, const lab::Design& design) {
    forNeighbours(design, [&](std::size_t one, std::size_t other, lab::Device device) {
        QColor& colour = tokens[one].colour;
        if (device == lab::Device::Spinner && colour == tokens[other].colour) {
            const int shift = (other + 1 == one ? 45 : 85) * (colour.lightness() < 128 ? 1 : -1);
            colour =
                QColor::fromHsl(colour.hslHue(), colour.hslSaturation(), colour.lightness() + shift).toRgb();
        }
    });
}

/// A label that is the English name of a colour should not be shown in another.
QColor colourNamedBy(const QString& label) {
    const std::array names{"red", "blue", "yellow", "green", "purple", "orange", "pink", "grey"};
    if (const auto* usual = std::ranges::find(names, label.toLower()); usual != names.end())
        return usualColour(usual - names.begin());
    const QColor named = label.startsWith('#') ? QColor() : QColor::fromString(label);
    return named.isValid() && named.alpha() == 255 ? named.darker(120) : QColor();
}

} // namespace

bool Token::isCard() const {
    return isPlayingCard(label);
}

QColor Token::ink() const {
    return qGray(colour.rgb()) > 150 ? colours::ink : colours::chalk;
}

void Token::paint(QPainter& painter, const QRectF& box) const {
    if (isCard())
        return paintPlayingCard(painter, box, label);
    const ArtSpace space(painter, box);
    painter.setPen(QPen(colour.lightness() > 220 ? colours::ink : colours::ivory, 5));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 44, 44);
    paintText(painter, {-50, -50, 100, 100}, mark, std::min(50.0, 105.0 / static_cast<double>(mark.size())),
              ink(), Qt::AlignCenter, true);
}

void Token::paintWord(QPainter& painter, const QRectF& box) const {
    painter.save();
    painter.setPen(QPen(colour.lightness() > 220 ? colours::ink : colours::ivory, box.height() / 24));
    painter.setBrush(colour);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.restore();
    const double inset = std::min(box.height() / 4, box.width() / 10);
    paintFitted(painter, box.adjusted(inset, 0, -inset, 0), label, box.height() * 0.58, ink(),
                Qt::AlignCenter, true);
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
        byLabel.emplace(label, Token{parseInteger(label) ? toText(label)
                                     : isUnclear         ? startOf(toText(label), 1).toUpper() +
                                                       QString::number(byLabel.size() + 1)
                                                 : startOf(toText(label), length).toUpper(),
                                     colourNamedBy(toText(label)), toText(label)});
    }
    std::vector<Token> tokens;
    for (const lab::Step& step : design.steps) {
        for (const lab::Entry& entry : step.entries) {
            tokens.push_back(byLabel.at(entry.label));
            tokens.back().colour = entry.colour.empty() ? tokens.back().colour : QColor(toText(entry.colour));
        }
    }
    colourIn(tokens, design);
    shadeApart(tokens, design);
    return tokens;
}

QList<QColor> coloursOfResult(const lab::Recorder& recorder, const std::vector<Token>& tokens,
                              std::int64_t result) {
    constexpr int mostStripes = 4;
    const lab::Design& design = recorder.design();
    const auto isPlain = [](const lab::Step& step) {
        return step.device == lab::Device::Die;
    }; // dice are white
    QList<QColor> colours;
    if (std::ranges::any_of(design.steps, isPlain))
        return colours;
    if (design.measure == lab::Measure::Sequence && design.draws() <= mostStripes) {
        for (const int number : recorder.drawsOf(result))
            colours << tokens[number].colour;
    } else if (lab::usesLabel(design.measure) || (lab::usesValues(design.measure) && design.draws() == 1)) {
        // That of the entries that are counted, or that give this number, if they agree.
        for (int number = 0; number < std::ssize(tokens); ++number) {
            if (recorder.scoreOf(number) == (lab::usesLabel(design.measure) ? 1 : result))
                colours << tokens[number].colour;
        }
        colours.resize(!colours.isEmpty() && colours.count(colours.front()) == colours.size());
    }
    return colours;
}

} // namespace parlour
