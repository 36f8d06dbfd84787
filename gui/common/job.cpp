#include "gui/common/job.h"

#include "core/text/error.h"
#include "gui/common/translation.h"

#include <QDeadlineTimer>
#include <QDebug>

namespace parlour {

Job::Job(QObject* parent) : QObject(parent) {
    m_thread.setMaxThreadCount(1);
}

Job::~Job() {
    cancel();
    m_thread.waitForDone();
}

void Job::discard() {
    cancel();
    ++m_generation;
    if (std::exchange(m_running, false))
        emit ended();
}

void Job::run(std::function<Sequel(const Progress&)> work) {
    discard();
    m_stop = {};
    m_running = true;
    m_thread.start([this, work = std::move(work), stop = m_stop.get_token(), generation = m_generation] {
        QDeadlineTimer quiet(200);
        const Progress progress{stop, [&](double fraction) {
                                    if (!quiet.hasExpired())
                                        return;
                                    quiet.setRemainingTime(50);
                                    post(generation, [this, fraction] { emit progressed(fraction); });
                                }};
        const auto fail = [this](const QString& reason) -> Sequel {
            qWarning().noquote() << reason;
            return [this, reason] { emit failed(reason); };
        };
        Sequel sequel;
        try {
            progress.checkStop();
            sequel = work(progress);
        } catch (const Cancelled&) {
            sequel = [this] { emit cancelled(); };
        } catch (const StorageError& error) {
            const bool gaveUp = stop.stop_requested() && error.cause() == StorageError::Cause::Busy;
            sequel = gaveUp ? Sequel([this] { emit cancelled(); }) : fail(toText(error.reason()));
        } catch (const Error& error) {
            sequel = fail(toText(error.reason()));
        } catch (const std::exception& error) {
            sequel = fail(tr("Something unexpected went wrong: %1").arg(toText(error.what())));
        }
        post(generation, [this, sequel] {
            m_running = false;
            emit ended();
            sequel();
        });
    });
}

void Job::post(int generation, Sequel action) {
    const auto deliver = [this, generation, action = std::move(action)] {
        if (generation == m_generation)
            action();
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

} // namespace parlour
