#include "gui/pages/players/tag_finder.h"

#include "core/players/player_app.h"
#include "core/text/input.h"
#include "gui/common/roster.h"
#include "gui/common/translation.h"
#include "gui/controls/layouts.h"
#include "gui/controls/notice.h"
#include "gui/controls/text_view.h"

#include <QLineEdit>

namespace parlour {

TagFinder::TagFinder(const Roster& roster)
    : m_roster(roster), m_number(new QLineEdit), m_notice(new Notice),
      m_found(new TextView(tr("Players found"))) {
    m_number->setToolTip(tr(
        "Type a number to find the players whose tag holds both their last name and that number, as Bloggs50 does."));
    m_number->setMaximumWidth(fontMetrics().height() * 4);
    m_found->hide();
    setLayout(column({row({gap, labelFor(m_number, tr("Number in tag")), m_number,
                           button(tr("Find players"), this, &TagFinder::find)}),
                      m_notice, m_found}));
    layout()->setContentsMargins({});
    connect(m_number, &QLineEdit::returnPressed, this, &TagFinder::find);
    connect(&roster, &Roster::modelReset, m_found, &QWidget::hide);
}

void TagFinder::find() {
    m_found->clear();
    m_found->setFixedHeight(fontMetrics().height() * 4);
    m_notice->attempt([this] {
        const std::optional<std::int64_t> number = parseInteger(m_number->text().toStdString());
        if (!number)
            throw Error(message("Players", "The number in the tag must be a whole number, such as 50."));
        m_found->setPlainText(toText(PlayerApp::execute(m_roster.players(), *number)).trimmed());
        if (m_found->document()->isEmpty())
            m_notice->inform(tr("Nobody’s tag holds both their last name and that number."));
    });
    m_found->setVisible(!m_found->document()->isEmpty());
}

} // namespace parlour
