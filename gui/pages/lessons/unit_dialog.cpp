#include "gui/pages/lessons/unit_dialog.h"

#include "core/questions/task.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/look.h"
#include "gui/controls/text_view.h"
#include "gui/questions/experiment_card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>

#include <algorithm>

namespace parlour {

UnitDialog::UnitDialog(const Roster& roster, std::vector<LessonHeading> set, Random& random, QWidget* parent)
    : FormDialog(tr("Ready lessons"), parent), m_unit(readyLessons(installedLanguage())),
      m_set(std::move(set)), m_list(new QListWidget), m_class(new QComboBox),
      m_handOut(new QCheckBox(tr("Pupils work on their own computers"))), m_aim(Label::heading({}, 1.1)),
      m_place(new Label), m_outline(new TextView(tr("Outline"))) {
    Classes& classes = roster.classes();
    suitLongList(m_class);
    m_class->addItems(classes.names());
    m_class->setCurrentText(classes.chosen(Classes::Lessons));
    m_list->setAccessibleName(tr("Ready lessons"));
    m_list->setWordWrap(true);
    m_list->setSpacing(3);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->addItems(QStringList(static_cast<qsizetype>(m_unit.size())));
    m_handOut->setChecked(true);
    QPushButton* change = button(tr("Change it first…"), this, [this, &classes] {
        classes.choose(Classes::Lessons, m_class->currentText());
        reject();
        emit changeRequested(chosen().lesson);
    });
    addRow(tr("Class"), m_class);
    addWide(panel(row({{m_list, 2}, {column({m_aim, m_place, {m_outline, 1}, row({gap, change})}), 3}})));
    addWide(m_handOut);
    addWide(new Label(
        tr("For that, one file is written to a folder that they can reach. It holds the pupils’ names.")));
    showClass();
    showChosen();
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_hasChosen = true;
        showChosen();
    });
    connect(m_class, &QComboBox::currentIndexChanged, this, &UnitDialog::showClass);
    connect(m_handOut, &QCheckBox::toggled, this,
            [this](bool on) { setAction(on ? tr("Hand out…") : tr("Start")); });
    connect(this, &QDialog::accepted, this, [this, &classes, &random] {
        classes.choose(Classes::Lessons, m_class->currentText());
        emit designed(chosen().lesson.setFor(m_class->currentText().toStdString(), random),
                      m_handOut->isChecked());
    });
    setAction(tr("Hand out…"));
    resize(zoomed({900, 540}));
    m_list->setFocus();
    ask([] {});
}

const ReadyLesson& UnitDialog::chosen() const {
    return m_unit.at(std::max(m_list->currentRow(), 0));
}

void UnitDialog::showClass() {
    int next = 0;
    for (int row = 0; row < m_list->count(); ++row) {
        const std::string& title = m_unit[row].lesson.question;
        const bool wasSet = std::ranges::any_of(m_set, [&](const LessonHeading& each) {
            return each.question == title && toText(each.className) == m_class->currentText();
        });
        m_list->item(row)->setText(QString::number(row + 1) + ". " + toText(title) + (wasSet ? " ✓" : ""));
        next = wasSet ? std::min(row + 1, m_list->count() - 1) : next;
    }
    if (!m_hasChosen) {
        m_list->setCurrentRow(next);
        m_hasChosen = false; // it was not the teacher who chose it
    }
}

void UnitDialog::showChosen() {
    const Lesson& lesson = chosen().lesson;
    const lab::Design design = lesson.design().value_or(quiz::Scenario::standIn());
    QStringList lines;
    for (const quiz::Question& question : lesson.questions)
        lines << QString::number(lines.size() + 1) + ". " + toText(quiz::wordingOf(question, design));
    lines.insert(static_cast<qsizetype>(lesson.questionsBefore()),
                 "▶ " + tr("%Ln trial(s) each", nullptr, static_cast<int>(lesson.trials)));
    m_aim->setText(toText(chosen().aim));
    m_place->setText(tr("GCSE %1 · Common Core %2").arg(toText(chosen().gcse), toText(chosen().commonCore)));
    m_outline->setPlainText(statementOf(lesson) + "\n\n" + lines.join('\n'));
}

} // namespace parlour
