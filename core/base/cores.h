#pragma once

#include <QList>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <exception>
#include <mutex>
#include <optional>
#include <vector>

namespace skinsmith {

/// Set by a thread that is one of several at like work, or that has to leave a core for the window.
inline bool& staysOnOneCore() {
    thread_local bool stays = false;
    return stays;
}

/// Calls `work` on each item, for a job of a few milliseconds in all. The caller works too, and only idle
/// threads help it. QtConcurrent's maps would wait for a thread, and so hang when one is inside another.
/// An exception, such as a lack of memory, reaches the caller from whichever thread it was thrown on.
template <typename Item, typename Work>
void forEachAcrossCores(const QList<Item>& items, const Work& work) {
    std::atomic<qsizetype> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto takeItems = [&] {
        try {
            for (qsizetype index = next++; index < items.size(); index = next++) {
                work(items[index]);
            }
        } catch (...) {
            next = items.size();
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    QSemaphore finished;
    const std::function<void()> help = [&] {
        takeItems();
        finished.release();
    };
    QThreadPool& pool = *QThreadPool::globalInstance();
    const qsizetype most =
        staysOnOneCore() ? 0 : std::min<qsizetype>(items.size(), pool.maxThreadCount()) - 1;
    int helpers = 0;
    while (helpers < most && pool.tryStart(help)) {
        ++helpers;
    }
    takeItems();
    finished.acquire(helpers);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

/// The same, keeping each result.
template <typename Item, typename Work>
auto mapAcrossCores(const QList<Item>& items, const Work& work) {
    using Value = std::invoke_result_t<Work, const Item&>;
    std::vector<std::optional<Value>> values(items.size());
    forEachAcrossCores(items,
                       [&](const Item& item) { values[&item - items.constData()].emplace(work(item)); });
    QList<Value> results;
    for (std::optional<Value>& value : values) {
        results.append(std::move(value.value()));
    }
    return results;
}

} // namespace skinsmith
