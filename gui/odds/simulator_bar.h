#pragma once

#include <QWidget>

namespace parlour {

class Notice;

/// The buttons and the field that add trials to a simulation.
class SimulatorBar : public QWidget {
    Q_OBJECT

public:
    /// A mistake in the field is shown in @p notice.
    explicit SimulatorBar(Notice& notice);

    /// While it is folded, it has only the buttons.
    void setUnfolded(bool unfolded) { m_anyNumber->setHidden(!unfolded); }

signals:
    /// The user wants that many more @p trials.
    void trialsRequested(std::int64_t trials);
    /// The user wants to start again.
    void resetRequested();

private:
    QWidget* m_anyNumber = nullptr;
};

} // namespace parlour
