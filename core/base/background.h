#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include "core/base/cores.h"

namespace skinsmith {

/// A thread for one job, which `owner` waits for when it is destroyed. Qt's global pool would not do:
/// gradients painted on it round differently, and the window's pixels would not be the command line's.
inline QThreadPool* threadOwnedBy(QObject* owner) {
    return new QThreadPool(owner);
}

/// For the rest of its life, the calling thread gives way to the window's. So do any that it starts.
void lowerThreadPriority();

/// Lets every thread reuse the memory that another has freed, where each would hoard its own. It has to come
/// before any thread starts.
void shareOneHeap();

/// Runs `work` in `pool`, or on a thread of its own if that is null; then `done` with its result on
/// `context`'s thread, unless that is gone.
template <typename Work, typename Finish>
void runOn(QThreadPool* pool, QObject* context, Work work, Finish done) {
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(pool != nullptr ? pool : threadOwnedBy(watcher), std::move(work)));
}

template <typename Work, typename Finish>
void runInBackground(QObject* context, Work work, Finish done) {
    runOn(nullptr, context, std::move(work), std::move(done));
}

/// Maps `items` across the cores and hands each result to `consume` in order, on the calling thread.
/// Only a few are in flight at once, so memory does not grow with their number. `consume` returns
/// whether to go on.
template <typename Item, typename Work, typename Consume>
void mapInOrder(const QList<Item>& items, const Work& work, const Consume& consume) {
    if (items.size() == 1) {
        consume(work(items.first()));
        return;
    }
    // Each worker holds a decoded atlas, so a large machine is not used to the full.
    constexpr int mostWorkers = 6;
    constexpr int queuedPerWorker = 16;
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostWorkers));
    const bool keepsCoresBusy = items.size() >= qsizetype{2} * QThread::idealThreadCount();
    QList<QFuture<std::invoke_result_t<Work, const Item&>>> inFlight;
    auto next = items.begin();
    while (next != items.end() || !inFlight.isEmpty()) {
        while (next != items.end() && inFlight.size() < qsizetype{queuedPerWorker} * pool.maxThreadCount()) {
            inFlight.append(QtConcurrent::run(&pool, [&work, keepsCoresBusy, &item = *next++] {
                staysOnOneCore() = keepsCoresBusy;
                return work(item);
            }));
        }
        if (!consume(inFlight.takeFirst().result())) {
            return;
        }
    }
}

/// The same, keeping every result.
template <typename Item, typename Work>
auto mapAll(const QList<Item>& items, const Work& work) {
    QList<std::invoke_result_t<Work, const Item&>> results;
    mapInOrder(items, work, [&](const auto& result) {
        results.append(result);
        return true;
    });
    return results;
}

} // namespace skinsmith
