#include "gui/odds/odds_chooser.h"

#include "gui/common/translation.h"
#include "gui/controls/class_box.h"
#include "gui/controls/layouts.h"

#include <QComboBox>

namespace parlour {
namespace {

/// The list of sources has a row for each OddsQuestion::Source, and then one for each seat.
constexpr int firstSeatRow = 3;

/// Rewords the rows in place, so that an open list stays open.
void relist(QComboBox* list, const QStringList& items) {
    const QSignalBlocker quiet(list);
    while (list->count() > items.size())
        list->removeItem(list->count() - 1);
    for (int index = 0; index < items.size(); ++index) {
        if (index < list->count())
            list->setItemText(index, items[index]);
        else
            list->addItem(items[index]);
    }
}

} // namespace

OddsChooser::OddsChooser() : m_experiment(new QComboBox), m_source(new QComboBox) {
    m_experiment->setAccessibleName(tr("What to count"));
    m_source->setAccessibleName(tr("Seen in"));
    for (QComboBox* list : {m_experiment, m_source})
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setLayout(column({row({{m_experiment, 1}, {m_source, 1}})}));
    layout()->setContentsMargins({});
    layout()->setSpacing(4);
    connect(m_experiment, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_choice.experiment = index;
        emit changed();
    });
    connect(m_source, &QComboBox::currentIndexChanged, this, [this](int index) {
        const auto source = static_cast<OddsQuestion::Source>(index < firstSeatRow ? index : 0);
        if (source == OddsQuestion::Source::Games)
            m_choice.seat =
                index < firstSeatRow ? std::nullopt : std::optional<std::size_t>(index - firstSeatRow);
        choose(source);
        emit changed();
    });
}

void OddsChooser::offerClasses(Classes& classes) {
    m_classes = &classes;
    m_classBox = new ClassBox(classes, Classes::Odds);
    layout()->addWidget(m_classBox);
    connect(m_classBox, &ClassBox::changed, this, [this] {
        showChoice();
        emit changed();
    });
}

void OddsChooser::offer(const std::vector<Experiment>& experiments, bool fixed,
                        const std::vector<Seat>& seats) {
    QStringList titles;
    for (const Experiment& experiment : experiments)
        titles << toText(experiment.title);
    relist(m_experiment, titles);
    m_experiment->setVisible(!fixed);
    m_choice.experiment = std::min(m_choice.experiment, experiments.size() - 1);
    m_seats = seats;
    if (m_choice.seat >= seats.size())
        m_choice.seat.reset();
    showChoice();
}

void OddsChooser::choose(OddsQuestion::Source source) {
    m_choice.source = source;
    showChoice();
}

void OddsChooser::chooseEveryone() {
    m_choice.seat.reset();
    choose(OddsQuestion::Source::Games);
}

OddsQuestion OddsChooser::question(const std::string& setup) const {
    const bool isSeat = m_choice.source == OddsQuestion::Source::Games && m_choice.seat;
    return {.setup = setup,
            .experiment = m_choice.experiment,
            .source = m_choice.source,
            .playerId = isSeat ? m_seats.at(*m_choice.seat).playerId : "",
            .pupils = m_classes && m_choice.isEveryone() ? m_classes->pupils(Classes::Odds)
                                                         : std::set<std::string>()};
}

QString OddsChooser::sourceName() const {
    return sourceNames().at(sourceRow());
}

QStringList OddsChooser::sourceNames() const {
    const QString className = m_classes ? m_classes->chosen(Classes::Odds) : QString();
    QStringList names{className.isEmpty() ? tr("Everyone’s games") : tr("%1’s games").arg(className),
                      tr("Simulation"), tr("Real dice (typed in)")};
    for (const Seat& seat : m_seats)
        names << tr("%1’s games").arg(toText(seat.name.display()));
    return names;
}

int OddsChooser::sourceRow() const {
    return m_choice.source == OddsQuestion::Source::Games && m_choice.seat
               ? firstSeatRow + static_cast<int>(*m_choice.seat)
               : static_cast<int>(m_choice.source);
}

void OddsChooser::showChoice() {
    const std::array quiet{QSignalBlocker(m_experiment), QSignalBlocker(m_source)};
    relist(m_source, sourceNames());
    m_experiment->setCurrentIndex(static_cast<int>(m_choice.experiment));
    m_source->setCurrentIndex(sourceRow());
    if (m_classBox)
        m_classBox->setWanted(m_choice.isEveryone());
}

} // namespace parlour
