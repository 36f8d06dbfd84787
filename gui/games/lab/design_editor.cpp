#include "gui/games/lab/design_editor.h"

#include "core/lab/ready_designs.h"
#include "core/lab/trial.h"
#include "core/text/input.h"
#include "gui/common/translation.h"
#include "gui/controls/form_dialog.h"
#include "gui/controls/layouts.h"
#include "gui/controls/look.h"
#include "gui/controls/notice.h"
#include "gui/games/lab/step_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTabBar>
#include <QTableWidget>

namespace parlour {

using namespace lab;

DesignEditor::DesignEditor(Design design, std::uint64_t seed, QWidget* parent)
    : QDialog(parent), m_original(design), m_design(std::move(design)), m_random(seed),
      m_title(new QLineEdit(toText(m_design.title))), m_question(new QLineEdit(toText(m_design.question))),
      m_steps(new QTabBar), m_step(new StepEditor), m_measure(new QComboBox), m_of(new QComboBox),
      m_isMystery(new QCheckBox(tr("Make it a mystery"))), m_word(new QLineEdit), m_notice(new Notice) {
    setWindowTitle(tr("Change the experiment"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_steps->setAccessibleName(tr("Steps"));
    m_steps->setExpanding(false);
    m_of->setAccessibleName(tr("What to look for"));
    m_word->setEnabled(false);
    const auto addStep = [this] {
        if (m_design.steps.size() < Design::stepLimit)
            m_design.steps.push_back(m_step->step());
        showSteps(static_cast<int>(m_design.steps.size()) - 1);
    };
    const auto removeStep = [this] {
        if (m_design.steps.size() > 1)
            m_design.steps.erase(m_design.steps.begin() + m_steps->currentIndex());
        showSteps(0);
    };
    const auto surpriseMe = [this] {
        m_notice->attempt([this] { finish(surprise(this->design(), m_random)); });
    };
    QPushButton* done = button(tr("Done"), this, &DesignEditor::accept);
    done->setDefault(true);
    setLayout(column({row({labelFor(m_title, tr("Title")),
                           {m_title, 2},
                           labelFor(m_question, tr("Question")),
                           {m_question, 3}}),
                      row({{m_steps, 1},
                           button(tr("Add a step"), this, addStep),
                           button(tr("Remove this step"), this, removeStep)}),
                      {m_step, 1},
                      row({labelFor(m_measure, tr("Record")),
                           {m_measure, 2},
                           {m_of, 1},
                           button(tr("Prizes…"), this, &DesignEditor::askForPrizes)}),
                      row({m_isMystery,
                           labelFor(m_word, tr("Word that reveals it")),
                           {m_word, 1},
                           button(tr("Surprise me"), this, surpriseMe)}),
                      m_notice,
                      row({gap, button(tr("Cancel"), this, &QDialog::reject), done})}));
    connect(m_isMystery, &QCheckBox::toggled, m_word, &QWidget::setEnabled);
    connect(m_steps, &QTabBar::currentChanged, this, &DesignEditor::showSteps);
    connect(m_step, &StepEditor::changed, this, [this] {
        const std::vector<Entry>& entries = m_step->step().entries;
        const Step before = std::exchange(m_design.steps.at(m_steps->currentIndex()), m_step->step());
        for (std::size_t at = 0; entries.size() == before.entries.size() && at < entries.size(); ++at) {
            if (entries[at].label != before.entries[at].label)
                m_design.followRenaming(before.entries[at].label, entries[at].label);
        }
        listMeasures();
    });
    for (QComboBox* list : {m_measure, m_of}) {
        connect(list, &QComboBox::activated, this, [this] {
            m_design.measure = static_cast<Measure>(m_measure->currentIndex());
            m_design.of = m_of->currentText().toStdString();
            listMeasures();
        });
    }
    showSteps(0);
    resize(zoomed({900, 500}));
    open();
}

void DesignEditor::showSteps(int current) {
    const QSignalBlocker quiet(m_steps);
    while (m_steps->count() > std::ssize(m_design.steps))
        m_steps->removeTab(m_steps->count() - 1);
    while (m_steps->count() < std::ssize(m_design.steps))
        m_steps->addTab(tr("Step %1").arg(m_steps->count() + 1));
    m_steps->setCurrentIndex(current);
    m_step->setStep(m_design.steps.at(current));
    listMeasures();
}

void DesignEditor::listMeasures() {
    m_of->clear();
    for (const std::string& label : m_design.labels())
        m_of->addItem(toText(label));
    m_of->setCurrentIndex(std::max(m_of->findText(toText(m_design.of)), 0));
    m_of->setVisible(usesLabel(m_design.measure));
    m_measure->clear();
    for (int measure = 0; measure <= static_cast<int>(Measure::Until); ++measure)
        m_measure->addItem(
            toText(describeMeasure(static_cast<Measure>(measure), m_of->currentText().toStdString())));
    m_measure->setCurrentIndex(static_cast<int>(m_design.measure));
}

Design DesignEditor::design() const {
    Design edited = m_design;
    edited.title = m_title->text().trimmed().toStdString();
    edited.question = m_question->text().trimmed().toStdString();
    edited.of = usesLabel(edited.measure) ? m_of->currentText().toStdString() : "";
    if (edited != m_original || m_isMystery->isChecked()) {
        edited.family.clear();
        edited.mystery.reset();
    }
    edited.check();
    return edited;
}

void DesignEditor::finish(Design finished) {
    if (m_isMystery->isChecked())
        finished.mystery = Mystery::behind(m_word->text().toStdString());
    emit designed(finished);
    QDialog::accept();
}

void DesignEditor::accept() {
    m_notice->attempt([this] { finish(design()); });
}

void DesignEditor::askForPrizes() {
    std::vector<std::int64_t> results;
    std::optional<Recorder> recorder;
    if (!m_notice->attempt([&] { results = recorder.emplace(design()).listResults(); }))
        return;
    Wager wager = m_design.wager.value_or(Wager{1});
    auto* form = new FormDialog(tr("Prizes"), this);
    const QLineEdit* stake = form->addField(tr("It costs"), QString::number(wager.stake));
    auto* prizes = new QTableWidget(static_cast<int>(results.size()), 1);
    QStringList names;
    std::vector<std::string> keys;
    for (const std::int64_t result : results) {
        keys.push_back(recorder->nameOf(result).render());
        prizes->setItem(static_cast<int>(names.size()), 0,
                        new QTableWidgetItem(QString::number(wager.prizes[keys.back()])));
        names << toText(recorder->nameOf(result));
    }
    prizes->setVerticalHeaderLabels(names);
    prizes->horizontalHeader()->hide();
    prizes->horizontalHeader()->setStretchLastSection(true);
    prizes->setTabKeyNavigation(false);
    form->addRow(tr("Each result wins"), prizes);
    form->ask([this, stake, prizes, keys] {
        const auto amount = [](const QString& text, const Message& what) {
            return text.trimmed().isEmpty() ? 0 : checkedInteger(text.toStdString(), what, 0, Wager::limit);
        };
        Wager typed{amount(stake->text(), message("Lab", "The stake"))};
        for (int row = 0; row < prizes->rowCount(); ++row) {
            if (const std::int64_t prize = amount(prizes->item(row, 0)->text(), message("Lab", "A prize"));
                prize > 0)
                typed.prizes[keys[row]] = prize;
        }
        m_design.wager = typed == Wager() ? std::nullopt : std::optional(typed);
    });
}

} // namespace parlour
