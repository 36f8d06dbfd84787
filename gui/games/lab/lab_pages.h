#pragma once

#include "gui/games/lab/event_figures.h"
#include "gui/odds/odds_pages.h"

class QCheckBox;
class QComboBox;

namespace parlour {

class Label;

/// The Lab's pages of the Odds panel: the tree, the two-way table, the Venn diagram and the profit. As a
/// widget, it picks the events and shows the working.
class LabPages : public OddsPages {
    Q_OBJECT

public:
    LabPages();

    [[nodiscard]] QStringList titles() const override;
    void setAnswer(const std::shared_ptr<const OddsAnswer>& answer) override;
    [[nodiscard]] bool offers(int page) const override;
    Figure showPage(int page) override;
    [[nodiscard]] QString caption() const override;
    void click(int page, const QRectF& area, const QPointF& point) override;

private:
    enum Page { TreePage, TwoWayPage, VennPage, ProfitPage };

    /// The controls of one event.
    struct Picker {
        QCheckBox* opposite;
        QComboBox* list;
    };

    void listEvents();
    [[nodiscard]] lab::EventPair question() const;
    void toggleCase(std::size_t clicked);

    std::shared_ptr<const OddsAnswer> m_answer;
    std::shared_ptr<const lab::Recorder> m_recorder;
    std::string m_listedFor; // the definition whose events are in the lists
    std::vector<lab::Case> m_cases;
    std::vector<lab::Event> m_events;
    std::size_t m_wordedEvents = 0; // after them comes that of the rows that were clicked, if any
    std::array<Picker, 2> m_pickers{};
    QComboBox* m_joint;
    QWidget* m_picking = nullptr;
    Label* m_working;
    Label* m_remarks;
    QWidget* m_toTable;
};

/// Those that @p answer has counted. None for a mystery, or if they are too many or their odds are not known.
std::vector<lab::Case> casesIn(const lab::Recorder& recorder, const OddsAnswer& answer);

} // namespace parlour
