#include "gui/odds/odds_view.h"

#include "core/odds/wording.h"
#include "gui/common/translation.h"

#include <QLocale>

namespace parlour {

OddsView::OddsView(std::shared_ptr<const OddsAnswer> answer, std::int64_t total, Relation relation)
    : m_answer(std::move(answer)), m_total(total),
      m_relation(m_answer->experiment.isNumeric() ? relation : Exactly) {}

Range OddsView::range(Relation relation) const {
    return {relation == AtMost ? Range().lowest : m_total, relation == AtLeast ? Range().highest : m_total};
}

QString OddsView::label(Range totals) const {
    return toText(m_answer->experiment.label(totals));
}

QString OddsView::chosenName() const {
    return QStringList{"%1", tr("%1 or more"), tr("%1 or less")}[m_relation].arg(label(range(Exactly)));
}

QString OddsView::exactText(Range totals) const {
    const Distribution& exact = *comparison().exact;
    const mpz_class ways = exact.waysBetween(totals.lowest, totals.highest);
    const ChanceStyle style = m_answer->experiment.shown;
    return toText(style == ChanceStyle::Fraction ? percentText(ways, exact.outOf)
                                                 : ChanceWriter{style}.write(ways, exact.outOf));
}

std::int64_t OddsView::expectedIn() const {
    const std::int64_t trials = comparison().seen.now().trials();
    return trials > 0 ? trials : 100;
}

QString OddsView::chances() const {
    const Distribution* exact = comparison().exact.get();
    if (!exact)
        return comparison().seen.now().trials() == 0
                   ? QString()
                   : tr("Times that %1 came up: %2")
                         .arg(chosenName(), QLocale().toString(
                                                qlonglong{comparison().seen.now().count(range(m_relation))}));
    const auto percent = [this](Relation relation) { return exactText(range(relation)); };
    if (m_answer->experiment.subject == Subject::Guess)
        return tr("By your guess, the chance of %1 is %2.").arg(chosenName(), percent(m_relation));
    if (!m_answer->experiment.isNumeric())
        return tr("The chance of %1 is %2.").arg(chosenName(), percent(Exactly));
    return tr("Exactly %1: %2 · at least: %3 · at most: %4")
        .arg(label(range(Exactly)), percent(Exactly), percent(AtLeast), percent(AtMost));
}

QString OddsView::spread() const {
    if (!comparison().exact || !m_answer->experiment.isNumeric())
        return {};
    return tr("Mean %L1 · standard deviation %L2")
        .arg(comparison().mean, 0, 'f', 2)
        .arg(comparison().standardDeviation, 0, 'f', 2);
}

QStringList OddsView::verdict() const {
    if (m_answer->question.hidesTheory)
        return {tr("Tries so far: %L1").arg(comparison().seen.now().trials()),
                tr("The exact odds are hidden.")};
    if (!comparison().exact)
        return {tr("No exact odds for this."), toText(m_answer->whyNotExact)};
    const Subject subject = m_answer->experiment.subject;
    return {toText(comparison().fairness.headline(subject)),
            toText(comparison().fairness.explanation(subject))};
}

QString OddsView::sentence() const {
    const std::int64_t trials = comparison().seen.now().trials();
    if (!comparison().exact)
        return verdict().join('\n');
    if (m_answer->experiment.subject == Subject::Guess)
        return verdict().front();
    if (m_isWaiting)
        return tr("What do you think will happen? Try it, and then see the odds.");
    return trials == 0 ? tr("The lines show what should happen. Play, and see if it does.")
           : comparison().fairness.verdict == Fairness::Verdict::TooFew
               ? tr("Too few tries to tell. Play on, or let the computer try many.")
               : verdict().front();
}

QString OddsView::tableText() const {
    constexpr std::size_t mostRows = 5001; // the CSV has them all
    QStringList lines{columns().join('\t')};
    for (const Comparison::Row& row :
         comparison().rows.size() <= mostRows ? comparison().rows : comparison().summary(mostRows))
        lines << cells(row).join('\t');
    // A spreadsheet would paste 1/6 as the first of June.
    return lines.join('\n').replace('/', tr("%1 in %2").arg(QString(), QString()));
}

QStringList OddsView::headings() {
    return {tr("Result"), tr("Count"), tr("Seen"), tr("Seen %"), tr("Exact"), tr("Exact %")};
}

QStringList OddsView::columns() const {
    QStringList all = m_answer->experiment.subject == Subject::Guess
                          ? headings().first(4) << exactName() << tr("Your guess %")
                          : headings();
    if (showsExpected())
        all << tr("Expected in %L1").arg(expectedIn());
    return all;
}

QStringList OddsView::cells(const Comparison::Row& row) const {
    const std::int64_t trials = comparison().seen.now().trials();
    QStringList result{label(row.totals), QLocale().toString(qlonglong{row.count}),
                       trials > 0 ? QString("%1/%2").arg(row.count).arg(trials) : QString(),
                       trials > 0 ? toText(percentText(comparison().share(row.count))) : QString()};
    const Distribution* exact = comparison().exact.get();
    if (!exact)
        return result << QStringList(showsExpected() ? 3 : 2);
    const mpz_class ways = exact->waysBetween(row.totals.lowest, row.totals.highest);
    const ChanceStyle style = m_answer->experiment.shown;
    result << (style == ChanceStyle::Decimal ? exactText(row.totals)
                                             : toText(fractionText(ways, exact->outOf)))
           << (style == ChanceStyle::Percent ? exactText(row.totals)
                                             : toText(percentText(ways, exact->outOf)));
    if (showsExpected())
        result << toText(ChanceWriter{.trials = expectedIn()}.write(ways, exact->outOf));
    return result;
}

PdfReport OddsView::report(const QString& source, const Figure& figure) const {
    PdfReport page{toText(m_answer->experiment.title),
                   {source, verdict().join(' '), chances(), spread()},
                   figure,
                   {columns()}};
    const std::vector<Comparison::Row> rows = comparison().summary(PdfReport::rowsBesideFigure);
    for (const Comparison::Row& row : rows)
        page.table << cells(row);
    if (rows.size() < comparison().rows.size())
        page.paragraphs << tr("To fit the page, the rarest totals are left out and others may be grouped.");
    page.paragraphs.removeAll(QString());
    return page;
}

} // namespace parlour
