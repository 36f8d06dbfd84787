#include "gui/pages/lessons/sheets.h"

#include "gui/common/translation.h"
#include "gui/odds/odds_view.h"
#include "gui/pages/lessons/lesson_figure.h"
#include "gui/pages/lessons/sheet_parts.h"
#include "gui/questions/experiment_card.h"

namespace parlour {
namespace {

struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(parlour::Worksheet)
};

} // namespace

PdfReport worksheetOf(const std::shared_ptr<const LessonResults>& results) {
    constexpr double forTableAndAxes = 26; // lines, on one Letter page
    const Lesson& lesson = results->kept.lesson;
    QStringList labels;
    for (const std::int64_t result : results->odds->results)
        labels << toText(results->odds->experiment.label(result));
    const QStringList rows = SheetParts::tallyRows(labels);
    const double table = SheetParts::linesOfTallyTable(rows);
    PdfReport sheet{.title = toText(lesson.question),
                    .paragraphs = {statementOf(lesson)},
                    .scope = describeLesson(lesson)};
    const auto add = [&sheet](const QString& task, const Figure& figure, double lines) {
        sheet.insets << PdfReport::Inset{
            figure, lines, {}, QString::number(sheet.insets.size()) + ". " + task};
    };
    sheet.insets << PdfReport::Inset{SheetParts::lines(Worksheet::tr("Name:")), 1};
    add(Worksheet::tr("Which result will come up most often, and why?"), SheetParts::lines({}), 1);
    add(Worksheet::tr("Make %Ln trial(s), and tally what comes up.", nullptr,
                      static_cast<int>(lesson.trials)),
        SheetParts::tallyTable(rows), table);
    add(Worksheet::tr("Choose a scale, and draw a bar for each result."),
        SheetParts::axes(rows, toText(results->odds->experiment.axis)), forTableAndAxes - table);
    add(Worksheet::tr("Answer the question. What surprised you?"), SheetParts::lines({}), 3);
    return sheet;
}

PdfReport resultsSheetOf(const std::shared_ptr<const LessonResults>& results) {
    constexpr std::size_t mostRows = 20; // with the chart and the answer, on one Letter page
    const LessonOdds& odds = *results->odds;
    const OddsView view(std::make_shared<OddsAnswer>(
        OddsAnswer{{}, odds.experiment, results->comparison, odds.whyNotExact, {}}));
    PdfReport sheet{
        toText(results->kept.lesson.question),
        {toText(results->answer())},
        lessonFigure(results, true),
        {OddsView::headings()},
        describeLesson(results->kept.lesson) + " · " +
            Worksheet::tr("%1 of %2 have handed in").arg(results->handedIn()).arg(results->kept.work.size())};
    if (odds.exact && results->comparison.seen.now().trials() > 0)
        sheet.paragraphs << view.verdict().front();
    for (const Comparison::Row& row : results->rows(mostRows))
        sheet.table << view.cells(row);
    return sheet;
}

} // namespace parlour
