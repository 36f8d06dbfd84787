#include "gui/pages/home/puzzle_progress.h"

#include "gui/common/face.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/pages/home/daily_puzzles.h"
#include "gui/questions/badges.h"

#include <algorithm>

namespace parlour {

PuzzleProgress::PuzzleProgress(const DailyPuzzles& puzzles) : m_puzzles(puzzles) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&puzzles, &DailyPuzzles::changed, this, &PuzzleProgress::describe);
    describe();
}

void PuzzleProgress::setNamed(bool isNamed) {
    m_isNamed = isNamed;
    describe();
}

QString PuzzleProgress::caption() const {
    return m_isNamed ? tr("%1, level %2")
                           .arg(toText(m_puzzles.player().getName().displayFirst()),
                                QString::number(m_puzzles.level()))
                     : tr("Level %1").arg(m_puzzles.level());
}

void PuzzleProgress::describe() {
    const std::vector<bool> results = m_puzzles.results();
    setAccessibleName(
        m_puzzles.player().getId().empty()
            ? QString()
            : caption() + ". " +
                  tr("Solved today: %1 of %2.").arg(std::ranges::count(results, true)).arg(results.size()));
    update();
}

void PuzzleProgress::paintEvent(QPaintEvent* /*event*/) {
    if (m_puzzles.player().getId().empty())
        return;
    constexpr std::size_t five = PuzzleRecord::inADay;
    const double side = height();
    const double step = side * 0.66;
    const QColor ink = palette().color(QPalette::WindowText);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_isNamed)
        Face(m_puzzles.player()).paint(painter, {0, 0, side, side});
    QRectF dot(width() - step * five, 0, step * 0.88, side);
    paintFitted(painter, {QPointF(m_isNamed ? side * 1.2 : 0, 0), dot.bottomLeft() - QPointF(4, 0)},
                caption(), fontInfo().pixelSize(), ink, Qt::AlignLeft);
    const std::vector<bool> results = m_puzzles.results();
    painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1));
    painter.setBrush(palette().base());
    for (std::size_t at = 0; at < five; ++at, dot.translate(step, 0)) {
        if (at < results.size())
            paintBadge(painter, dot, results[at] ? quiz::Grade::Right : quiz::Grade::Wrong, ink);
        else
            painter.drawEllipse(dot.center(), dot.width() * 0.46, dot.width() * 0.46);
    }
}

} // namespace parlour
