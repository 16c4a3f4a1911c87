#include "model/core/Parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace diorama {

namespace {

struct Job {
    std::size_t count;
    const std::function<void(std::size_t)>& work;
    std::atomic<std::size_t> next = 0;
    std::exception_ptr exception{};
    int workerCount = 0; ///< pool threads that are running this job
};

/// Threads that sleep between jobs. Creating and joining a thread for each job would take a millisecond.
class ThreadPool {
public:
    ThreadPool()
    {
        constexpr unsigned maxThreadCount = 8;
        while (m_threads.size() + 1 < std::min(maxThreadCount, std::thread::hardware_concurrency()))
            m_threads.emplace_back([this](const std::stop_token& stop) { runWorker(stop); });
    }

    void run(Job& job)
    {
        std::unique_lock lock{m_mutex};
        m_pendingJobs.push_back(&job);
        m_changed.notify_all();
        runJobItems(job, lock);
        m_changed.wait(lock, [&] { return job.workerCount == 0; });
    }

private:
    void runWorker(const std::stop_token& stop)
    {
        std::unique_lock lock{m_mutex};
        while (m_changed.wait(lock, stop, [this] { return !m_pendingJobs.empty(); })) {
            Job& job = *m_pendingJobs.back();
            ++job.workerCount;
            runJobItems(job, lock);
            --job.workerCount;
            m_changed.notify_all();
        }
    }

    /// Releases `lock` and runs indices of `job` until all have been started.
    void runJobItems(Job& job, std::unique_lock<std::mutex>& lock)
    {
        lock.unlock();
        std::exception_ptr exception;
        try {
            for (std::size_t index = job.next++; index < job.count; index = job.next++)
                job.work(index);
        } catch (...) {
            job.next = job.count;
            exception = std::current_exception();
        }
        lock.lock();
        if (!job.exception) job.exception = std::move(exception);
        std::erase(m_pendingJobs, &job);
    }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<Job*> m_pendingJobs;
    std::vector<std::jthread> m_threads;
};

} // namespace

void runParallelFor(std::size_t count, const std::function<void(std::size_t)>& work)
{
    if (count == 0) return;
    if (count == 1) return work(0);
    static ThreadPool pool;
    Job job{count, work};
    pool.run(job);
    if (job.exception) std::rethrow_exception(job.exception);
}

} // namespace diorama
