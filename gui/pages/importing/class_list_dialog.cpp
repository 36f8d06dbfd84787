#include "gui/pages/importing/class_list_dialog.h"

#include "core/text/unicode.h"
#include "gui/common/rows_model.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/list_table.h"
#include "gui/controls/notice.h"
#include "gui/pages/importing/read_choices_bar.h"

#include "gui/controls/class_box.h"
#include "gui/controls/look.h"
#include "gui/pages/importing/identity_box.h"
#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>
#include <iterator>
#include <numeric>

namespace parlour {

using Status = PlannedRow::Status;

ClassListDialog::ClassListDialog(ClassList list, std::vector<Player> roster, QWidget* parent,
                                 const Reader& reader)
    : QDialog(parent), m_list(std::move(list)), m_roster(std::move(roster)),
      m_preview(new RowsModel(
          {tr("Line"), tr("First name"), tr("Last name"), tr("Gamer tag"), tr("What happens")}, this)),
      m_table(new ListTable(tr("Preview"), m_preview)), m_identity(new IdentityBox(m_roster)),
      m_class(makeClassField({})), m_notes(new Notice), m_columns(new QScrollArea),
      m_hasHeading(new QCheckBox(tr("The list has a heading"))),
      m_takesHidden(new QCheckBox(tr("Include hidden rows"))), m_repeats(new Label),
      m_merge(new QCheckBox(tr("Merge repeats"))), m_summary(new Label),
      m_import(button(tr("Import"), this, &QDialog::accept)) {
    setWindowTitle(tr("Import a class list"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* choices = new ReadChoicesBar(reader ? m_list.choices : ReadChoices());
    m_table->setColumnShares({3, 5, 5, 4, 16});
    m_columns->setFrameShape(QFrame::NoFrame);
    m_columns->setFocusPolicy(Qt::NoFocus);
    setLayout(column(
        {m_notes,
         m_columns,
         row({labelFor(m_class, tr("Into the class")), m_class, m_hasHeading, m_takesHidden, gap, choices}),
         {m_table, 1},
         m_identity,
         row({{m_repeats, 1}, m_merge}),
         row({{m_summary, 1}, m_import, button(tr("Cancel"), this, &QDialog::reject)})}));
    m_import->setDefault(true);
    m_import->setEnabled(false);
    m_repeats->hide();
    m_merge->hide();

    m_preview->setTicks([this](int index) { return m_plan[m_order[index]].status <= Status::Known; });
    connect(m_preview, &RowsModel::ticked, this, [this](int index, bool isTicked) {
        m_list.ticks[m_order[index]] = isTicked;
        plan();
    });
    connect(m_hasHeading, &QCheckBox::toggled, this, [this](bool has) {
        m_list.firstPupil = has ? m_headingRows : 0;
        reconsider();
    });
    connect(m_takesHidden, &QCheckBox::clicked, this, [this](bool takes) {
        m_list.takesHiddenRows = takes;
        reconsider();
    });
    connect(m_class, &QComboBox::currentTextChanged, this, &ClassListDialog::plan);
    connect(m_table, &ListTable::selected, this, &ClassListDialog::showIdentity);
    connect(m_identity, &IdentityBox::chosen, this, [this](const std::string& id) {
        std::erase_if(m_list.identities, [&](const auto& said) { return !id.empty() && said.second == id; });
        m_list.identities[m_order.at(m_table->selectedRow())] = id;
        plan();
    });
    connect(m_merge, &QCheckBox::toggled, this, &ClassListDialog::plan);
    connect(choices, &ReadChoicesBar::changed, this, [this, choices, reader] {
        m_isStale = true;
        m_import->setEnabled(false);
        m_planning.start([reader, options = choices->options()](const Progress&) { return reader(options); },
                         [this](ClassList other) {
                             m_list = std::move(other);
                             showList();
                         });
    });
    connect(&m_planning, &Job::failed, m_notes, &Notice::complain);
    showList();
    resize(zoomed({860, 520}));
    open();
}

void ClassListDialog::offerClasses(const QStringList& names) {
    const QSignalBlocker quiet(m_class);
    m_class->addItems(names);
    m_class->setCurrentIndex(-1);
}

void ClassListDialog::showList() {
    m_isStale = false;
    m_guesses.assign(m_list.notes.begin(),
                     m_list.notes.end() - std::min(std::ssize(m_list.notes), std::ssize(m_list.warnings())));
    m_list.findClassColumn();
    m_preview->setRows(0, {});
    showIdentity();
    m_notes->inform(toText(Message::join(m_list.notes, "\n")));
    m_headingRows = std::max<std::size_t>(m_list.firstPupil, 1);
    m_columns->setWidget(makeColumnChoices());
    m_columns->setFixedHeight(m_columns->widget()->sizeHint().height() +
                              m_columns->horizontalScrollBar()->sizeHint().height());
    const QSignalBlocker quiet(m_hasHeading);
    m_hasHeading->setChecked(m_list.firstPupil > 0);
    m_takesHidden->setChecked(m_list.takesHiddenRows);
    m_takesHidden->setVisible(m_list.hiddenRowCount() > 0);
    plan();
}

QWidget* ClassListDialog::makeColumnChoices() {
    QBoxLayout* choices = row({});
    const CsvRow& example = m_list.rows.at(m_list.firstPupil > 0 ? m_list.firstPupil - 1 : 0);
    for (std::size_t index = 0; index < m_list.roles.size(); ++index) {
        auto* role = new QComboBox;
        role->addItems({tr("Not used"), tr("First name"), tr("Last name"), tr("Full name"),
                        tr("Last name, then first"), tr("Gamer tag"), tr("Class")});
        role->setCurrentIndex(static_cast<int>(m_list.roles[index]));
        connect(role, &QComboBox::currentIndexChanged, this, [this, index](int chosen) {
            m_list.roles[index] = static_cast<ColumnRole>(chosen);
            m_guesses = m_list.choices.notes; // those about the columns no longer hold
            reconsider();
        });
        auto* sample = new QLabel(
            fontMetrics().elidedText(toText(example.cell(index)).simplified(), Qt::ElideRight, 150));
        sample->setTextFormat(Qt::PlainText);
        choices->addLayout(column({labelFor(role, tr("Column %1").arg(index + 1)), sample, role}));
    }
    choices->addStretch();
    return panel(choices);
}

void ClassListDialog::reconsider() {
    m_list.notes = m_guesses;
    std::ranges::move(m_list.warnings(), std::back_inserter(m_list.notes));
    m_notes->inform(toText(Message::join(m_list.notes, "\n")));
    plan();
}

void ClassListDialog::plan() {
    if (m_isStale)
        return;
    m_list.mergesRepeats = m_merge->isChecked();
    m_list.className = m_class->currentText().toStdString();
    m_planning.start(
        [list = m_list, roster = m_roster](const Progress&) { return planPlayers(list, roster); },
        [this](std::vector<PlannedRow> rows) { showPlan(std::move(rows)); });
}

void ClassListDialog::showPlan(std::vector<PlannedRow> rows) {
    m_plan = std::move(rows);
    const auto near = static_cast<int>(
        std::ranges::count_if(m_plan, [](const PlannedRow& each) { return !each.nearId.empty(); }));
    m_summary->setText(
        m_list.hasNames()
            ? toText(summarise(m_plan)) +
                  (near > 0 ? ' ' + tr("%Ln name(s) may be known already.", nullptr, near) : QString())
            : tr("It is not clear which columns hold the names. Choose them above."));
    const std::optional<Message> repeats = describeRepeats(m_plan);
    m_repeats->setText(repeats ? toText(*repeats) : QString());
    m_repeats->setVisible(repeats.has_value());
    m_merge->setVisible(repeats.has_value());
    m_import->setEnabled(
        std::ranges::any_of(m_plan, [](const PlannedRow& each) { return each.status <= Status::Known; }));
    if (m_order.empty()) // for the first time
        m_import->setFocus();

    m_order.resize(m_plan.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    // It is the accents that show whether the encoding is right.
    if (!m_list.choices.encoding.empty())
        std::stable_partition(m_order.begin(), m_order.end(), [this](std::size_t index) {
            return index >= m_list.firstPupil && !std::ranges::all_of(m_list.rows[index].cells, isAscii);
        });
    m_preview->setRows(static_cast<int>(m_plan.size()),
                       [this](int index) { return cellsOf(m_order[index]); });
    showIdentity();
}

void ClassListDialog::showIdentity() {
    const int selected = m_table->selectedRow();
    const PlannedRow planned = selected < 0 ? PlannedRow() : m_plan.at(m_order.at(selected));
    m_identity->setEnabled(planned.status <= Status::Known);
    m_identity->showIdentity(planned.player.getId(), planned.nearId);
}

QString ClassListDialog::fateOf(std::size_t index) const {
    const PlannedRow& planned = m_plan[index];
    const QString className = toText(planned.player.getClassName());
    if (planned.status == Status::Known)
        return className.isEmpty() ? tr("Already known")
                                   : tr("Already known, and will be in %1").arg(className);
    const QString added =
        className.isEmpty() ? tr("Will be added") : tr("Will be added to %1").arg(className);
    return planned.nearId.empty() ? added
                                  : tr("%1. Or is this %2?").arg(added, m_identity->labelOf(planned.nearId));
}

QStringList ClassListDialog::cellsOf(std::size_t index) const {
    const PlannedRow& planned = m_plan[index];
    const Name& name = planned.player.getName();
    if (planned.status > Status::Known) {
        QStringList cells;
        for (const std::string& cell : m_list.rows[index].cells)
            cells << toText(cell);
        cells.removeAll(QString());
        return {QString::number(planned.line),
                cells.value(0),
                cells.value(1),
                {},
                tr("Skipped. %1").arg(toText(planned.reason))};
    }
    return {QString::number(planned.line), toText(name.getFirstName()), toText(name.getFamilyName()),
            toText(planned.player.getGamerTag()), fateOf(index)};
}

} // namespace parlour
