#pragma once

#include "core/games/match.h"
#include "gui/common/job.h"

#include <QDialog>

namespace parlour {

class Exporter;

/// The review of a match from the history.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at once, and deletes itself when it closes. The game of @p match must have a coach.
    ReviewDialog(const Match& match, Exporter& exporter, QWidget* parent);

private:
    Job m_solving;
};

} // namespace parlour
