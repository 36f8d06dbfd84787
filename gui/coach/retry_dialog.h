#pragma once

#include "core/coach/review.h"

#include <QDialog>

namespace parlour {

/// Puts one choice of a finished match again, and shows the answer only after a try. Nothing is stored.
class RetryDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself when it closes. The @p coach must last until then.
    RetryDialog(const Coach& coach, const Slip& slip, QWidget* parent);
};

} // namespace parlour
