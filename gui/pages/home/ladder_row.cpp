#include "gui/pages/home/ladder_row.h"

#include "core/games/ladder.h"
#include "gui/common/face_art.h"
#include "gui/common/painting.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/questions/badges.h"

namespace parlour {

class LadderRow::Rung final : public QPushButton {
public:
    explicit Rung(Skill computer) : skill(computer) {
        setAutoDefault(true);
        setCursor(Qt::PointingHandCursor);
    }

    [[nodiscard]] QSize sizeHint() const override { return QSize(1, 1) * (fontMetrics().height() * 2.4); }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

    Skill skill;
    bool isBeaten = false;
    bool isNext = false;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRectF area = rect();
        const double inset = area.height() * 0.14;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (isNext)
            paintTray(painter, area, true);
        painter.setOpacity(isBeaten || isNext ? 1 : 0.55);
        paintRobot(painter, area.adjusted(inset, inset, -inset, -inset), skill);
        if (isBeaten)
            paintBadge(painter, {area.center() + QPointF(inset, inset) / 2, area.bottomRight()},
                       quiz::Grade::Right, {});
    }
};

LadderRow::LadderRow(const GameType& type) : m_type(type) {
    setLayout(row({}));
    layout()->setContentsMargins({});
    layout()->setSpacing(2);
    for (const ComputerPlayer& computer : type.computers) {
        Rung* rung = m_rungs.emplace_back(new Rung(computer.skill));
        rung->setAccessibleName(
            tr("Challenge %1 at %2").arg(toText(computerName(computer.skill).display()), toText(type.title)));
        rung->setToolTip(rung->accessibleName());
        connect(rung, &QPushButton::clicked, this, [this, rung] { emit challenged(rung->skill); });
        layout()->addWidget(rung);
    }
}

void LadderRow::showBeaten(const std::set<Skill>& beaten) {
    for (Rung* rung : m_rungs) {
        rung->isBeaten = beaten.contains(rung->skill);
        rung->isNext = rung->skill == nextOnLadder(m_type, beaten);
        rung->setAccessibleDescription(rung->isBeaten ? tr("Beaten")
                                       : rung->isNext ? tr("Next to beat")
                                                      : QString());
    }
    update();
}

} // namespace parlour
