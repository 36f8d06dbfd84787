#include "gui/games/lab/step_editor.h"

#include "core/lab/ready_designs.h"
#include "core/lab/starters.h"
#include "core/text/input.h"
#include "gui/common/colours.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/experiments/device_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableWidget>

#include <algorithm>

namespace parlour {

using namespace lab;

namespace {

// After the name come the shares, a column for each device, and then the value and the tags.
constexpr int nameColumn = 0;
constexpr int firstShareColumn = 1;

/// In the order of usualColour().
QStringList usualColourNames() {
    return {StepEditor::tr("red"),   StepEditor::tr("blue"),   StepEditor::tr("yellow"),
            StepEditor::tr("green"), StepEditor::tr("purple"), StepEditor::tr("orange"),
            StepEditor::tr("pink"),  StepEditor::tr("grey")};
}

QString textOfTags(const std::vector<std::string>& tags) {
    QStringList words;
    for (const std::string& tag : tags)
        words << toText(tag);
    return words.join(", ");
}

std::vector<std::string> tagsIn(const QString& text) {
    std::vector<std::string> tags;
    for (const QString& word : text.split(',')) {
        if (!word.trimmed().isEmpty())
            tags.push_back(word.trimmed().toStdString());
    }
    return tags;
}

} // namespace

StepEditor::StepEditor()
    : m_name(new QLineEdit), m_depends(new QCheckBox(tr("Depends on the step before"))),
      m_device(new QComboBox), m_draws(new QSpinBox), m_replaces(new QCheckBox(tr("Put each back"))),
      m_table(new QTableWidget), m_picture(new DeviceView(m_still)), m_pictures(column({{m_picture, 2}})) {
    m_name->setPlaceholderText(tr("for example, Weather"));
    m_device->addItems(DeviceView::deviceNames());
    m_draws->setRange(1, 999'999); // wider than the limit, since a spin box silently drops digits
    m_table->setAccessibleName(tr("Outcomes"));
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setMinimumSectionSize(fontMetrics().height() * 4);
    m_table->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    m_table->verticalHeader()->hide();
    m_picture->allowDragging();
    m_picture->setPalette(QPalette(colours::feltButton, colours::feltCentre));
    m_picture->setAutoFillBackground(true);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(row({{column({row({labelFor(m_name, tr("Name of the step")), {m_name, 1}, m_depends}),
                            row({labelFor(m_device, tr("Use a")),
                                 {m_device, 1},
                                 labelFor(m_draws, tr("How many times")),
                                 m_draws,
                                 m_replaces}),
                            {m_table, 1},
                            row({{new Label(tr("Type counts, or chances such as 1/4, 0.25 or 25%.")), 1},
                                 button(tr("Pack of 52 cards"), this, &StepEditor::usePack)}),
                            makeButtons()}),
                    3},
                   {m_pictures, 2}}));
    layout()->setContentsMargins({});
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        editFrame([&](Step& frame) { frame.name = name.simplified().toStdString(); });
    });
    connect(m_depends, &QCheckBox::toggled, this, &StepEditor::dependenceChosen);
    connect(m_device, &QComboBox::activated, this,
            [this](int device) { chooseDevice(static_cast<Device>(device)); });
    connect(m_draws, &QSpinBox::valueChanged, this,
            [this](int draws) { editFrame([&](Step& frame) { frame.draws = draws; }); });
    connect(m_replaces, &QCheckBox::toggled, this,
            [this](bool on) { editFrame([&](Step& frame) { frame.replaces = on; }); });
    connect(m_table, &QTableWidget::cellChanged, this, &StepEditor::readCell);
    connect(m_picture, &DeviceView::dragged, this, &StepEditor::takeDragged);
}

void StepEditor::addUnderPicture(QWidget* widget) {
    m_pictures->addWidget(widget, 3);
}

void StepEditor::finishTyping() {
    if (m_table->isAncestorOf(window()->focusWidget()))
        m_table->setFocus();
}

