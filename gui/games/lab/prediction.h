#pragma once

#include "core/lab/trial.h"

#include <QCoreApplication>
#include <QVariant>

class QDialog;
class QWidget;

namespace parlour {

struct OddsAnswer;

/// A pupil's guess at how often something will happen.
struct Prediction {
    Q_DECLARE_TR_FUNCTIONS(parlour::Prediction)

public:
    QString event;           ///< Its name in English.
    int inHundred = 0;       ///< How often.
    bool isCompared = false; ///< Until it is, the exact odds are hidden.

    /// Nothing if @p stored holds none.
    static std::optional<Prediction> from(const QVariant& stored);
    /// For the settings.
    [[nodiscard]] QVariant stored() const;
    /// Opens a form that asks for one, and gives it. Without an @p answer, it offers only results.
    /// Throws an Error if those are too many.
    static QDialog* ask(const lab::Recorder& recorder, const OddsAnswer* answer, QWidget* parent,
                        const std::function<void(const Prediction&)>& made);
    /// The guess and, once it is compared, what the @p answer has to say of it.
    [[nodiscard]] QString describe(const lab::Recorder& recorder, const OddsAnswer* answer) const;
};

} // namespace parlour
