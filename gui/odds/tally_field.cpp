#include "gui/odds/tally_field.h"

#include "gui/common/translation.h"
#include "gui/controls/label.h"
#include "gui/controls/layouts.h"
#include "gui/odds/odds_model.h"

#include <QLineEdit>
#include <QSettings>

namespace parlour {

TallyField::TallyField() : m_field(new QLineEdit) {
    m_field->setPlaceholderText(tr("A count for each bar, such as 4 7 5…"));
    setLayout(row({labelFor(m_field, tr("Tallies")), {m_field, 1}}));
    layout()->setContentsMargins({});
    connect(m_field, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_texts[m_experiment] = text;
        if (text.isEmpty())
            m_texts.remove(m_experiment);
        if (m_settings)
            m_settings->setValue(m_key, m_texts);
        emit edited();
    });
}

void TallyField::keepIn(QSettings& settings, const QString& key) {
    m_settings = &settings;
    m_key = key;
    m_texts = settings.value(key).toMap();
}

void TallyField::follow(const std::string& experiment) {
    const QSignalBlocker quiet(m_field);
    m_experiment = toText(experiment);
    m_field->setText(m_texts.value(m_experiment).toString());
}

bool TallyField::hasNewsFor(const OddsAnswer& answer) const {
    return toText(answer.experiment.key()) == m_experiment && m_lastRead != m_experiment + m_field->text();
}

Tally TallyField::read(const OddsAnswer& answer) {
    m_lastRead = m_experiment + m_field->text();
    return parseTallies(m_field->text().toStdString(),
                        answer.odds ? answer.odds->totals : std::vector<std::int64_t>());
}

} // namespace parlour
