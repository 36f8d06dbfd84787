#include "gui/pages/lessons/choice_grid.h"

#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/table_button.h"

#include <algorithm>
#include <cmath>

namespace parlour {

ChoiceGrid::ChoiceGrid(const QString& question, const QStringList& answers,
                       const std::function<void(int)>& choose) {
    constexpr int longest = 30;
    qsizetype widest = 0;
    for (const QString& answer : answers)
        widest = std::max(widest, answer.size());
    const auto count = static_cast<int>(answers.size());
    const int across =
        widest <= 4 ? std::clamp(count, 1, 12) : std::clamp(static_cast<int>(std::sqrt(count * 0.7)), 2, 7);
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (int index = 0; index < count; ++index) {
        const QString& answer = answers[index];
        auto* choice = new TableButton(
            answer.size() > longest ? answer.first(longest - 12) + "…" + answer.last(11) : answer,
            TableButton::Kind::Plain, [choose, index] { choose(index); });
        choice->setAccessibleName(answer);
        choice->setShortcut({}); // an & in a name is no mnemonic
        choice->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        if (index == 0)
            setFocusProxy(choice);
        grid->addWidget(choice, index / across, index % across);
    }
    setContent(column({gap, Label::centred(question.section('\n', 0, 0), 1.6, true),
                       Label::centred(question.section('\n', 1)), row({gap, {grid, 8}, gap}), gap}));
}

} // namespace parlour
