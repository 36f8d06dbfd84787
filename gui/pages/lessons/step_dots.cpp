#include "gui/pages/lessons/step_dots.h"

#include "gui/common/colours.h"
#include "gui/common/painting.h"
#include "gui/controls/layouts.h"
#include "gui/questions/badges.h"

namespace parlour {

class StepDots::Dot final : public QPushButton {
public:
    [[nodiscard]] QSize sizeHint() const override { return QSize(1, 1) * (fontMetrics().height() * 1.8); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {10, sizeHint().height()}; }

    Step step;
    bool isPresent = false;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor ink = palette().color(QPalette::WindowText);
        const double side = std::min(width(), height());
        QRectF box(0, 0, side * 0.74, side * 0.74);
        box.moveCenter(QRectF(rect()).center());
        painter.setPen(isPresent ? QPen(Qt::NoPen) : QPen(ink, 0.8));
        painter.setBrush(isPresent ? QBrush(colours::gold) : QBrush());
        const double radius = side * (isPresent ? 0.49 : 0.34);
        painter.drawEllipse(box.center(), radius, radius);
        if (step.grade == quiz::Grade::None)
            paintFitted(painter, box, step.sign, side * 0.42, isPresent ? colours::ink : ink, Qt::AlignCenter,
                        isPresent);
        else
            paintBadge(painter, box, step.grade, ink);
    }
};

StepDots::StepDots(std::size_t many) {
    setLayout(row({}));
    layout()->setContentsMargins({});
    layout()->setSpacing(0);
    for (std::size_t step = 0; step < many; ++step) {
        Dot* dot = m_dots.emplace_back(new Dot);
        dot->setAutoDefault(true);
        dot->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        layout()->addWidget(dot);
        connect(dot, &QPushButton::clicked, this, [this, step] { emit chosen(step); });
    }
}

void StepDots::showSteps(const std::vector<Step>& steps, std::size_t present) {
    for (std::size_t at = 0; at < m_dots.size(); ++at) {
        Dot& dot = *m_dots[at];
        dot.step = steps.at(at);
        dot.isPresent = at == present;
        dot.setAccessibleName(dot.step.name);
        dot.setToolTip(dot.step.name);
        dot.setAccessibleDescription(dot.step.grade == quiz::Grade::None ? QString()
                                                                         : nameOfGrade(dot.step.grade));
        dot.setEnabled(dot.step.isReachable);
        dot.update();
    }
}

} // namespace parlour
