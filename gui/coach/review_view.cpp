#include "gui/coach/review_view.h"

#include "core/games/rules.h"
#include "gui/coach/retry_dialog.h"
#include "gui/coach/value_chart.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/files/exporter.h"
#include "gui/files/pdf_report.h"

#include <QComboBox>
#include <QDateTime>
#include <QPainter>

#include <cmath>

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

QString withSign(long number) {
    return (number > 0 ? "+" : number < 0 ? "−" : "") + QString::number(std::abs(number));
}

} // namespace

ReviewView::ReviewView(Exporter& exporter)
    : m_seat(new QComboBox), m_sentence(new Label), m_chart(new Chart),
      m_slipsHeading(Label::heading({}, 1.05)) {
    m_seat->setAccessibleName(tr("Whose game"));
    m_seat->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto save = [this, &exporter] {
        exporter.save(
            tr("Save the game report"), tr("game report") + ".pdf",
            [page = report()](const QString& path, const Progress&) { saveBytes(path, page.render()); });
    };
    QBoxLayout* figures = row({});
    for (auto& tile : m_tiles) {
        tile = {Label::centred({}, 1.5, true), Label::centred({}, 0.85)};
        tile.second->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        QBoxLayout* lines = column({tile.first, {tile.second, 1}});
        lines->setSpacing(0);
        auto* card = new Card(lines);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        figures->addWidget(card, 1);
    }
    QBoxLayout* all = column({row({Label::heading(tr("Luck or skill?"), 1.45),
                                   {m_seat, 1},
                                   button(tr("Save as PDF…"), this, save)}),
                              m_sentence,
                              figures,
                              {m_chart, 1},
                              m_slipsHeading});
    for (std::size_t index = 0; index < slipsShown; ++index) {
        QPushButton* retry = button(tr("Try again"), this, [this, index] {
            new RetryDialog(*m_coach, m_reviews[seat()].slips.at(index), this);
        });
        retry->setAccessibleDescription(tr("Choice %1").arg(index + 1));
        m_slips[index] = new Label;
        all->addWidget(
            new Card(row({Label::heading(QString::number(index + 1), 1.2), {m_slips[index], 1}, retry})));
    }
    all->setContentsMargins({});
    all->setSpacing(5);
    setLayout(all);
    connect(m_seat, &QComboBox::currentIndexChanged, this, &ReviewView::showSeat);
}

void ReviewView::showMatch(const Match& match, std::shared_ptr<const Coach> coach) {
    if (match == m_match)
        return;
    m_match = match;
    m_coach = std::move(coach);
    m_reviews = reviewMatch(gameType(match.game), *m_coach, match);
    const QSignalBlocker quiet(m_seat);
    m_seat->clear();
    for (std::size_t index = 0; index < match.seats.size(); ++index)
        m_seat->addItem(toText(match.nameOf(index)));
    m_seat->setCurrentIndex(static_cast<int>(firstPerson(match)));
    showSeat();
}

std::size_t ReviewView::seat() const {
    return static_cast<std::size_t>(m_seat->currentIndex());
}

std::array<ReviewView::Tile, 4> ReviewView::tiles() const {
    const SeatReview& review = m_reviews[seat()];
    const Coach::Scale scale = m_coach->scale();
    const auto whole = [&](double value) { return std::lround(value * scale.factor); };
    // The luck takes up the rounding, so that a child who adds the four gets the end.
    const long luck =
        whole(review.end) - whole(review.start) + whole(review.ownCost) - whole(review.otherCost);
    const auto choicesOf = [this](std::size_t index) {
        return tr("%1’s choices").arg(m_seat->itemText(static_cast<int>(index)));
    };
    // Unless the seats share out a chance, the others' choices count for nothing.
    const Tile others{withSign(whole(review.otherCost)),
                      m_reviews.size() == 2 ? choicesOf(1 - seat()) : tr("others’ choices")};
    return {{{(scale.isChance ? tr("%1%") : "%1").arg(whole(review.start)), tr("at the start")},
             {withSign(luck), tr("from the dice")},
             {withSign(-whole(review.ownCost)), choicesOf(seat())},
             scale.isChance ? others : Tile{QString::number(whole(review.end)), tr("at the end")}}};
}

QString ReviewView::textOf(const Slip& slip) const {
    return tr("%1 It cost %2.")
        .arg(toText(m_coach->recount(*slip.position, slip.action)), toText(amountText(*m_coach, slip.cost)));
}

void ReviewView::showSeat() {
    const SeatReview& review = m_reviews[seat()];
    m_sentence->setText(toText(summariseReview(*m_coach, m_match, m_reviews, seat())) +
                        (m_match.seats[seat()].helped
                             ? ' ' + toText(message("Coach", "The coach helped in this game."))
                             : QString()));
    auto labels = m_tiles.begin();
    for (const Tile& tile : tiles()) {
        labels->first->setText(tile.figure);
        labels++->second->setText(tile.caption);
    }
    m_chart->setFigure(valueChart(review, m_coach->scale(), m_match, seat(), slipsShown));
    m_slipsHeading->setText(review.slips.empty() ? tr("Not one choice could have been better.")
                                                 : tr("Choices to try again"));
    for (std::size_t index = 0; index < slipsShown; ++index) {
        m_slips[index]->setText(index < review.slips.size() ? textOf(review.slips[index]) : QString());
        m_slips[index]->parentWidget()->setVisible(index < review.slips.size());
    }
}

PdfReport ReviewView::report() const {
    const GameType& type = gameType(m_match.game);
    PdfReport page{
        tr("Luck or skill?"), {toText(type.summarise(m_match)), m_sentence->text()}, m_chart->figure()};
    page.scope = QLocale().toString(QDateTime::fromSecsSinceEpoch(m_match.finishedAt).date());
    QStringList figures;
    for (const Tile& tile : tiles())
        figures << tile.figure + ' ' + tile.caption;
    page.paragraphs << figures.join(" · ");
    const std::vector<Slip>& slips = m_reviews[seat()].slips;
    for (std::size_t index = 0; index < std::min(slips.size(), slipsShown); ++index)
        page.paragraphs << QString("%1. %2").arg(QString::number(index + 1), textOf(slips[index]));
    page.table = {{tr("Move by move")}};
    for (const Message& line : rulesOf(type).describe(m_match))
        page.table << QStringList(toText(line));
    return page;
}

} // namespace parlour
