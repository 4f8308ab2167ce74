#pragma once

#include "core/base/background.h"
#include "core/base/text.h"

#include <QFutureWatcher>
#include <QProgressDialog>

namespace skinsmith {

/// Runs `work` on another thread, behind a dialog that can cancel it. `finish` runs either way.
template <typename Result>
void runWithProgress(QWidget* window, const QString& label,
                     const std::function<void(QPromise<Result>&)>& work,
                     const std::function<void(const QFuture<Result>&)>& finish) {
    auto* progress = new QProgressDialog(label, Tr::tr("Cancel"), 0, 0, window);
    progress->setMinimumDuration(300);
    auto* watcher = new QFutureWatcher<Result>(progress);
    QObject::connect(watcher, &QFutureWatcherBase::progressRangeChanged, progress,
                     &QProgressDialog::setRange);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, progress,
                     &QProgressDialog::setValue);
    QObject::connect(progress, &QProgressDialog::canceled, watcher, &QFutureWatcherBase::cancel);
    QObject::connect(watcher, &QFutureWatcherBase::finished, progress, [=] {
        progress->deleteLater();
        finish(watcher->future());
    });
    QFuture<Result> future =
        QtConcurrent::run(threadOwnedBy(watcher), [work](QPromise<Result>& promise) { work(promise); });
    QObject::connect(progress, &QObject::destroyed, [future]() mutable { future.cancel(); });
    watcher->setFuture(future);
}

} // namespace skinsmith
