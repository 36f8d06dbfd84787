#pragma once

#include "gui/experiments/event_figures.h"
#include "gui/odds/odds_pages.h"

class QAbstractButton;
class QComboBox;
class QLineEdit;

namespace parlour {

class EventPicker;
class Label;

/// The Lab's pages of the Odds panel: the tree, the two-way table, the Venn diagram and the profit. As a
/// widget, it says how they are written, picks the events and shows the working.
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
    [[nodiscard]] BarColours barColours() const override { return m_barColours; }
    [[nodiscard]] bool isBlank() const override;

signals:
    /// The user has made or removed an event, so that the design with that @p id should have these @p events.
    void eventsEdited(const std::string& id, const std::vector<parlour::lab::Condition>& events);

private:
    enum Page { TreePage, TwoWayPage, VennPage, ProfitPage };

    QWidget* makeTools();
    [[nodiscard]] ChanceWriter writer() const;
    [[nodiscard]] EventFigures figures() const;
    [[nodiscard]] std::vector<QPointF> pieces(const QRectF& area) const;
    void uncoverNext();
    void toggleCases(const std::vector<std::size_t>& clicked);
    void askForEvent();
    void removeEvent();

    std::shared_ptr<const OddsAnswer> m_answer;
    std::shared_ptr<const lab::Recorder> m_recorder;
    std::string m_listedFor; // the definition whose events are in the lists
    std::vector<lab::Case> m_cases;
    BarColours m_barColours;
    int m_page = TreePage;
    // The pieces of each page, and then its working.
    std::array<std::set<std::size_t>, ProfitPage> m_uncovered;
    QComboBox* m_style;
    QLineEdit* m_trials;
    QAbstractButton* m_remove;
    QAbstractButton* m_blank;
    QAbstractButton* m_uncover;
    QWidget* m_tools;
    EventPicker* m_picker;
    Label* m_working;
    Label* m_remarks;
    QWidget* m_toTable;
};

/// Those that @p answer has counted. None for a mystery, or if they are too many or their odds are not known.
std::vector<lab::Case> casesIn(const lab::Recorder& recorder, const OddsAnswer& answer);

} // namespace parlour
