#include "gui/games/lab/row_dialog.h"

#include "core/lab/counting.h"
#include "core/lab/runs.h"
#include "core/odds/wording.h"
#include "gui/charts/plot.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/look.h"
#include "gui/controls/notice.h"
#include "gui/experiments/tokens.h"

#include <QLineEdit>

#include <algorithm>

namespace parlour {

using namespace lab;

namespace {

/// The @p chances of the longest runs from 1 up, with a mark over the one that is @p longest.
void paintRuns(const std::vector<double>& chances, std::int64_t longest, QPainter& painter,
               const QRectF& area, const ChartInks& inks) {
    const auto percent = [](double share) { return toText(percentText(share)); };
    Plot plot(painter, area, inks, toText(message("Lab", "The longest run")),
              {RowDialog::tr("Real rows"), 0, std::ranges::max(chances) * 1.25, percent}, {});
    const double slot = plot.area().width() / static_cast<double>(chances.size());
    for (std::int64_t run = 1; const double chance : chances) {
        const double middle = (static_cast<double>(run) - 0.5) / static_cast<double>(chances.size());
        const double top = std::min(plot.y(chance), plot.y(0) - (run == longest ? 3 : 0));
        const QRectF bar(QPointF(plot.x(middle) - slot * 0.4, top),
                         QPointF(plot.x(middle) + slot * 0.4, plot.y(0)));
        painter.fillRect(bar, run == longest ? inks.chosen : inks.bar);
        if (run == longest) {
            QRectF mark(0, top - plot.line() * 1.3, plot.line() * 4, plot.line() * 1.2);
            mark.moveLeft(std::min(bar.center().x() - mark.width() / 2, area.right() - mark.width()));
            paintText(painter, mark, RowDialog::tr("Yours"), plot.line() * 0.9, inks.chosen, Qt::AlignCenter,
                      true);
        }
        plot.tick(middle, QString::number(run++));
    }
}

} // namespace

bool RowDialog::suits(const Design& design) {
    return design.measure == Measure::Longest && design.steps.size() == 1 && design.steps.front().replaces;
}

RowDialog::RowDialog(Design design, QWidget* parent)
    : QDialog(parent), m_design(std::move(design)), m_notice(new Notice), m_chart(new Chart),
      m_verdict(new Label) {
    setWindowTitle(tr("Make up a row"));
    setAttribute(Qt::WA_DeleteOnClose);
    QStringList marks;
    for (const Token& token : tokensOf(m_design))
        marks << token.mark;
    auto* field = new QLineEdit;
    field->setPlaceholderText(
        QStringList{marks.front(), marks.front(), marks.back(), marks.front(), "…"}.join(' '));
    m_verdict->setPlaque(ChartInks::verdictPlaque, {});
    auto* close = new QPushButton(tr("Close"));
    close->setAutoDefault(false); // Enter after the row must not take its chart away
    setLayout(column(
        {new Label(tr(
             "Can you pass for chance? Type a long row out of your head, with one letter for each outcome.")),
         row({labelFor(field, tr("Your row")), {field, 1}}),
         m_notice,
         {m_chart, 1},
         m_verdict,
         row({gap, close})}));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(field, &QLineEdit::textChanged, this, &RowDialog::read);
    connect(&m_counting, &Job::failed, m_notice, &Notice::complain);
    read({});
    resize(zoomed({760, 480}));
    open();
}

void RowDialog::read(const QString& text) {
    std::vector<int> draws;
    m_notice->attempt([&] { draws = readRow(text.toStdString(), m_design.steps.front()); });
    if (draws.empty()) {
        m_counting.cancel();
        m_chart->setFigure(adviceFigure(tr("Your longest run will be set among those of real rows.")));
        m_verdict->hide();
        return;
    }
    Design asLong = m_design;
    asLong.steps.front().draws = std::ssize(draws);
    m_counting.start([asLong](const Progress& progress) { return countResults(Recorder(asLong), progress); },
                     [this, draws](const Distribution& odds) {
                         showOdds(odds, static_cast<int>(draws.size()),
                                  longestRun(draws, std::identity()).length);
                     });
}

void RowDialog::showOdds(const Distribution& odds, int draws, std::int64_t longest) {
    constexpr int rare = 20;          // 1 in so many
    constexpr int tooRareToSee = 500; // likewise
    std::vector<double> chances;
    for (std::int64_t run = 1; run <= longest || odds.waysBetween(run, draws) * tooRareToSee > odds.outOf;
         ++run)
        chances.push_back(ratio(odds.waysBetween(run, run), odds.outOf));
    const mpz_class atMost = odds.waysBetween(1, longest);
    const mpz_class atLeast = odds.waysBetween(longest, draws);
    const QString figures =
        tr("Your row of %L1 has a longest run of %L2. Of real rows, %3 have a longest run of %L2 or less, and %4 of %L2 or more.")
            .arg(draws)
            .arg(longest)
            .arg(toText(percentText(atMost, odds.outOf)), toText(percentText(atLeast, odds.outOf)));
    const QString verdict =
        atMost * rare < odds.outOf    ? tr("It looks made up: chance gives longer runs than people dare to.")
        : atLeast * rare < odds.outOf ? tr("It looks made up: chance seldom gives so long a run.")
                                      : tr("By its longest run, it could be real.");
    m_verdict->setText(verdict + '\n' + figures);
    m_verdict->show();
    m_chart->setFigure({tr("Bar chart. %1").arg(figures), std::bind_front(paintRuns, chances, longest)});
}

} // namespace parlour
