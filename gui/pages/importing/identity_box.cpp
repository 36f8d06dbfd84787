#include "gui/pages/importing/identity_box.h"

#include "gui/common/rows_model.h"
#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"

#include <QComboBox>

namespace parlour {

IdentityBox::IdentityBox(const std::vector<Player>& roster)
    : m_ids(1), m_list(new QComboBox),
      m_suggestion(button(tr("Take the suggestion"), this, [this] { emit chosen(m_nearId); })) {
    for (const Player& player : roster) {
        m_rows[player.getId()] = static_cast<int>(m_ids.size());
        m_ids.push_back(player.getId());
    }
    auto* model = new RowsModel({QString()}, this);
    model->setRows(static_cast<int>(m_ids.size()), [roster](int index) -> QStringList {
        if (index == 0)
            return {tr("A new player")};
        const QString name = toText(roster[index - 1].getName().display());
        const QString className = toText(roster[index - 1].getClassName());
        return {className.isEmpty() ? name : tr("%1 (%2)").arg(name, className)};
    });
    suitLongList(m_list);
    m_list->setModel(model);
    setLayout(row({labelFor(m_list, tr("Who is this?")), {m_list, 1}, m_suggestion}));
    layout()->setContentsMargins({});
    connect(m_list, &QComboBox::activated, this, [this](int index) { emit chosen(m_ids.at(index)); });
    showIdentity({}, {});
}

void IdentityBox::showIdentity(const std::string& knownId, const std::string& nearId) {
    m_nearId = nearId;
    m_list->setCurrentIndex(m_rows.contains(knownId) ? m_rows.at(knownId) : 0);
    if (m_suggestion->hasFocus())
        m_list->setFocus();
    m_suggestion->setVisible(!nearId.empty());
}

QString IdentityBox::labelOf(const std::string& id) const {
    return m_rows.contains(id) ? m_list->itemText(m_rows.at(id)) : QString();
}

} // namespace parlour
