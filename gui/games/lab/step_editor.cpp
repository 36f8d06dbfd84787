#include "gui/games/lab/step_editor.h"

#include "core/lab/ready_designs.h"
#include "core/text/input.h"
#include "core/text/unicode.h"
#include "gui/common/colours.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/games/lab/device_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QTableWidget>

#include <algorithm>

namespace parlour {

using namespace lab;

namespace {
enum Column { NameColumn, WeightColumn, ValueColumn };
}

StepEditor::StepEditor()
    : m_device(new QComboBox), m_draws(new QSpinBox), m_replaces(new QCheckBox(tr("Put each back"))),
      m_table(new QTableWidget(0, 3)), m_picture(new DeviceView(m_still)) {
    m_device->addItems(DeviceView::deviceNames());
    m_draws->setRange(1, 999'999); // wider than the limit, since a spin box silently drops digits
    m_table->setAccessibleName(tr("Outcomes"));
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(m_table->editTriggers() | QAbstractItemView::SelectedClicked);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_picture->allowDragging();
    m_picture->setPalette(QPalette(colours::feltButton, colours::feltCentre));
    m_picture->setAutoFillBackground(true);
    setLayout(row({{column({row({labelFor(m_device, tr("Use a")),
                                 {m_device, 1},
                                 labelFor(m_draws, tr("How many times")),
                                 m_draws,
                                 m_replaces}),
                            {m_table, 1},
                            makeButtons()}),
                    2},
                   {m_picture, 1}}));
    layout()->setContentsMargins({});
    connect(m_device, &QComboBox::activated, this, [this](int device) {
        edit([&](Entry&) {
            const std::vector<Entry> usual = usualEntries(static_cast<Device>(device), installedLanguage());
            if (m_step.device != static_cast<Device>(device) && !usual.empty())
                m_step.entries = usual;
            m_step.device = static_cast<Device>(device);
            m_step.replaces = m_step.replaces || m_step.device != Device::Bag;
        });
    });
    connect(m_draws, &QSpinBox::valueChanged, this,
            [this](int draws) { edit([&](Entry&) { m_step.draws = draws; }); });
    connect(m_replaces, &QCheckBox::toggled, this,
            [this](bool on) { edit([&](Entry&) { m_step.replaces = on; }); });
    connect(m_table, &QTableWidget::cellChanged, this, &StepEditor::readCell);
    connect(m_picture, &DeviceView::dragged, this,
            [this](const std::vector<Entry>& entries) { edit([&](Entry&) { m_step.entries = entries; }); });
}

QLayout* StepEditor::makeButtons() {
    const auto make = [this](const QString& text, const std::function<void(Entry&)>& change) {
        return button(text, this, [this, change] { edit(change); });
    };
    return row({make(tr("One more"), [](Entry& entry) { ++entry.weight; }),
                make(tr("One fewer"), [](Entry& entry) { entry.weight -= entry.weight > 1; }),
                make(tr("Next colour"),
                     [](Entry& entry) {
                         std::size_t number = 0;
                         while (number < usualColourCount &&
                                usualColour(number).name() != toText(entry.colour))
                             ++number;
                         entry.colour = usualColour(number + 1).name().toStdString();
                     }),
                gap, button(tr("Add an outcome"), this, &StepEditor::addEntry),
                make(tr("Remove it"), [this](Entry& entry) {
                    if (m_step.entries.size() > 1)
                        m_step.entries.erase(m_step.entries.begin() + (&entry - m_step.entries.data()));
                })});
}

void StepEditor::addEntry() {
    const QStringList colours{tr("red"),    tr("blue"),   tr("yellow"), tr("green"),
                              tr("purple"), tr("orange"), tr("pink"),   tr("grey")};
    const bool isNumbered = parseInteger(m_step.entries.back().label).has_value();
    Entry entry;
    for (int number = 0;
         entry.label.empty() || std::ranges::count(m_step.entries, entry.label, &Entry::label) > 0;
         ++number) {
        const bool isColour = !isNumbered && number < colours.size();
        entry = {isColour ? colours[number].toStdString() : std::to_string(number + 1), 1,
                 isColour ? usualColour(number).name().toStdString() : ""};
    }
    edit([&](Entry&) { m_step.entries.push_back(entry); });
    m_table->setCurrentCell(m_table->rowCount() - 1, NameColumn);
}

void StepEditor::edit(const std::function<void(Entry&)>& change) {
    change(m_step.entries.at(std::max(m_table->currentRow(), 0)));
    setStep(Step(m_step));
    emit changed();
}

// A cell that holds no number goes back to what it was.
void StepEditor::readCell(int row, int column) {
    const std::string text = trim(m_table->item(row, column)->text().toStdString());
    const std::optional<std::int64_t> number = parseFormattedInteger(text);
    edit([&](Entry&) {
        Entry& entry = m_step.entries.at(row);
        if (column == NameColumn)
            entry.label = text;
        else if (column == WeightColumn)
            entry.weight =
                std::clamp<std::int64_t>(number.value_or(entry.weight), 1, Design::weightLimit * 1000);
        else
            entry.value = number || text.empty() ? number : entry.value;
    });
}

void StepEditor::setStep(const Step& step) {
    m_step = step;
    const std::array quiet{QSignalBlocker(m_table), QSignalBlocker(m_draws), QSignalBlocker(m_replaces)};
    m_device->setCurrentIndex(static_cast<int>(step.device));
    m_draws->setValue(static_cast<int>(step.draws));
    m_replaces->setChecked(step.replaces);
    m_replaces->setEnabled(step.device == Device::Bag);
    m_table->setHorizontalHeaderLabels(
        {tr("Name"), step.device == Device::Bag ? tr("Counters") : tr("Shares"), tr("Counts as")});
    m_table->setRowCount(static_cast<int>(step.entries.size()));
    const Design alone{.title = "", .steps = {step}};
    const std::vector<Token> tokens = tokensOf(alone);
    for (int row = 0; const Entry& entry : step.entries) {
        const QStringList cells{toText(entry.label), QString::number(entry.weight),
                                entry.worth() ? QString::number(*entry.worth()) : QString()};
        for (int column = 0; column < cells.size(); ++column) {
            if (!m_table->item(row, column))
                m_table->setItem(row, column, new QTableWidgetItem);
            m_table->item(row, column)->setText(cells[column]);
        }
        m_table->item(row, NameColumn)->setData(Qt::DecorationRole, tokens[row].colour);
        ++row;
    }
    if (m_table->currentRow() < 0)
        m_table->setCurrentCell(0, NameColumn);
    m_picture->setDesign(alone);
}

} // namespace parlour
