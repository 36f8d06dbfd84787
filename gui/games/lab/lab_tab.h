#pragma once

#include "core/lab/trial.h"
#include "gui/common/job.h"
#include "gui/games/lab/prediction.h"
#include "gui/table/game_tab.h"

namespace parlour {

class Confetti;
class DesignShelf;
class DeviceView;
class PredictionLine;

/// The Lab's table: an experiment to draw from, predict, guess at or change.
class LabTab : public GameTab {
    Q_OBJECT

public:
    LabTab(Dealer& dealer, Roster& roster, QSettings& settings);

    /// Puts the experiment of that file on the table, or says why it cannot.
    void openFile(const QString& path);
    void openDesignFile(const QString& path) override { openFile(path); }
    void furnish(OddsPanel& panel) override;
    [[nodiscard]] int percentOfWidth() const override { return 45; }

protected:
    void showMatch() override;
    [[nodiscard]] std::string setup() const override;
    [[nodiscard]] QString announcement() const override;

private:
    [[nodiscard]] const lab::Design& design() const { return m_recorder->design(); }
    [[nodiscard]] const lab::Design* lastGuess() const;
    void take(const lab::Design& next);
    void use(const lab::Design& next);
    void useWithKeptEvents(lab::Design next);
    void edit(const lab::Design& start, bool isNew);
    void useEdited(const std::optional<lab::Design>& before, lab::Design edited);
    void nameDrawButtons();
    QWidget* makeThinkingRow();
    void draw(int trials);
    void guess();
    void reveal();
    void judgeGuess();

    std::optional<lab::Recorder> m_recorder;
    std::string m_definition;                     // the design, as its file has it
    std::map<std::string, lab::Design> m_guesses; // at what is in each mystery, by its ID
    Motion m_spin;
    DesignShelf* m_shelf = nullptr;
    Label* m_question;
    DeviceView* m_devices;
    Label* m_contents;
    Label* m_result;
    PredictionLine* m_predicted;
    QAbstractButton* m_drawOne;
    QAbstractButton* m_drawMany;
    Confetti* m_confetti;
};

/// The Lab's entry in the window's list of games.
GameUi labUi();

} // namespace parlour
