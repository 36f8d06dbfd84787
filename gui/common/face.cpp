#include "gui/common/face.h"

#include "core/players/computer.h"
#include "gui/common/painted_icon.h"
#include "gui/common/translation.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace parlour {

QString startOf(const QString& text, int characters) {
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    while (characters-- > 0 && finder.position() < text.size())
        finder.toNextBoundary();
    return text.left(finder.position());
}

Face::Face(std::string_view playerId, Name name) : m_name(std::move(name)) {
    constexpr std::array<QRgb, 10> colours{0x2F6295, 0xC23B4E, 0x2E7D32, 0x9A5B00, 0x6A4C93,
                                           0x00778A, 0xA8327F, 0x5E6B12, 0xB5441B, 0x3F4BB0};
    if (m_name.isStarter())
        m_colour = colours[m_name == Name::starters()[0] ? 0 : 1];
    else if (!m_name.isErased() && !skillOf(playerId))
        m_colour = colours[qChecksum(QByteArrayView(playerId.data(), std::ssize(playerId))) % colours.size()];
}

QString Face::monogram() const {
    if (m_name.isErased() || m_name.isStarter())
        return m_name.isErased() ? "?" : m_name == Name::starters()[0] ? "1" : "2";
    const QStringList words =
        toText(m_name.display().render(installedLanguage())).split(' ', Qt::SkipEmptyParts);
    return words.size() > 1 ? startOf(words.front(), 1) + startOf(words.back(), 1)
                            : startOf(words.value(0), 2);
}

void Face::paint(QPainter& painter, const QRectF& box) const {
    const double side = std::min(box.width(), box.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, side / 22));
    painter.setBrush(m_colour);
    painter.drawEllipse(box.center(), side * 0.47, side * 0.47);
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(side * 0.42), 1));
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, monogram());
    painter.restore();
}

QIcon Face::icon() const {
    return paintedIcon(std::bind_front(&Face::paint, *this));
}

} // namespace parlour
