#include "app/studio/batch_export.h"

#include "core/support/background.h"
#include "core/support/text.h"

#include <QProgressDialog>

namespace skinsmith {
namespace {

void runBatch(QPromise<StageOutcome>& promise, const StageBatch& batch, const QString& source,
              const QString& target) {
    const Result<QList<SkinLocation>> skins = findSkins(source);
    const Result<QList<StageJob>> jobs = skins ? planStageJobs(*skins, target, false) : skins.error();
    if (!jobs) {
        promise.addResult(StageOutcome{StageOutcome::Kind::NotWritten, jobs.error().message});
        return;
    }
    promise.setProgressRange(0, static_cast<int>(jobs->size()));
    int done = 0;
    runStageJobs(batch, *jobs, [&](const StageOutcome& outcome) {
        promise.addResult(outcome);
        promise.setProgressValue(++done);
        return !promise.isCanceled();
    });
}

void reportBatch(Workspace& workspace, const QFuture<StageOutcome>& future, const QString& target) {
    if (future.isCanceled()) {
        emit workspace.succeeded(fill(Tr::tr("Cancelled. The pictures so far are in %1"), target));
        return;
    }
    QStringList failures;
    for (const StageOutcome& outcome : future.results()) {
        if (outcome.kind != StageOutcome::Kind::Written) {
            failures.append(outcome.text);
        }
    }
    const int written = future.resultCount() - static_cast<int>(failures.size());
    const QString tally = fill(Tr::tr("Wrote %n picture(s) to %1.", nullptr, written), target);
    if (failures.isEmpty()) {
        emit workspace.succeeded(tally);
    } else {
        constexpr int mostListed = 3;
        emit workspace.failed(
            fill(Tr::tr("%1 %2 failed: %3"), tally, failures.size(), failures.mid(0, mostListed).join(' ')));
    }
}

} // namespace

void startBatchExport(Workspace& workspace, QWidget* window, const StageBatch& batch, const QString& source,
                      const QString& target) {
    auto* progress = new QProgressDialog(Tr::tr("Exporting stages…"), Tr::tr("Cancel"), 0, 0, window);
    progress->setMinimumDuration(300);
    auto* watcher = new QFutureWatcher<StageOutcome>(progress);
    QObject::connect(watcher, &QFutureWatcherBase::progressRangeChanged, progress,
                     &QProgressDialog::setRange);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, progress,
                     &QProgressDialog::setValue);
    QObject::connect(progress, &QProgressDialog::canceled, watcher, &QFutureWatcherBase::cancel);
    QObject::connect(watcher, &QFutureWatcherBase::finished, progress, [=, &workspace] {
        progress->deleteLater();
        reportBatch(workspace, watcher->future(), target);
    });
    QFuture<StageOutcome> future = QtConcurrent::run(threadOwnedBy(watcher), runBatch, batch, source, target);
    QObject::connect(progress, &QObject::destroyed, [future]() mutable { future.cancel(); });
    watcher->setFuture(future);
}

} // namespace skinsmith
