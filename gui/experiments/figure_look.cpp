#include "gui/experiments/figure_look.h"

#include "gui/common/translation.h"

#include <QPainter>

namespace parlour {

QString FigureLook::textOf(std::size_t piece, const mpz_class& ways, const mpz_class& outOf) const {
    return hides(piece) ? "?" : toText(writer.write(ways, outOf));
}

void paintBlank(QPainter& painter, const QRectF& box, const ChartInks& inks) {
    painter.save();
    painter.setPen(QPen(inks.text, box.height() / 28));
    painter.setBrush(inks.paper);
    painter.drawRoundedRect(box, box.height() / 6, box.height() / 6);
    painter.restore();
}

} // namespace parlour
