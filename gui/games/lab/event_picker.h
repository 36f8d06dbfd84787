#pragma once

#include "core/lab/events.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace parlour {

/// The lists from which the events A and B are picked, and how they are joined.
class EventPicker : public QWidget {
    Q_OBJECT

public:
    /// It puts @p beside, such as a button for a new event, at the end of its first line.
    explicit EventPicker(QWidget* beside);

    /// Lists the events of another design. What the user has picked stays if that has it too.
    void offer(const std::shared_ptr<const lab::Recorder>& recorder, const std::vector<lab::Case>& cases);
    /// Makes A that @p event as soon as it is on offer.
    void expect(const lab::Condition& event) { m_expected = event; }
    /// Asks about the cases in which A and B are as given; without @p inSecond, about A alone.
    void pickRegion(bool inFirst, std::optional<bool> inSecond);
    /// Asks about an @p event alone that is not among those on offer.
    void pickClicked(const lab::Event& event);

    /// The event A.
    [[nodiscard]] const lab::Event& first() const;
    /// Whether that is the event of pickClicked().
    [[nodiscard]] bool isClicked() const;
    /// What is asked, counted over those @p cases.
    [[nodiscard]] lab::EventPair pairOf(const std::vector<lab::Case>& cases) const;
    /// Shows "P(A | B)", or whatever else @p pair asks, beside the words.
    void showSymbols(const lab::EventPair& pair);

signals:
    /// The user has changed one of its controls.
    void changed();

private:
    /// The controls of one event.
    struct Line {
        QCheckBox* opposite;
        QComboBox* list;
    };

    /// False if it is not on offer.
    bool pick(int line, const lab::Condition& wanted);
    /// The design's first question, or else something that suits it.
    void pickUsual(const lab::Recorder& recorder, const std::vector<lab::Case>& cases);

    std::vector<lab::Event> m_events;
    std::size_t m_offered = 0; // after them comes the event that was clicked, if any
    std::array<Line, 2> m_lines{};
    QComboBox* m_joint;
    QLabel* m_symbols;
    bool m_hasPicked = false;
    std::optional<lab::Condition> m_expected;
};

} // namespace parlour