QLayout* StepEditor::makeButtons() {
    const auto recolour = [this](Step& frame) {
        Entry& entry = frame.entries.at(currentRow());
        std::size_t number = 0;
        while (number < usualColourCount && usualColour(number).name() != toText(entry.colour))
            ++number;
        entry.colour = usualColour(number + 1).name().toStdString();
    };
    return row(
        {button(tr("One more"), this, [this] { addToShare(1); }),
         button(tr("One fewer"), this, [this] { addToShare(-1); }),
         button(tr("Next colour"), this, [this, recolour] { editFrame(recolour); }), gap,
         button(tr("Add an outcome"), this, &StepEditor::addEntry),
         button(tr("Remove it"), this, [this] { edit([this] { m_sheet.removeRow(currentRow()); }); })});
}

std::size_t StepEditor::currentRow() const {
    return std::max(m_table->currentRow(), 0);
}

void StepEditor::chooseDevice(Device device) {
    const std::vector<Entry> usual = usualEntries(device, installedLanguage());
    if (m_step.device != device && !usual.empty())
        m_sheet.setRows(usual);
    editFrame([device](Step& frame) {
        frame.device = device;
        frame.replaces = frame.replaces || device != Device::Bag;
    });
}

void StepEditor::usePack() {
    const Step pack = packOfCards(installedLanguage());
    m_sheet.setRows(pack.entries);
    editFrame([&](Step& frame) {
        frame.device = pack.device;
        frame.replaces = pack.replaces;
        frame.name = frame.name.empty() ? pack.name : frame.name;
    });
}

void StepEditor::addToShare(int more) {
    const int last = static_cast<int>(m_sheet.columns().size()) - 1;
    const int column = std::clamp(m_table->currentColumn() - firstShareColumn, 0, last);
    std::vector<std::int64_t> weights = m_sheet.columns()[column].shares.weights;
    std::int64_t& weight = weights.at(currentRow());
    weight += more > 0 || weight > 1 ? more : 0;
    edit([&] { m_sheet.setWeights(column, weights); });
}

void StepEditor::takeDragged(const std::vector<Entry>& entries) {
    edit([&] { m_sheet.setDevice(entries); });
}

void StepEditor::addEntry() {
    const QStringList colours = usualColourNames();
    const std::vector<Entry>& rows = m_sheet.frame().entries;
    const bool isNumbered = parseInteger(rows.back().label).has_value();
    const auto isTaken = [&](const Entry& entry) {
        return std::ranges::any_of(rows, [&](const Entry& row) {
            return row.label == entry.label || (!entry.colour.empty() && row.colour == entry.colour);
        });
    };
    Entry entry;
    for (int number = 0; entry.label.empty() || isTaken(entry); ++number) {
        const bool isColour = !isNumbered && number < colours.size();
        entry = {isColour ? colours[number].toStdString() : std::to_string(number + 1), 1,
                 isColour ? usualColour(number).name().toStdString() : ""};
    }
    edit([&] { m_sheet.addRow(entry); });
    m_table->setCurrentCell(m_table->rowCount() - 1, nameColumn);
    m_table->setFocus(); // so that its name can be typed at once
}

void StepEditor::edit(const std::function<void()>& change) {
    change();
    showSheet();
    emit changed();
}

void StepEditor::editFrame(const std::function<void(Step&)>& change) {
    edit([&] { m_sheet.changeFrame(change); });
}

