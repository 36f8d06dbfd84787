#pragma once

#include "core/coach/review.h"

#include <QWidget>

class QComboBox;

namespace parlour {

class Chart;
class Exporter;
class Label;
class PuzzlePage;
class SeatsTable;
struct PdfReport;

/// "Luck or skill?": a finished match as a sentence and a table of its seats, and then one seat's chart and
/// costliest choices.
class ReviewView : public QWidget {
    Q_OBJECT

public:
    explicit ReviewView(Exporter& exporter);

    /// Reviews @p match, and starts with the choices of its first person. The @p coach must know it.
    void showMatch(const Match& match, const MatchCoach& coach);
    /// The same, for a @p coach of its game and setup. Any chances of winning are worked out first.
    void showMatch(const Match& match, std::shared_ptr<const Coach> coach);

signals:
    /// Try again has made a @p page. Unless a receiver takes it in, it opens as a window.
    void puzzlesMade(parlour::PuzzlePage* page);

private:
    static constexpr std::size_t slipsShown = 3;

    [[nodiscard]] const Coach& coach() const { return *m_coach.value().coach(); }
    [[nodiscard]] std::size_t seat() const;
    [[nodiscard]] std::span<const Slip> slipsToRetry() const;
    [[nodiscard]] QString storyOf(const Slip& slip) const;
    [[nodiscard]] QString teaserOf(const Slip& slip) const;
    [[nodiscard]] PdfReport report() const;
    void showSeat();
    void retry(std::size_t first);

    Match m_match;
    std::optional<MatchCoach> m_coach;
    std::vector<SeatReview> m_reviews;
    Label* m_sentence;
    SeatsTable* m_seats;
    QComboBox* m_seat;
    Chart* m_chart;
    Label* m_slipsHeading;
    std::array<Label*, slipsShown> m_slips{};
    Label* m_footnote;
};

} // namespace parlour
