#pragma once

#include "core/odds/tally.h"

#include <QVariantMap>
#include <QWidget>

class QLineEdit;
class QSettings;

namespace parlour {

struct OddsAnswer;

/// The field for counts from real dice. It keeps what was typed for each experiment.
class TallyField : public QWidget {
    Q_OBJECT

public:
    TallyField();

    /// Keeps the texts under that @p key of the @p settings too, which must outlive the field.
    void keepIn(QSettings& settings, const QString& key);
    /// Shows what was typed for the @p experiment with that key.
    void follow(const std::string& experiment);
    /// Whether read() has yet to be given the present text, and @p answer has the totals for it.
    [[nodiscard]] bool hasNewsFor(const OddsAnswer& answer) const;
    /// The counts, for the totals of @p answer. Throws an Error for a mistake.
    Tally read(const OddsAnswer& answer);

signals:
    /// The user has changed the text.
    void edited();

private:
    QLineEdit* m_field;
    QSettings* m_settings = nullptr;
    QString m_key;
    QString m_experiment;
    QVariantMap m_texts; // by experiment
    QString m_lastRead;  // the experiment and the text
};

} // namespace parlour
