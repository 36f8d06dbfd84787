#include "gui/coach/review_view.h"

#include "core/games/rules.h"
#include "gui/coach/puzzle_page.h"
#include "gui/coach/retry_dialog.h"
#include "gui/coach/seats_table.h"
#include "gui/coach/value_chart.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/look.h"
#include "gui/files/exporter.h"
#include "gui/files/pdf_report.h"
#include "gui/table/game_ui.h"

#include <QComboBox>
#include <QDateTime>
#include <QPainter>

namespace parlour {
namespace {

/// A faint rounded ground behind a few widgets.
class Card : public QWidget {
public:
    explicit Card(QLayout* content) {
        content->setContentsMargins(6, 4, 6, 4);
        setLayout(content);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ChartInks::of(palette()).band);
        painter.drawRoundedRect(rect(), 6, 6);
    }
};

} // namespace

ReviewView::ReviewView(Exporter& exporter)
    : m_sentence(new Label), m_seats(new SeatsTable), m_seat(new QComboBox), m_chart(new Chart),
      m_slipsHeading(Label::heading({}, 1.05)), m_footnote(new Label) {
    m_seat->setAccessibleName(tr("Whose game"));
    m_seat->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_seat->setMinimumContentsLength(8);
    const auto save = [this, &exporter] {
        exporter.save(
            tr("Save the game report"), tr("game report") + ".pdf",
            [page = report()](const QString& path, const Progress&) { saveBytes(path, page.render()); });
    };
    QBoxLayout* all = column(
        {row({{Label::heading(tr("Luck or skill?"), 1.45), 1}, button(tr("Save as PDF…"), this, save)}),
         m_sentence,
         m_seats,
         row({{m_slipsHeading, 1}, m_seat}),
         {m_chart, 1}});
    for (std::size_t index = 0; index < slipsShown; ++index) {
        QPushButton* again = button(tr("Try again"), this, [this, index] { retry(index); });
        again->setAccessibleDescription(tr("Choice %1").arg(index + 1));
        m_slips[index] = new Label;
        all->addWidget(
            new Card(row({Label::heading(QString::number(index + 1), 1.2), {m_slips[index], 1}, again})));
    }
    all->addWidget(m_footnote);
    all->setContentsMargins({});
    all->setSpacing(5);
    setLayout(all);
    connect(m_seat, &QComboBox::currentIndexChanged, this, &ReviewView::showSeat);
}

void ReviewView::showMatch(const Match& match, std::shared_ptr<const Coach> coach) {
    MatchCoach knowing(std::move(coach));
    knowing.learn(gameType(match.game), match);
    showMatch(match, knowing);
}

void ReviewView::showMatch(const Match& match, const MatchCoach& coach) {
    if (match == m_match)
        return;
    m_reviews = reviewMatch(gameType(match.game), coach, match);
    m_match = match;
    m_coach = coach;
    m_sentence->setText(toText(compareSeats(*coach.coach(), match, m_reviews)));
    m_seats->showReviews(*coach.coach(), match, m_reviews);
    const QSignalBlocker quiet(m_seat);
    m_seat->clear();
    for (std::size_t index = 0; index < match.seats.size(); ++index)
        m_seat->addItem(toText(match.nameOf(index)));
    m_seat->setCurrentIndex(static_cast<int>(firstPerson(match)));
    m_seat->setVisible(match.seats.size() > 1);
    // In a small window, the chart gives way to a long table.
    m_chart->setMinimumHeight(match.seats.size() > 2 ? 1 : 0);
    showSeat();
}

std::size_t ReviewView::seat() const {
    return static_cast<std::size_t>(m_seat->currentIndex());
}

std::span<const Slip> ReviewView::slipsToRetry() const {
    const std::vector<Slip>& slips = m_reviews[seat()].slips;
    const std::size_t weighty =
        std::ranges::count_if(slips, [this](const Slip& slip) { return !slip.isTrifle(coach()); });
    return std::span(slips).first(std::min(weighty, slipsShown));
}

