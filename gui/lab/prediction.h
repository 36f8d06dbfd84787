#pragma once

#include "core/lab/trial.h"

#include <QCoreApplication>
#include <QVariant>

class QDialog;
class QWidget;

namespace parlour {

struct Comparison;

/// A pupil's guess at how often a result will come up.
struct Prediction {
    Q_DECLARE_TR_FUNCTIONS(parlour::Prediction)

public:
    std::int64_t result = 0; ///< Which.
    int inHundred = 0;       ///< How often.
    bool isCompared = false; ///< Until it is, the exact odds are hidden.

    /// Nothing if @p stored holds none.
    static std::optional<Prediction> from(const QVariant& stored);
    /// For the settings.
    [[nodiscard]] QVariant stored() const;
    /// Opens a form that asks for one, and gives it. Throws an Error if there are too many results to choose
    /// among.
    static QDialog* ask(const lab::Recorder& recorder, QWidget* parent,
                        const std::function<void(const Prediction&)>& made);
    /// The guess and, once it is compared, what the @p comparison has to say of it.
    [[nodiscard]] QString describe(const lab::Recorder& recorder, const Comparison* comparison) const;
};

} // namespace parlour
