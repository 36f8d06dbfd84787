#include "gui/common/job.h"

#include "core/text/error.h"
#include "gui/common/log_text.h"
#include "gui/common/translation.h"

#include <QDeadlineTimer>
#include <QPointer>

namespace parlour {
namespace {

QString logAndWord(const std::exception& error) {
    qWarning("%s", logTextOf(error).c_str());
    const auto* ours = dynamic_cast<const Error*>(&error);
    return ours ? toText(ours->reason())
                : Job::tr("Something unexpected went wrong: %1").arg(toText(error.what()));
}

/// Runs an @p action of which nothing may reach Qt's event loop, since that would end the program.
std::optional<QString> failureOf(const std::function<void()>& action) {
    try {
        action();
        return std::nullopt;
    } catch (const std::exception& error) {
        return logAndWord(error);
    }
}

} // namespace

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
        const auto fail = [this](const std::exception& error) -> Sequel {
            return [this, reason = logAndWord(error)] { emit failed(reason); };
        };
        Sequel sequel;
        try {
            progress.checkStop();
            sequel = work(progress);
        } catch (const Cancelled&) {
            sequel = [this] { emit cancelled(); };
        } catch (const StorageError& error) {
            const bool gaveUp = stop.stop_requested() && error.cause() == StorageError::Cause::Busy;
            sequel = gaveUp ? Sequel([this] { emit cancelled(); }) : fail(error);
        } catch (const std::exception& error) {
            sequel = fail(error);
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
        if (generation != m_generation)
            return;
        const QPointer<Job> self(this); // the action may delete it
        if (const std::optional<QString> reason = failureOf(action); reason && self)
            failureOf([&] { emit failed(*reason); });
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

} // namespace parlour
