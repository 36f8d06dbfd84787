#pragma once

#include "gui/common/job.h"

#include <QWidget>

namespace parlour {

class Chart;
class CoachedTab;
class Label;

/// A map of the least pile on which it is best to hold, by both scores, with the place of the match on it.
class HoldMap : public QWidget {
    Q_OBJECT

public:
    /// Follows @p table, which must be Pig's. It does no work while hidden.
    explicit HoldMap(const CoachedTab& table);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showMatch();

    const CoachedTab& m_table;
    Chart* m_chart;
    Label* m_here;
    QImage m_map; // a pixel for each pair of scores
    Job m_mapping;
};

} // namespace parlour
