#include "gui/pages/lessons/welcome.h"

#include "gui/common/colours.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/controls/motion.h"
#include "gui/controls/table_button.h"
#include "gui/felt/piece.h"
#include "gui/felt/table.h"

#include <QCoreApplication>
#include <QPainter>

namespace parlour {
namespace {

/// The totals of two dice, stacked as a class would find them.
class Pyramid final : public Piece {
public:
    explicit Pyramid(const Motion& motion) : Piece(motion, 4, 10) {}

protected:
    void paint(QPainter& painter, const QRectF& area) const override {
        constexpr int faces = 6;
        const double side = std::min(area.height() / faces, area.width() / (2 * faces - 1));
        for (int total = 2; total <= 2 * faces; ++total) {
            const int offset = total - faces - 1;
            painter.setBrush(offset == 0 ? colours::gold : colours::ivory);
            for (int way = 1; way <= faces - std::abs(offset); ++way) {
                painter.drawEllipse(
                    QPointF(area.center().x() + offset * side, area.bottom() - (way - 0.5) * side),
                    side * 0.42, side * 0.42);
            }
        }
    }
};

} // namespace

QWidget* makeWelcome(const std::function<void()>& setLesson, const std::function<void()>& openLesson) {
    return makeWelcome(setLesson, openLesson, {});
}

QWidget* makeWelcome(const std::function<void()>& setLesson, const std::function<void()>& openLesson,
                     const std::function<void()>& offerUnit) {
    auto* table = new Table;
    auto* first = new TableButton(QCoreApplication::translate("parlour::LessonsTab", "New lesson…"),
                                  offerUnit ? TableButton::Kind::Plain : TableButton::Kind::Main, setLesson);
    QBoxLayout* teaching = row({gap, first, gap});
    if (offerUnit) {
        first = new TableButton(QCoreApplication::translate("parlour::LessonsTab", "Ready lessons…"),
                                TableButton::Kind::Main, offerUnit);
        teaching->insertWidget(1, first);
    }
    auto* second = new TableButton(QCoreApplication::translate("parlour::LessonsTab", "Open a lesson…"),
                                   TableButton::Kind::Plain, openLesson);
    table->setContent(column(
        {gap, new Pyramid(*new Motion(table)),
         Label::centred(
             QCoreApplication::translate("parlour::LessonsTab", "One question for the whole class"), 1.7,
             true),
         Label::centred(
             QCoreApplication::translate(
                 "parlour::LessonsTab",
                 "Hand a lesson out to a shared folder or a stick, watch the results and the answers come in, and then reveal the odds."),
             1),
         teaching, gap,
         Label::centred(
             QCoreApplication::translate("parlour::LessonsTab",
                                         "Are you a pupil? Open the file that your teacher has given you."),
             1),
         row({gap, second, gap}), gap}));
    table->setFocusProxy(first);
    return table;
}

} // namespace parlour
