#include "gui/pages/players/player_page.h"

#include "core/puzzles/puzzle_record.h"
#include "core/statistics/markbook.h"
#include "core/statistics/player_summary.h"
#include "gui/charts/plot.h"
#include "gui/common/changes.h"
#include "gui/common/colours.h"
#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/table/emblems.h"

#include <QLocale>

#include <algorithm>

namespace parlour {
namespace {

/// The banner, and a tile for each game.
class PlayerCard {
    Q_DECLARE_TR_FUNCTIONS(parlour::PlayerCard)

public:
    PlayerCard(const Player& player, const PlayerSummary* summary, const PuzzleRecord& puzzles = {})
        : m_face(player), m_name(toText(player.getName().display())) {
        QStringList details{toText(player.getClassName()), toText(player.getGamerTag())};
        details.removeAll(QString());
        m_details = details.join(" · ");
        if (!summary)
            return;
        std::ranges::transform(summary->games, std::back_inserter(m_tiles), &tileOf);
        if (!puzzles.tries.empty())
            m_tiles.push_back({"puzzles", tr("Puzzles"), tr("Level %1").arg(puzzles.level()),
                               tr("Solved %L1 of %L2").arg(puzzles.solved()).arg(puzzles.tries.size())});
        m_form = summary->form;
        if (m_tiles.empty())
            m_advice = tr("No games yet. Their records will be here.");
    }

    [[nodiscard]] Figure figure() const {
        QStringList parts{m_name, m_details, m_advice};
        for (const Tile& tile : m_tiles)
            parts << tr("%1: %2").arg(tile.title, tile.headline + ", " + tile.detail);
        QStringList form;
        for (const Outcome outcome : m_form)
            form << toText(outcomeText(outcome));
        parts << (form.isEmpty() ? QString() : tr("%1: %2").arg(tr("Form"), form.join(", ")));
        parts.removeAll(QString());
        return {parts.join(". "), std::bind_front(&PlayerCard::paint, *this)};
    }

private:
    struct Tile {
        QString game;
        QString title;
        QString headline;
        QString detail;
    };

    static Tile tileOf(const PlayerSummary::InGame& game) {
        const QString played = game.type->isSingleGo
                                   ? tr("%Ln time(s)", nullptr, static_cast<int>(game.played))
                                   : tr("%Ln game(s)", nullptr, static_cast<int>(game.played));
        const QString won = tr("Won %L1 of %L2").arg(game.won).arg(game.contested);
        return {toText(game.type->id), toText(game.type->title),
                game.best > 0        ? tr("Best %L1").arg(game.best)
                : game.contested > 0 ? won
                                     : played,
                game.best > 0 && game.contested > 0 ? won
                : game.best > 0                     ? played
                                                    : QString()};
    }

    void paint(QPainter& painter, const QRectF& area, const ChartInks& inks) const {
        const double unit = area.height() / 13;
        const double gap = unit * 0.4;
        paintBanner(painter, {area.topLeft(), QSizeF(area.width(), unit * 4.6)}, unit);
        const QRectF below = area.adjusted(0, unit * 4.6 + gap, gap, gap);
        paintText(painter, below, m_advice, painter.fontInfo().pixelSize(), inks.text);
        const int gamesAcross = std::max(3, static_cast<int>(m_tiles.size() + 1) / 2);
        const QSizeF size(below.width() / gamesAcross, below.height() / 2);
        for (int at = 0; const Tile& tile : m_tiles) {
            const int down = at / gamesAcross;
            const QRectF box(below.topLeft() +
                                 QPointF(size.width() * (at++ % gamesAcross), size.height() * down),
                             size - QSizeF(gap, gap));
            painter.setPen(Qt::NoPen);
            painter.setBrush(inks.band);
            painter.drawRoundedRect(box, gap, gap);
            const double side = std::min(box.height() * 0.6, box.width() * 0.22);
            emblemOf(tile.game).paint(
                &painter, QRectF(box.left() + gap, box.center().y() - side / 2, side, side).toRect());
            const QRectF words(box.left() + side + 2 * gap, box.top() + gap / 2,
                               box.width() - side - 2.4 * gap, (box.height() - gap) / 3);
            const double text = std::min(unit * 0.75, words.width() / 11.5);
            paintText(painter, words, tile.title, text, inks.text, Qt::AlignLeft);
            paintText(painter, words.translated(0, words.height()), tile.headline, text * 1.25, inks.text,
                      Qt::AlignLeft, true);
            paintText(painter, words.translated(0, 2 * words.height()), tile.detail, text, inks.text,
                      Qt::AlignLeft);
        }
    }

