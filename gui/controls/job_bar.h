#pragma once

#include <QWidget>

class QProgressBar;

namespace parlour {

class Job;

/// A progress bar with a Cancel button, which appears only once a job has proved to be long.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(const Job* job = nullptr);

    /// Shows this job's progress too, and cancels it on request.
    void watch(const Job* job);

signals:
    /// The button was pressed.
    void cancelRequested();

private:
    QProgressBar* m_bar;
};

} // namespace parlour
