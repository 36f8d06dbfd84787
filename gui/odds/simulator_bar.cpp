#include "gui/odds/simulator_bar.h"

#include "core/odds/simulation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"

#include <QLineEdit>
#include <QLocale>

namespace parlour {

SimulatorBar::SimulatorBar(Notice& notice) {
    QBoxLayout* steps = row({});
    steps->setSpacing(3);
    const auto add = [](QBoxLayout* line, QPushButton* control, int share) {
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // narrower than the style's minimum
        line->addWidget(control, share);
    };
    for (const int trials : {1, 10, 100, 10'000, 1'000'000}) {
        const QString text = trials == 1'000'000 ? tr("+1 million") : '+' + QLocale().toString(trials);
        add(steps, button(text, this, [this, trials] { emit trialsRequested(trials); }),
            static_cast<int>(text.size()) + 3);
    }
    auto* number = new QLineEdit;
    number->setPlaceholderText(tr("any number"));
    const auto run = [this, number, &notice] {
        notice.attempt([&] { emit trialsRequested(Simulation::parseTrials(number->text().toStdString())); });
    };
    connect(number, &QLineEdit::returnPressed, this, run);
    m_anyNumber = panel(row({{number, 1},
                             button(tr("Run"), this, run),
                             button(tr("Reset"), this, &SimulatorBar::resetRequested)}));
    QBoxLayout* both = column({row({labelFor(number, tr("Simulate")), {m_anyNumber, 1}}), steps});
    both->setSpacing(3);
    both->setContentsMargins({});
    setLayout(both);
}

} // namespace parlour