    void paintBanner(QPainter& painter, const QRectF& banner, double unit) const {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours::feltCentre.darker(120));
        painter.drawRoundedRect(banner, unit * 0.7, unit * 0.7);
        m_face.paint(painter, {banner.left() + unit * 0.7, banner.top(), unit * 3.6, banner.height()});
        const double dot = std::min(unit * 1.2, banner.width() / 32);
        const QRectF form(banner.right() - unit - dot * static_cast<double>(m_form.size()),
                          banner.center().y(), dot, dot);
        const QRectF words(QPointF(banner.left() + unit * 5, banner.top() + unit * 0.7),
                           QPointF(form.left() - unit, banner.top() + unit * 2.7));
        paintText(painter, words.translated(0, m_details.isEmpty() ? unit * 0.6 : 0), m_name, unit * 1.5,
                  colours::chalk, Qt::AlignLeft, true);
        paintText(painter, words.translated(0, unit * 1.6), m_details, unit * 0.85, colours::softChalk,
                  Qt::AlignLeft);
        if (!m_form.empty())
            paintText(painter, {banner.left(), form.top() - unit * 1.4, banner.width() - unit, unit * 1.2},
                      tr("Form"), unit * 0.75, colours::softChalk, Qt::AlignRight);
        for (double left = 0; const Outcome outcome : m_form) {
            const QRectF disc = form.translated(std::exchange(left, left + dot), 0);
            painter.setBrush(outcome == Outcome::Win ? colours::gold : colours::feltEdge.darker(130));
            painter.drawEllipse(disc.adjusted(0.5, 0.5, -0.5, -0.5));
            paintText(painter, disc,
                      outcome == Outcome::Win   ? "✓"
                      : outcome == Outcome::Tie ? "="
                                                : "×",
                      dot * 0.7, outcome == Outcome::Win ? colours::ink : colours::softChalk, Qt::AlignCenter,
                      true);
        }
    }