// A name that is left empty, or a value that is no whole number, goes back to what it was.
void StepEditor::readCell(int row, int column) {
    const QString typed = m_table->item(row, column)->text().trimmed();
    const std::string text = typed.toStdString();
    const int valueColumn = m_table->columnCount() - 2;
    if (column != nameColumn && column < valueColumn)
        return edit([&] { m_sheet.type(row, column - firstShareColumn, text); });
    editFrame([&](Step& frame) {
        Entry& entry = frame.entries.at(row);
        const std::optional<std::int64_t> number = parseFormattedInteger(text);
        if (const qsizetype named = usualColourNames().indexOf(typed.toLower());
            column == nameColumn && named >= 0)
            entry.colour = usualColour(named).name().toStdString();
        if (column == nameColumn)
            entry.label = text.empty() ? entry.label : text;
        else if (column == valueColumn)
            entry.value = number || text.empty() ? number : entry.value;
        else
            entry.tags = tagsIn(typed);
    });
}

void StepEditor::setStep(const Step& step) {
    setSheet(StepSheet(step, ChanceStyle::Fraction, installedLanguage()), {.title = "", .steps = {step}}, 0);
}

void StepEditor::setSheet(const StepSheet& sheet, const Design& design, std::size_t index) {
    if (index != m_index)
        m_table->setCurrentCell(0, nameColumn);
    m_sheet = sheet;
    m_design = design;
    m_index = index;
    showSheet();
}

void StepEditor::showSheet() {
    m_design.steps.at(m_index) = m_step = m_sheet.step();
    const std::array quiet{QSignalBlocker(m_depends), QSignalBlocker(m_draws), QSignalBlocker(m_replaces)};
    if (m_name->text().simplified() != toText(m_step.name))
        m_name->setText(toText(m_step.name));
    m_depends->setChecked(m_sheet.isDependent());
    m_depends->setVisible(m_index > 0);
    m_device->setCurrentIndex(static_cast<int>(m_step.device));
    if (m_draws->value() != m_step.draws)
        m_draws->setValue(static_cast<int>(m_step.draws));
    m_replaces->setChecked(m_step.replaces);
    m_replaces->setEnabled(m_step.device == Device::Bag);
    m_picture->setDesign(m_design);
    m_picture->showOnly(m_index);
    showTable();
}

void StepEditor::showTable() {
    const QSignalBlocker quiet(m_table);
    QStringList headings{tr("Name")};
    QStringList rests;
    for (const StepSheet::Column& column : m_sheet.columns()) {
        headings << (m_sheet.isDependent()          ? tr("after %1").arg(toText(column.after))
                     : m_step.device == Device::Bag ? tr("Counters")
                                                    : tr("Shares"));
        rests << toText(m_sheet.restIn(rests.size()));
    }
    headings << tr("Counts as") << tr("Tags");
    m_table->setColumnCount(static_cast<int>(headings.size()));
    m_table->setHorizontalHeaderLabels(headings);
    m_table->setRowCount(static_cast<int>(m_sheet.frame().entries.size()));
    QHash<QString, QColor> colourOf;
    for (const Token& token : tokensOf(m_design))
        colourOf.insert(token.label, token.colour);
    QFont ofRest = font();
    ofRest.setItalic(true);
    for (int row = 0; const Entry& entry : m_sheet.frame().entries) {
        QStringList cells{toText(entry.label)};
        for (const StepSheet::Column& column : m_sheet.columns())
            cells << toText(column.typed[row]);
        cells << (entry.worth() ? QString::number(*entry.worth()) : QString()) << textOfTags(entry.tags);
        for (int column = 0; column < cells.size(); ++column) {
            if (!m_table->item(row, column))
                m_table->setItem(row, column, new QTableWidgetItem);
            const bool isRest = cells[column].isEmpty() && column != nameColumn && column <= rests.size();
            m_table->item(row, column)->setText(isRest ? rests[column - firstShareColumn] : cells[column]);
            m_table->item(row, column)->setFont(isRest ? ofRest : font());
        }
        m_table->item(row++, nameColumn)
            ->setData(Qt::DecorationRole,
                      entry.colour.empty() ? colourOf.value(cells[0]) : QColor(toText(entry.colour)));
    }
    if (m_table->currentRow() < 0)
        m_table->setCurrentCell(0, nameColumn);
}

} // namespace parlour
