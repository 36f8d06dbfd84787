#include "gui/pages/history/sitting_text.h"

#include "gui/common/translation.h"
#include "gui/table/game_ui.h"

#include <QDateTime>
#include <QLocale>

namespace parlour {

QString localTimeText(std::int64_t time) {
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(time), QLocale::ShortFormat);
}

SittingText::SittingText(const Sitting& sitting, const Match& match)
    : m_sitting(sitting), m_type(storedGameType(match.game)), m_setup(match.setup),
      m_player(match.seats.front().name) {}

QString SittingText::player() const {
    return toText(m_player.display()) + " · " + toText(singleGoesText(m_type, m_sitting.count));
}

QString SittingText::outcomes() const {
    if (!uiOf(m_type.id).history.hasOutcomes)
        return {};
    return tr("%L1 won, %L2 lost, %L3 tied").arg(m_sitting.won).arg(m_sitting.lost).arg(m_sitting.tied);
}

QString SittingText::scores() const {
    if (uiOf(m_type.id).history.resultOf)
        return {};
    return m_sitting.lowest == m_sitting.highest
               ? QString::number(m_sitting.lowest)
               : tr("%1 to %2").arg(m_sitting.lowest).arg(m_sitting.highest);
}

QString SittingText::spoken(bool isOpen) const {
    return (isOpen ? tr("%1, %2, expanded") : tr("%1, %2, collapsed"))
        .arg(localTimeText(m_sitting.to), toText(singleGoesText(m_type, m_sitting.count)));
}

QString SittingText::summary() const {
    const QString from = localTimeText(m_sitting.from);
    const QString to = localTimeText(m_sitting.to);
    QStringList lines{toText(m_type.title) + " · " + toText(setupName(m_type.id, m_setup)),
                      from == to ? to : from + " – " + to, QString(), player()};
    const GameUi::History& own = uiOf(m_type.id).history;
    if (own.hasOutcomes)
        lines << outcomes();
    if (!own.resultOf)
        lines << tr("%1: %2").arg(toText(own.scoreHeading), scores());
    if (!own.resultOf && !m_type.carriesScore)
        lines << tr("Mean: %L1").arg(m_sitting.mean, 0, 'f', 2);
    return lines.join('\n');
}

} // namespace parlour