    Face m_face;
    QString m_name;
    QString m_details;
    QString m_advice;
    std::vector<Tile> m_tiles;
    std::vector<Outcome> m_form;
};

Figure trendFigure(const std::shared_ptr<const PlayerSummary>& summary, const Face& face) {
    if (summary->costs.size() < 2)
        return adviceFigure(PlayerPage::tr(
            "After a few games of Pig or Five Dice, this shows whether their choices are improving."));
    const QString verdict =
        QStringList{PlayerPage::tr("Too few games to tell yet"), PlayerPage::tr("Getting better"),
                    PlayerPage::tr("No clear change"), PlayerPage::tr("Choices have cost more lately")}
            .at(static_cast<int>(summary->trend()));
    const QString title =
        PlayerPage::tr("What a choice cost in %1; lower is better").arg(toText(summary->coached->title));
    const auto paint = [=](QPainter& painter, const QRectF& area, const ChartInks& inks) {
        const double line = painter.fontMetrics().height();
        const double factor = summary->scale.factor;
        paintText(painter, {area.topLeft(), QSizeF(area.width(), line * 1.6)}, verdict, line, inks.text,
                  Qt::AlignLeft, true);
        Plot plot(painter, area.adjusted(0, line * 1.6, 0, 0), inks, PlayerPage::tr("The last games"),
                  {title, 0, std::max(std::ranges::max(summary->costs) * factor, 0.1) * 1.1,
                   [](double cost) { return QLocale().toString(cost); }},
                  {});
        QPolygonF points;
        for (const double cost : summary->costs)
            points << QPointF(plot.x((static_cast<double>(points.size()) + 0.5) /
                                     static_cast<double>(summary->costs.size())),
                              plot.y(cost * factor));
        plot.stroke(points, face.inkOn(inks.paper));
        painter.setBrush(face.inkOn(inks.paper));
        for (const QPointF& point : points)
            painter.drawEllipse(point, line / 6, line / 6);
    };
    return {verdict + ". " + title, paint};
}

/// The markbook of one pupil, in a few lines; empty if they have no marks.
QString describeMarks(const Markbook& book) {
    constexpr qsizetype mostNamed = 2;
    const Markbook::Row& own = book.rows.front();
    QStringList latest;
    for (std::size_t at = own.scores.size(); at-- > 0 && latest.size() < mostNamed;) {
        if (own.scores[at].outOf > 0)
            latest << QString("%1 %2/%3")
                          .arg(toText(book.lessons[at].question), QString::number(own.scores[at].right),
                               QString::number(own.scores[at].outOf));
    }
    QStringList troubles;
    for (auto each = own.troubles.begin(); each != own.troubles.end() && troubles.size() < mostNamed; ++each)
        troubles << QString("%1 (%2)").arg(toText(each->what), QString::number(each->times));
    if (latest.isEmpty())
        return {};
    return PlayerPage::tr("Lessons: %1 of %2 questions right. Lately: %3")
               .arg(QString::number(own.total.right), QString::number(own.total.outOf), latest.join(" · ")) +
           (troubles.isEmpty() ? QString()
                               : '\n' + PlayerPage::tr("Goes wrong most often: %1").arg(troubles.join(", ")));
}

} // namespace

PlayerPage::PlayerPage(std::string databasePath, const Changes& changes)
    : m_databasePath(std::move(databasePath)), m_card(new Chart), m_marks(new Label), m_trend(new Chart) {
    m_marks->setPlaque(ChartInks::verdictPlaque, {});
    m_marks->hide();
    setLayout(column({{m_card, 1}, m_marks, {m_trend, 1}}));
    layout()->setContentsMargins({});
    connect(&changes, &Changes::historyChanged, this, &PlayerPage::read);
    connect(&m_reading, &Job::failed, this,
            [this](const QString& reason) { m_trend->setFigure(adviceFigure(reason)); });
}

void PlayerPage::showPlayer(const Player& player) {
    m_player = player;
    m_card->setFigure(player.getId().empty() ? adviceFigure(tr("Select one player to see their page."))
                                             : PlayerCard(player, nullptr).figure());
    m_marks->hide();
    m_trend->setFigure({});
    read();
}

void PlayerPage::showEvent(QShowEvent* /*event*/) {
    read();
}

void PlayerPage::hideEvent(QHideEvent* /*event*/) {
    m_reading.discard();
}

void PlayerPage::read() {
    if (!isVisible() || m_player.getId().empty())
        return m_reading.discard();
    const auto work = [player = m_player](Database& database, const Progress& progress) {
        return std::tuple(
            std::make_shared<const PlayerSummary>(HistoryStore(database), player.getId(), progress),
            PuzzleRecord{PuzzleStore(database).triesOf(player.getId())},
            describeMarks(Markbook(database, {player}, progress)));
    };
    m_reading.startInStore(m_databasePath, work, [this](const auto& found) {
        const auto& [summary, puzzles, marks] = found;
        m_marks->setText(marks);
        m_marks->setVisible(!marks.isEmpty());
        m_card->setFigure(PlayerCard(m_player, summary.get(), puzzles).figure());
        m_trend->setFigure(trendFigure(summary, Face(m_player)));
    });
}

} // namespace parlour
