#pragma once

#include "core/coach/review.h"

#include <QWidget>

class QComboBox;

namespace parlour {

class Chart;
class Exporter;
class Label;
struct PdfReport;

/// "Luck or skill?": a finished match as a sentence, four figures, a chart and its costliest choices.
class ReviewView : public QWidget {
    Q_OBJECT

public:
    explicit ReviewView(Exporter& exporter);

    /// Reviews @p match, from the seat of its first person. @p coach must be for its game and setup.
    void showMatch(const Match& match, std::shared_ptr<const Coach> coach);

private:
    static constexpr std::size_t slipsShown = 3;

    struct Tile {
        QString figure;
        QString caption;
    };

    [[nodiscard]] std::size_t seat() const;
    [[nodiscard]] std::array<Tile, 4> tiles() const;
    [[nodiscard]] QString textOf(const Slip& slip) const;
    [[nodiscard]] PdfReport report() const;
    void showSeat();

    Match m_match;
    std::shared_ptr<const Coach> m_coach;
    std::vector<SeatReview> m_reviews;
    QComboBox* m_seat;
    Label* m_sentence;
    std::array<std::pair<Label*, Label*>, 4> m_tiles{};
    Chart* m_chart;
    Label* m_slipsHeading;
    std::array<Label*, slipsShown> m_slips{};
};

} // namespace parlour
