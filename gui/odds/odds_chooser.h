#pragma once

#include "gui/odds/odds_model.h"

#include <QWidget>

class QComboBox;

namespace parlour {

class ClassBox;
class Classes;

/// What the user wants counted, and where.
struct OddsChoice {
    std::size_t experiment = 0;                                ///< Among those of the setup.
    OddsQuestion::Source source = OddsQuestion::Source::Games; ///< Where the counts come from.
    /// Whose games count, if not everybody's. It is kept while another source is chosen.
    std::optional<std::size_t> seat = {};

    /// Whether it is the games of everybody, or of a class.
    [[nodiscard]] bool isEveryone() const { return source == OddsQuestion::Source::Games && !seat; }
};

/// The lists that show an OddsChoice, and in which the user changes it.
class OddsChooser : public QWidget {
    Q_OBJECT

public:
    OddsChooser();

    /// Lets the user narrow everybody's games to one of the @p classes, which must outlive the lists.
    void offerClasses(Classes& classes);
    /// Lists the @p experiments, unless they are @p fixed, and the @p seats, and brings the choice within
    /// them.
    void offer(const std::vector<Experiment>& experiments, bool fixed, const std::vector<Seat>& seats);
    /// Chooses a @p source, without a signal.
    void choose(OddsQuestion::Source source);
    /// Chooses everybody's games, without a signal.
    void chooseEveryone();

    /// What is chosen.
    [[nodiscard]] const OddsChoice& choice() const { return m_choice; }
    /// The choice as a question about that @p setup.
    [[nodiscard]] OddsQuestion question(const std::string& setup) const;
    /// "Everyone’s games", or whatever else the source is called.
    [[nodiscard]] QString sourceName() const;

signals:
    /// The user has changed the choice or the class.
    void changed();

private:
    [[nodiscard]] QStringList sourceNames() const;
    [[nodiscard]] int sourceRow() const;
    void showChoice();

    OddsChoice m_choice;
    std::vector<Seat> m_seats;
    const Classes* m_classes = nullptr;
    QComboBox* m_experiment;
    QComboBox* m_source;
    ClassBox* m_classBox = nullptr;
};

} // namespace parlour
