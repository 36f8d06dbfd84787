#pragma once

#include "core/storage/database.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace parlour {

/// Runs one piece of long work at a time away from the window's thread. Work that needs the database
/// is given a connection of its own.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    /// Stops the work and waits for it.
    ~Job() override;

    /// Runs `work(progress)` in the background, then `done(result)` on this thread. Earlier work is
    /// stopped, and its result is dropped.
    template <class Work, class Done>
    void start(Work work, Done done) {
        run([work = std::move(work), done = std::move(done)](const Progress& progress) -> Sequel {
            if constexpr (std::is_void_v<decltype(work(progress))>) {
                work(progress);
                return done;
            } else {
                auto result = std::make_shared<decltype(work(progress))>(work(progress));
                return [done, result] { done(std::move(*result)); };
            }
        });
    }

    /// As start(), for `work(database, progress)` on the store at @p path.
    template <class Work, class Done>
    void startInStore(std::string path, Work work, Done done) {
        start(
            [path = std::move(path), work = std::move(work)](const Progress& progress) {
                Database database = openStore(path, progress);
                return work(database, progress);
            },
            std::move(done));
    }

    /// A job's own connection. It never creates a store, and stops even in a wait for a lock.
    static Database openStore(const std::string& path, const Progress& progress) {
        return Database(path, Database::Role::Existing, progress.stop);
    }

    /// Asks the work to stop. If it finishes all the same, its result is still delivered.
    void cancel() { m_stop.request_stop(); }
    /// Stops the work and drops its result.
    void discard();
    /// True from start() until the result, the failure or the cancellation has been delivered.
    [[nodiscard]] bool isRunning() const { return m_running; }

signals:
    /// Sent now and then, and only by work that lasts long enough to be noticed.
    void progressed(double fraction);
    /// The work threw, or what was to be done with its result did.
    void failed(const QString& reason);
    /// The work stopped because of cancel().
    void cancelled();
    /// The work is over, one way or another.
    void ended();

private:
    using Sequel = std::function<void()>;
    void run(std::function<Sequel(const Progress&)> work);
    void post(int generation, Sequel action);

    QThreadPool m_thread;
    std::stop_source m_stop;
    int m_generation = 0;
    bool m_running = false;
};

} // namespace parlour
