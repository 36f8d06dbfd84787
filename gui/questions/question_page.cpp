#include "gui/questions/question_page.h"

#include "core/questions/moves.h"
#include "gui/coach/coached_tab.h"
#include "gui/coach/posed_table.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/questions/answer_input.h"
#include "gui/questions/experiment_card.h"
#include "gui/questions/feedback_plaque.h"
#include "gui/questions/trial_check.h"

#include <algorithm>

namespace parlour {

using Tone = FeedbackPlaque::Tone;

QuestionPage::QuestionPage(const Lesson& lesson, Sitting sitting, std::uint64_t seed)
    : m_sitting(std::move(sitting)), m_allowsFeedback(lesson.givesFeedback),
      m_givesFeedback(lesson.givesFeedback && m_sitting.task->hasAnswer),
      m_input(AnswerInput::make(*m_sitting.task)), m_feedback(new FeedbackPlaque),
      m_showHow(button(m_sitting.isPuzzle ? tr("Give up and see the answer") : tr("Show me how"), this,
                       [this] { store({}); })),
      m_skip(button(tr("Skip"), this, &QuestionPage::finished)),
      m_check(new TableButton(m_givesFeedback ? tr("Check") : tr("Save my answer"), TableButton::Kind::Main,
                              [this] { check(draft()); })),
      m_next(new TableButton(tr("Next"), TableButton::Kind::Main, [this] { emit finished(); })) {
    const quiz::Task& task = *m_sitting.task;
    auto* side = new ScalingPanel({m_input ? 680 : 420, 560}, 16, 0);
    QWidget* middle = m_input
                          ? static_cast<QWidget*>(m_input)
                          : new Label(toText(task.situation) + "\n\n" + tr("Make your choice on the table."));
    side->setContent(column({Label::heading(toText(task.wording), 1.35),
                             {middle, 1},
                             m_feedback,
                             row({m_showHow, gap, m_skip, m_check, m_next})}));
    setLayout(row({{makeScene(lesson, seed), m_input ? 35 : 60}, {side, m_input ? 65 : 40}}));
    layout()->setContentsMargins({});
    layout()->setSpacing(18);
    if (m_input)
        connect(m_input, &AnswerInput::submitted, this,
                [this] { (m_check->isHidden() ? m_next : m_check)->click(); });
    restore();
    showRecord();
}

QuestionPage::~QuestionPage() = default;

QWidget* QuestionPage::makeScene(const Lesson& lesson, std::uint64_t seed) {
    const quiz::Task& task = *m_sitting.task;
    if (!m_input) {
        Match match = quiz::matchOf(task.question.position);
        const GameType& type = gameType(match.game);
        match.seats[Play(type, match).turn().value().seat].name = m_sitting.pupil;
        m_posed = std::make_unique<PosedTable>(match);
        if (CoachedTab* table = m_posed->table()) {
            connect(table, &CoachedTab::tried, this,
                    [this, &type](int action) { check({quiz::idOfAction(type, action)}); });
            return table;
        }
    }
    if (m_givesFeedback && !task.probes.empty())
        m_trials = new TrialCheck(m_sitting.task, seed);
    const bool showsOwn = !m_trials && task.question.isAfterTrials && m_sitting.makeOwnCounts;
    return new ExperimentCard(lesson, showsOwn ? m_sitting.makeOwnCounts() : m_trials);
}

std::vector<std::string> QuestionPage::draft() const {
    return m_input ? m_input->entered() : std::vector<std::string>();
}

void QuestionPage::restore() {
    const quiz::Task& task = *m_sitting.task;
    Language unmarked = installedLanguage();
    unmarked.embed = {};
    std::vector<std::string> parts;
    for (const quiz::Mark& mark : record().latest)
        parts.push_back(task.blanks.empty() ? mark.plain : task.nameOf(mark.plain).render(unmarked));
    if (m_input)
        m_input->enter(m_sitting.draft.empty() || record().isOver(m_givesFeedback) ? parts : m_sitting.draft);
}

void QuestionPage::check(const std::vector<std::string>& entered) {
    const quiz::Task& task = *m_sitting.task;
    if (record().isOver(m_givesFeedback))
        return;
    try {
        const quiz::Go go(task, record(), m_givesFeedback, entered, installedLanguage());
        if (go.counts() && !store(go.parts))
            return;
        if (go.sentBack.empty()) {
            if (!go.counts())
                m_feedback->say(Tone::Nudge, record().isBegun()
                                                 ? tr("Nothing has changed since your last go.")
                                                 : tr("Fill in a box first."));
            return;
        }
        const auto& [part, why] = go.sentBack.front();
        m_feedback->say(Tone::Nudge,
                        task.parts() > 1 ? tr("%1: %2").arg(toText(task.blanks[part].name), toText(why))
                                         : toText(why),
                        {tr("That has not been counted, so have another go.")});
        if (m_input)
            m_input->focusOn(part);
    } catch (const Error& error) {
        m_feedback->say(Tone::Nudge, toText(error.reason()));
    }
}

bool QuestionPage::store(std::vector<std::string> parts) {
    const quiz::Answer answer{m_sitting.place, std::move(parts)};
    try {
        m_sitting.save(answer);
    } catch (const Error& error) {
        m_feedback->say(Tone::Nudge, tr("Your answer could not be saved."), {toText(error.reason())});
        return false;
    }
    m_sitting.answers.push_back(answer);
    showRecord();
    setFocus();
    const quiz::Record now = record();
    const auto wrong = std::ranges::find(now.latest, quiz::Verdict::Wrong, &quiz::Mark::verdict);
    if (m_input && !now.isOver(m_givesFeedback) && m_givesFeedback && wrong != now.latest.end())
        m_input->focusOn(wrong - now.latest.begin());
    if (now.isOver(m_givesFeedback))
        emit settled();
    return true;
}

void QuestionPage::showRecord() {
    const quiz::Record now = record();
    const bool isOver = now.isOver(m_givesFeedback);
    m_next->setVisible(isOver && !m_sitting.isPuzzle);
    if (isOver && isAncestorOf(window()->focusWidget()))
        m_next->setFocus(); // before what has it is hidden
    m_check->setVisible(!isOver && m_input);
    m_skip->setVisible(!isOver && !m_sitting.isPuzzle);
    m_showHow->setVisible(!isOver && m_givesFeedback && (now.isBegun() || m_sitting.isPuzzle));
    if (m_trials) {
        m_trials->setVisible(now.isBegun());
        m_trials->setAnswer(now.latest.front().plain);
    }
    if (m_input)
        m_input->showMarks(now, m_givesFeedback);
    setFocusProxy(isOver             ? m_next
                  : m_input          ? m_input
                  : m_posed->table() ? static_cast<QWidget*>(m_posed->table())
                                     : m_skip);
    if (now.isBegun() || isOver)
        isOver ? sayHowItWent(now) : sayWhatWentWrong(now);
}

void QuestionPage::sayHowItWent(const quiz::Record& record) {
    const quiz::Task& task = *m_sitting.task;
    QStringList working;
    for (auto line = task.working.begin(); m_allowsFeedback && line != task.working.end(); ++line)
        working << toText(*line);
    if (!m_givesFeedback && record.isWritten && !working.isEmpty())
        m_feedback->say(Tone::Plain, tr("Saved for your teacher. Here is one good answer:"), working);
    else if (!m_givesFeedback)
        m_feedback->say(Tone::Plain,
                        m_input
                            ? tr("Your answer is saved.")
                            : tr("Your choice is saved: %1").arg(toText(task.nameOf(record.latest[0].plain))),
                        working);
    else if (!record.sawWorking)
        m_feedback->say(Tone::Good,
                        record.grade() == quiz::Grade::Right ? tr("Right!") : tr("Yes, now you have it."),
                        working);
    else
        m_feedback->say(Tone::Plain,
                        task.question.isDiagram() ? tr("This is how it is filled in.")
                                                  : tr("The answer: %1").arg(toText(task.answer)),
                        working);
}

void QuestionPage::sayWhatWentWrong(const quiz::Record& record) {
    const auto slipped =
        std::ranges::find_if(record.latest, [](const quiz::Mark& mark) { return mark.slip.has_value(); });
    if (!m_givesFeedback)
        m_feedback->say(Tone::Plain, tr("Saved so far. Fill in the rest."));
    else if (slipped != record.latest.end())
        m_feedback->say(Tone::Nudge, toText(wordsOf(slipped->slip.value()).guess),
                        {toText(wordsOf(slipped->slip.value()).nudge)});
    else if (std::ranges::count(record.latest, quiz::Verdict::Wrong, &quiz::Mark::verdict) == 0)
        m_feedback->say(Tone::Good, tr("Right so far. Fill in the rest."));
    else
        m_feedback->say(
            Tone::Nudge,
            m_input ? tr("Not quite.")
                    : tr("There is a better choice than “%1”.")
                          .arg(toText(m_sitting.task->nameOf(record.latest[0].plain))),
            {m_trials ? tr("Have another go, or try the experiment and see.") : tr("Have another go.")});
}

} // namespace parlour
