#include "gui/common/face.h"

#include "gui/common/face_art.h"
#include "gui/common/painted_icon.h"
#include "gui/common/painting.h"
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

Face::Face(std::string_view playerId, Name name, Portrait portrait)
    : m_name(std::move(name)), m_skill(skillOf(playerId)),
      m_picture(portrait.picture <= std::ssize(facePictures()) ? portrait.picture : 0) {
    const std::span<const FaceColour> colours = faceColours();
    if (portrait.colour > 0 && portrait.colour <= std::ssize(colours))
        m_colour = colours[portrait.colour - 1].colour;
    else if (m_name.isStarter())
        m_colour = colours[m_name == Name::starters()[0] ? 0 : 1].colour;
    else if (!m_name.isErased() && !m_skill)
        m_colour =
            colours[qChecksum(QByteArrayView(playerId.data(), std::ssize(playerId))) % colours.size()].colour;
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
    if (m_skill) {
        paintRobot(painter, box, *m_skill);
        return painter.restore();
    }
    painter.setPen(QPen(Qt::white, side / 22));
    painter.setBrush(m_colour);
    painter.drawEllipse(box.center(), side * 0.47, side * 0.47);
    if (m_picture > 0) {
        const ArtSpace space(painter, box);
        painter.setBrush(Qt::white);
        facePictures()[m_picture - 1].paint(painter, m_colour);
    } else {
        QFont font = painter.font();
        font.setPixelSize(std::max(qRound(side * 0.42), 1));
        font.setBold(true);
        painter.setFont(font);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, monogram());
    }
    painter.restore();
}

QIcon Face::icon() const {
    return paintedIcon(std::bind_front(&Face::paint, *this));
}

} // namespace parlour
