#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFutureWatcher>
#include <QSemaphore>
#include <QtConcurrentRun>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

namespace mw {

/// Runs one job at a time in the background. A request made meanwhile waits, and replaces any other that
/// waits, so a slider never builds a queue. A job may outlive this object, so it must own what it uses.
template <typename T>
class LatestJob {
public:
    using Cancelled = std::shared_ptr<const std::atomic<bool>>;
    using Work = std::function<T(const Cancelled&)>;

    /// `deliver` is called on this thread, unless the job was cancelled.
    explicit LatestJob(std::function<void(const T&)> deliver)
    {
        QObject::connect(
            &m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this, deliver = std::move(deliver)] {
                const auto result = *m_cancelled ? std::nullopt : std::optional(m_watcher.result());
                m_running = false;
                if (m_waiting)
                    start(std::exchange(m_waiting, nullptr));
                if (result)
                    deliver(*result);
            });
    }

    ~LatestJob() { cancel(); }

    void request(Work work)
    {
        if (m_running)
            m_waiting = std::move(work);
        else
            start(std::move(work));
    }

    void cancel()
    {
        m_waiting = nullptr;
        *m_cancelled = true;
    }

    /// Whether a result is still to come.
    bool isBusy() const { return m_waiting || (m_running && !*m_cancelled); }

    /// Delivers now if the job ends before `deadline`. It does not wait for one that is already out of date.
    void deliverBy(const QDeadlineTimer& deadline)
    {
        if (!isBusy() || m_waiting || !m_ended->tryAcquire(1, int(deadline.remainingTime())))
            return;
        m_watcher.waitForFinished();
        QCoreApplication::sendPostedEvents(&m_watcher);
    }

private:
    void start(Work work)
    {
        m_running = true;
        m_cancelled = std::make_shared<std::atomic<bool>>(false);
        m_ended = std::make_shared<QSemaphore>();
        m_watcher.setFuture(
            QtConcurrent::run([work = std::move(work), cancelled = m_cancelled, ended = m_ended] {
                const QSemaphoreReleaser atTheEnd(*ended);
                return work(cancelled);
            }));
    }

    QFutureWatcher<T> m_watcher;
    std::shared_ptr<std::atomic<bool>> m_cancelled = std::make_shared<std::atomic<bool>>(false);
    std::shared_ptr<QSemaphore> m_ended;
    Work m_waiting;
    bool m_running = false;
};

} // namespace mw
