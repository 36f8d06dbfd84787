#include "gui/games/lab/design_editor.h"

#include "core/lab/counting.h"
#include "core/lab/lab_model.h"
#include "core/lab/ready_designs.h"
#include "gui/charts/plot.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/look.h"
#include "gui/controls/notice.h"
#include "gui/experiments/tree_figure.h"
#include "gui/games/lab/prize_form.h"
#include "gui/games/lab/step_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QScreen>
#include <QTabBar>

namespace parlour {

using namespace lab;

DesignEditor::DesignEditor(Design design, std::uint64_t seed, QWidget* parent)
    : QDialog(parent), m_draft(std::move(design), installedLanguage()), m_random(seed),
      m_title(new QLineEdit(toText(m_draft.design().title))),
      m_question(new QLineEdit(toText(m_draft.design().question))), m_steps(new QTabBar),
      m_step(new StepEditor), m_tree(new Chart), m_measure(new QComboBox), m_of(new QComboBox),
      m_isMystery(new QCheckBox(tr("Make it a mystery"))), m_word(new QLineEdit), m_notice(new Notice) {
    setWindowTitle(tr("Change the experiment"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_steps->setAccessibleName(tr("Steps"));
    m_steps->setExpanding(false);
    m_steps->setElideMode(Qt::ElideRight);
    m_tree->setBackgroundRole(QPalette::Base);
    m_tree->setAutoFillBackground(true);
    m_step->addUnderPicture(m_tree);
    m_of->setAccessibleName(tr("What to look for"));
    for (QComboBox* list : {m_measure, m_of})
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_word->setEnabled(false);
    const auto addStep = [this] {
        change(std::min(m_steps->count(), Design::stepLimit - 1),
               [this](DesignDraft& draft) { draft.addStep(m_step->index()); });
    };
    const auto removeStep = [this] {
        change(0, [this](DesignDraft& draft) { draft.removeStep(m_step->index()); });
    };
    const auto setPrizes = [this] {
        m_notice->attempt([this] {
            askForPrizes(this->design(), this, std::bind_front(&DesignDraft::setWager, &m_draft));
        });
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
                           button(tr("Prizes…"), this, setPrizes)}),
                      row({m_isMystery,
                           labelFor(m_word, tr("Word that reveals it")),
                           {m_word, 1},
                           button(tr("Surprise me"), this, surpriseMe)}),
                      row({{m_notice, 100}, gap, button(tr("Cancel"), this, &QDialog::reject), done})}));
    connect(m_isMystery, &QCheckBox::toggled, m_word, &QWidget::setEnabled);
    connect(m_question, &QLineEdit::textEdited, this, [this] { m_hasOldQuestion = false; });
    // A click on a tab leaves the focus in an open cell, and on macOS so does a click on a button.
    connect(m_steps, &QTabBar::currentChanged, m_step, &StepEditor::finishTyping);
    for (const QPushButton* each : findChildren<QPushButton*>())
        connect(each, &QPushButton::pressed, m_step, &StepEditor::finishTyping);
    connect(m_steps, &QTabBar::currentChanged, this, &DesignEditor::showDraft);
    connect(m_step, &StepEditor::changed, this, [this] {
        change(m_step->index(),
               [this](DesignDraft& draft) { draft.setSheet(m_step->index(), m_step->sheet()); });
    });
    connect(m_step, &StepEditor::dependenceChosen, this, [this](bool depends) {
        change(m_step->index(), [&](DesignDraft& draft) { draft.setDependent(m_step->index(), depends); });
    });
    for (QComboBox* list : {m_measure, m_of}) {
        connect(list, &QComboBox::activated, this, [this] {
            m_draft.setMeasure(static_cast<Measure>(m_measure->currentIndex()),
                               m_of->currentText().toStdString());
            showDraft(m_steps->currentIndex());
        });
    }
    showDraft(0);
    m_title->selectAll();
    resize(zoomed({1000, 600}).boundedTo(screen()->availableSize() * 0.92));
    open();
}

void DesignEditor::change(int step, const std::function<void(DesignDraft&)>& how) {
    try {
        DesignDraft changed = m_draft;
        how(changed);
        m_draft = std::move(changed);
        showDraft(step);
    } catch (const Error& error) {
        showDraft(m_step->index());
        m_notice->complain(toText(error.reason()));
    }
}

void DesignEditor::showDraft(int step) {
    showSteps(step);
    m_step->setSheet(m_draft.sheet(step), m_draft.design(), step);
    listMeasures();
    showTree();
    dropOldQuestion();
    m_notice->attempt([this] { m_draft.checkShares(); });
}

void DesignEditor::showSteps(int current) {
    const QSignalBlocker quiet(m_steps);
    const std::vector<Step>& steps = m_draft.design().steps;
    while (m_steps->count() > std::ssize(steps))
        m_steps->removeTab(m_steps->count() - 1);
    for (int index = 0; index < std::ssize(steps); ++index) {
        const QString number = tr("Step %1").arg(index + 1);
        if (index == m_steps->count())
            m_steps->addTab({});
        m_steps->setTabText(index,
                            steps[index].name.empty()
                                ? number
                                : tr("%1: %2").arg(number, toText(steps[index].name).replace('&', "&&")));
    }
    m_steps->setCurrentIndex(current);
}

void DesignEditor::listMeasures() {
    const Design& design = m_draft.design();
    const QString of = design.of.empty() ? m_of->currentText() : toText(design.of);
    m_of->clear();
    for (const auto& words : {design.tags(), design.labels()}) {
        for (const std::string& word : words)
            m_of->addItem(toText(word));
    }
    m_of->setCurrentText(of);
    m_of->setVisible(usesLabel(design.measure));
    m_measure->clear();
    for (int measure = 0; measure <= static_cast<int>(Measure::Longest); ++measure)
        m_measure->addItem(
            toText(describeMeasure(static_cast<Measure>(measure), m_of->currentText().toStdString())));
    m_measure->setCurrentIndex(static_cast<int>(design.measure));
}

void DesignEditor::showTree() {
    m_tree->setFigure(adviceFigure(tr("This tree has too many branches to read.")));
    try {
        const Recorder recorder(m_draft.finish("tree", {}));
        if (!LabModel::hasFewSequences(recorder.design()))
            return;
        const std::vector<Case> cases = casesOf(recorder, countSequences(recorder), {}, true);
        if (const std::optional<Tree> tree = Tree::of(recorder, cases))
            m_tree->setFigure(TreeFigure(recorder, cases, *tree, {{recorder.design().shown}}).figure());
    } catch (const Error& error) {
        m_tree->setFigure(adviceFigure(toText(error.reason())));
    }
}

// The question was about the experiment as it was. Undo in the field brings it back.
void DesignEditor::dropOldQuestion() {
    if (m_hasOldQuestion && m_draft.isAnother()) {
        m_hasOldQuestion = false;
        m_question->clear();
    }
}

Design DesignEditor::design() const {
    Design edited =
        m_draft.finish(m_title->text().trimmed().toStdString(), m_question->text().trimmed().toStdString());
    if (m_isMystery->isChecked())
        edited.family.clear();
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

} // namespace parlour
