#include "gui/pages/lessons/work_forms.h"

#include "gui/common/translation.h"
#include "gui/controls/form_dialog.h"
#include "gui/controls/label.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDateTime>
#include <QLineEdit>
#include <QRadioButton>

#include <algorithm>

namespace parlour {

void WorkForms::typeTallies(QWidget* parent) const {
    const LessonOdds& odds = *m_results->odds;
    auto* form = new FormDialog(tr("Type in tallies"), parent);
    auto* vote = new QComboBox;
    QStringList results;
    vote->addItem(tr("None"));
    for (const std::int64_t result : odds.results) {
        results << toText(odds.experiment.label(result));
        vote->addItem(results.back(), qlonglong{result});
    }
    // One that is not on offer comes from a file, and must survive the form.
    if (work().vote && vote->findData(qlonglong{*work().vote}) < 0)
        vote->addItem(toText(odds.experiment.label(*work().vote)), qlonglong{*work().vote});
    vote->setCurrentIndex(work().vote ? vote->findData(qlonglong{*work().vote}) : 0);
    form->addWide(Label::heading(toText(m_results->names[m_index])));
    form->addWide(new Label(
        results.isEmpty() ? tr("Type each result with its count, as in 7:12 8:9.")
                          : tr("Type a count for each of these, in order: %1").arg(results.join(" · "))));
    const QLineEdit* counts = form->addField(tr("Tallies"), toText(odds.writeTallies(work().tally)));
    form->addRow(tr("Prediction"), vote);
    form->showRow(vote, lesson().asksPrediction);
    form->ask([*this, counts, vote, queried = work().tally]() mutable {
        const Tally typed = m_results->odds->readTallies(counts->text().toStdString());
        if (lesson().isTooMany(typed) && std::exchange(queried, typed) != typed)
            throw Error(
                message(
                    "Lessons",
                    "These add up to %1, but the lesson asks for %2. Correct them, or press OK again to keep them.")
                    .arg(typed.trials())
                    .arg(lesson().trials));
        const PupilWork next = work().retyped(
            typed, vote->currentIndex() > 0 ? std::optional<std::int64_t>(vote->currentData().toLongLong())
                                            : std::nullopt);
        if (next.tally != work().tally || next.vote != work().vote)
            LessonStore(m_database).record(lesson().id, next);
        m_changed();
    });
}

void WorkForms::chooseHandIn(QWidget* parent) const {
    auto* form = new FormDialog(tr("Which hand-in counts?"), parent);
    auto* choices = new QButtonGroup(form);
    form->addWide(Label::heading(toText(m_results->names[m_index])));
    form->addWide(new Label(tr(
        "These do not continue one another. Somebody may have pressed the wrong name, or started again on another computer. Only the one that you choose counts, here and in the history.")));
    for (int index = 0; const KeptHandIn& handIn : work().handIns) {
        auto* choice = new QRadioButton(describe(handIn).replace('&', "&&"));
        choices->addButton(choice, index);
        choice->setChecked(index++ == 0 || &handIn == work().chosenHandIn());
        form->addWide(choice);
    }
    form->setAction(tr("Count this one"));
    form->ask([*this, choices] {
        LessonStore(m_database).choose(lesson().id, work().pupil, work().handIns.at(choices->checkedId()).id);
        m_changed();
    });
}

QString WorkForms::describe(const KeptHandIn& handIn) const {
    QStringList parts{
        tr("Hand-in %1").arg(&handIn - work().handIns.data() + 1),
        QLocale().toString(QDateTime::fromSecsSinceEpoch(handIn.handedInAt), QLocale::ShortFormat),
        tr("%Ln trial(s)", nullptr, static_cast<int>(handIn.trials))};
    if (handIn.answered > 0)
        parts << tr("%Ln answer(s)", nullptr, static_cast<int>(handIn.answered));
    if (handIn.vote)
        parts << tr("said %1").arg(toText(m_results->odds->experiment.label(*handIn.vote)));
    return parts.join(" · ");
}

} // namespace parlour
