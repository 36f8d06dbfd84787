#include "gui/pages/home/puzzle_card.h"

#include "gui/common/face.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/table_button.h"
#include "gui/pages/home/daily_puzzles.h"
#include "gui/pages/home/puzzle_progress.h"
#include "gui/table/emblems.h"
#include "gui/table/game_ui.h"

#include <QComboBox>

namespace parlour {
namespace {

GameUi::Teaser teaserOf(const Puzzle& puzzle) {
    const auto* choice = std::get_if<ChoicePuzzle>(&puzzle);
    const std::string& game = choice ? choice->match.game : std::get<QuestionPuzzle>(puzzle).lesson.game;
    if (choice && uiOf(game).shelf.teaserOf)
        return uiOf(game).shelf.teaserOf(choice->match);
    return {{[emblem = emblemOf(toText(game))](QPainter& painter, const QRectF& box) {
                emblem.paint(&painter, box.toRect());
            }},
            choice ? message("Home", "What would you do?") : message("Home", "What are the chances?")};
}

} // namespace

class PuzzleCard::Pieces final : public QWidget {
public:
    [[nodiscard]] QSize sizeHint() const override { return QSize(12, 3) * fontMetrics().height(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return QSize(8, 2) * fontMetrics().height(); }

    std::vector<PiecePainter> pieces;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (auto piece = pieces.begin();
             const QRectF& box : packBoxes(static_cast<int>(pieces.size()), rect()))
            (*piece++)(painter, box);
    }
};

PuzzleCard::PuzzleCard(const DailyPuzzles& puzzles)
    : m_puzzles(puzzles), m_about(new Label(" ")), m_pieces(new Pieces),
      m_question(Label::centred(" ", 1, true)), m_players(new QComboBox),
      m_progress(new PuzzleProgress(puzzles)),
      m_open(new TableButton(tr("Next puzzle"), TableButton::Kind::Main, [this] { emit opened(); })) {
    m_players->setAccessibleName(tr("Whose puzzles"));
    m_players->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_players->setMinimumContentsLength(5);
    setTextScale(m_open, 1, true); // each further size of text slows the start
    m_open->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setLayout(column({Label::heading(tr("Today’s five"), 1.55), m_about, m_pieces, m_question,
                      row({m_players, {m_progress, 1}}), m_open}));
    layout()->setContentsMargins(14, 10, 14, 10);
    m_players->hide();
    m_open->setEnabled(false);
    setFocusProxy(m_open);
    connect(m_players, &QComboBox::activated, this, &PuzzleCard::picked);
    connect(&puzzles, &DailyPuzzles::changed, this, &PuzzleCard::showNext);
}

void PuzzleCard::offer(const Roster& roster, const std::vector<std::string>& ids) {
    const QVariant picked = m_players->currentData();
    m_players->clear();
    for (const std::string& id : ids) {
        if (const Player* player = roster.find(id))
            m_players->addItem(Face(*player).icon(), roster.shortName(id, ids), toText(id));
    }
    m_players->setCurrentIndex(std::max(m_players->findData(picked), 0));
    m_players->setVisible(ids.size() > 1);
    m_progress->setNamed(ids.size() < 2);
}

std::string PuzzleCard::pickedId() const {
    return m_players->currentData().toString().toStdString();
}

void PuzzleCard::showNext() {
    const bool hasPlayer = !m_puzzles.player().getId().empty();
    m_about->setText(!hasPlayer ? tr("Type a name to get some puzzles.")
                     : m_puzzles.results().size() < PuzzleRecord::inADay
                         ? tr("Puzzles, some from your own games")
                         : tr("Done for today! More if you like."));
    m_open->setEnabled(hasPlayer);
    if (hasPlayer && !m_puzzles.next()) // the last glimpse stays, or the card would flicker
        return;
    const GameUi::Teaser teaser = m_puzzles.next() ? teaserOf(*m_puzzles.next()) : GameUi::Teaser();
    m_pieces->pieces = teaser.pieces;
    m_pieces->update();
    m_question->setText(toText(teaser.question));
}

void PuzzleCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ChartInks::verdictPlaque);
    painter.drawRoundedRect(rect(), 14, 14);
}

} // namespace parlour
