#pragma once

#include "core/lab/design.h"
#include "core/odds/distribution.h"
#include "gui/common/job.h"

#include <QDialog>

namespace parlour {

class Chart;
class Label;
class Notice;

/// Takes a made-up row of flips, and shows where its longest run falls among those of real rows as long.
class RowDialog : public QDialog {
    Q_OBJECT

public:
    /// Whether @p design records the longest run of one device whose draws are put back.
    static bool suits(const lab::Design& design);

    /// Opens at once for such a @p design, and deletes itself when it closes.
    RowDialog(lab::Design design, QWidget* parent);

private:
    void read(const QString& text);
    void showOdds(const Distribution& odds, int draws, std::int64_t longest);

    lab::Design m_design;
    Notice* m_notice;
    Chart* m_chart;
    Label* m_verdict;
    Job m_counting;
};

} // namespace parlour
