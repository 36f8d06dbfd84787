#include "gui/importing/class_list_dialog.h"

#include "gui/common/rows_model.h"
#include "gui/common/translation.h"
#include "gui/widgets/layouts.h"
#include "gui/widgets/list_table.h"
#include "gui/widgets/notice.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QScrollArea>
#include <QScrollBar>

namespace parlour {

ClassListDialog::ClassListDialog(ClassList list, std::vector<Player> roster, QWidget* parent)
    : QDialog(parent), m_list(std::move(list)), m_roster(std::move(roster)),
      m_preview(new RowsModel(
          {tr("Line"), tr("First name"), tr("Last name"), tr("Gamer tag"), tr("What happens")}, this)),
      m_summary(new Label), m_import(button(tr("Import"), this, &QDialog::accept)) {
    setWindowTitle(tr("Import a class list"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* notes = new Notice;
    notes->inform(toText(Message::join(m_list.notes, "\n")));
    auto* hasHeading = new QCheckBox(tr("The list has a heading"));
    hasHeading->setChecked(m_list.firstPupil > 0);
    connect(hasHeading, &QCheckBox::toggled, this,
            [this, found = std::max<std::size_t>(m_list.firstPupil, 1)](bool has) {
                m_list.firstPupil = has ? found : 0;
                plan();
            });
    auto* table = new ListTable(tr("Preview"), m_preview);
    table->setColumnShares({1, 3, 3, 2, 7});
    setLayout(column({notes,
                      makeColumnChoices(),
                      hasHeading,
                      {table, 1},
                      row({{m_summary, 1}, m_import, button(tr("Cancel"), this, &QDialog::reject)})}));
    m_import->setDefault(true);
    m_import->setEnabled(false);
    plan();
    resize(860, 520);
    open();
}

QWidget* ClassListDialog::makeColumnChoices() {
    QBoxLayout* choices = row({});
    const CsvRow& example = m_list.rows.at(m_list.firstPupil > 0 ? m_list.firstPupil - 1 : 0);
    for (std::size_t index = 0; index < m_list.roles.size(); ++index) {
        auto* role = new QComboBox;
        role->addItems({tr("Not used"), tr("First name"), tr("Last name"), tr("Full name"),
                        tr("Last name, then first"), tr("Gamer tag")});
        role->setCurrentIndex(static_cast<int>(m_list.roles[index]));
        connect(role, &QComboBox::currentIndexChanged, this, [this, index](int chosen) {
            m_list.roles[index] = static_cast<ColumnRole>(chosen);
            plan();
        });
        auto* sample = new QLabel(
            fontMetrics().elidedText(toText(example.cell(index)).simplified(), Qt::ElideRight, 150));
        sample->setTextFormat(Qt::PlainText);
        choices->addLayout(column({labelFor(role, tr("Column %1").arg(index + 1)), sample, role}));
    }
    choices->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(panel(choices));
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setFixedHeight(area->widget()->sizeHint().height() +
                         area->horizontalScrollBar()->sizeHint().height());
    return area;
}

void ClassListDialog::plan() {
    m_planning.start(
        [list = m_list, roster = m_roster](const Progress&) { return planPlayers(list, roster); },
        [this](std::vector<PlannedRow> rows) { showPlan(std::move(rows)); });
}

void ClassListDialog::showPlan(std::vector<PlannedRow> rows) {
    using Status = PlannedRow::Status;
    m_summary->setText(m_list.hasNames()
                           ? toText(summarise(rows))
                           : tr("It is not clear which columns hold the names. Choose them above."));
    const bool wasEnabled = m_import->isEnabled();
    m_import->setEnabled(std::any_of(rows.begin(), rows.end(),
                                     [](const PlannedRow& each) { return each.status <= Status::Known; }));
    if (!wasEnabled && !qobject_cast<QComboBox*>(focusWidget()))
        m_import->setFocus();
    const auto count = static_cast<int>(rows.size());
    m_preview->setRows(count, [this, rows = std::move(rows)](int index) -> QStringList {
        const PlannedRow& planned = rows[index];
        const Name& name = planned.player.getName();
        if (planned.status > Status::Known)
            return {QString::number(planned.line),
                    toText(m_list.rows[index].cells.front()),
                    {},
                    {},
                    tr("Skipped. %1").arg(toText(planned.reason))};
        return {QString::number(planned.line), toText(name.getFirstName()), toText(name.getFamilyName()),
                toText(planned.player.getGamerTag()),
                planned.status == Status::New ? tr("Will be added") : tr("Already known")};
    });
}

} // namespace parlour