QString ReviewView::storyOf(const Slip& slip) const {
    return tr("%1 It cost %2.")
        .arg(toText(coach().recount(*slip.position, slip.action)),
             toText(countText(slip.scale(coach()), slip.cost)));
}

// Where there were only two choices, to name the wrong one would give the answer away.
QString ReviewView::teaserOf(const Slip& slip) const {
    if (slip.position->turn().value().actions().size() > 2)
        return storyOf(slip);
    return tr("%1 Your choice cost %2.")
        .arg(toText(coach().situation(*slip.position)).simplified(),
             toText(countText(slip.scale(coach()), slip.cost)));
}

void ReviewView::showSeat() {
    const SeatReview& review = m_reviews[seat()];
    const std::span<const Slip> slips = slipsToRetry();
    m_chart->setFigure(valueChart(review, coach().scale(), m_match, seat(), slips.size()));
    const bool wastedPoints = std::ranges::any_of(review.playedToWin, &Slip::wasDecided);
    m_slipsHeading->setText(!slips.empty()          ? tr("Choices to try again")
                            : !review.slips.empty() ? tr("No mistake cost more than a trifle.")
                            : wastedPoints          ? tr("No choice hurt the chance of winning.")
                                                    : tr("Not one choice could have been better."));
    for (std::size_t index = 0; index < slipsShown; ++index) {
        m_slips[index]->setText(index < slips.size() ? teaserOf(slips[index]) : QString());
        m_slips[index]->parentWidget()->setVisible(index < slips.size());
    }
    QStringList notes;
    if (!review.playedToWin.empty()) {
        const Slip& choice = review.playedToWin.front();
        notes << (choice.wasDecided ? tr("%1 That gave up %2, but the game was already decided.")
                                    : tr("%1 That gave up %2, but it was played to win."))
                     .arg(toText(coach().recount(*choice.position, choice.action)),
                          toText(amountText(coach(), choice.cost)));
    }
    if (m_match.seats[seat()].helped)
        notes << toText(message("Coach", "The coach helped in this game."));
    m_footnote->setText(notes.join(' '));
    m_footnote->setVisible(!notes.isEmpty());
}

void ReviewView::retry(std::size_t first) {
    std::vector<PuzzlePage::Puzzle> puzzles;
    for (const Slip& slip : slipsToRetry())
        puzzles.push_back({matchUpTo(gameType(m_match.game), m_match, slip.movesBefore),
                           tr("In the game:") + '\n' + storyOf(slip)});
    auto* page = new PuzzlePage(m_coach.value(), std::move(puzzles), first, this);
    if (!page->hasTable()) {
        page->deleteLater();
        new RetryDialog(coach(), slipsToRetry()[first], this);
        return;
    }
    emit puzzlesMade(page);
    if (page->isWindow()) {
        page->setWindowModality(Qt::WindowModal);
        page->resize(zoomed({1000, 560}));
    }
    page->show();
    page->setFocus();
}

PdfReport ReviewView::report() const {
    const GameType& type = gameType(m_match.game);
    PdfReport page{tr("Luck or skill?"), {toText(type.summarise(m_match)), m_sentence->text()}};
    page.scope = QLocale().toString(QDateTime::fromSecsSinceEpoch(m_match.finishedAt).date());
    page.insets << PdfReport::Inset{m_seats->figure(), m_seats->lines()};
    if (const auto sheetOf = uiOf(m_match.game).history.sheetOf)
        page.insets << PdfReport::Inset{sheetOf(m_match), 24};
    QStringList choices{tr("%1: %2").arg(m_seat->currentText(), m_slipsHeading->text())};
    for (const Slip& slip : slipsToRetry())
        choices << QString("%1. %2").arg(QString::number(choices.size()), storyOf(slip));
    page.insets << PdfReport::Inset{m_chart->figure(), 12, choices << m_footnote->text()};
    page.table = {{tr("Move by move")}};
    for (const Message& line : rulesOf(type).describe(m_match))
        page.table << QStringList(toText(line));
    return page;
}

} // namespace parlour
