#include "app/studio/batch_export.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "widgets/packaging/outcome_dialog.h"

#include <QProgressDialog>

namespace skinsmith {
namespace {

void runBatch(QPromise<StageOutcome>& promise, StageBatch batch, const QString& source,
              const QString& target) {
    batch.contractIsOptional = true;
    const Result<QList<SkinLocation>> skins = findSkins(source);
    if (!skins) {
        promise.addResult(StageOutcome{StageOutcome::Kind::NotWritten, skins.error().message});
        return;
    }
    promise.setProgressRange(0, static_cast<int>(skins->size()));
    int done = 0;
    runStageJobs(batch, planStageJobs(*skins, target), [&](const QList<StageOutcome>& outcomes) {
        for (const StageOutcome& outcome : outcomes) {
            promise.addResult(outcome);
        }
        promise.setProgressValue(++done);
        return !promise.isCanceled();
    });
}

void reportBatch(Workspace& workspace, QWidget* window, const QFuture<StageOutcome>& future,
                 const QString& target) {
    if (future.isCanceled()) {
        emit workspace.succeeded(formatText(Tr::tr("Cancelled. The pictures so far are in %1"), target));
    } else {
        (new OutcomeDialog(Tr::tr("Export Many Skins"), summarise(future.results(), target), window))->show();
    }
}

void runWithProgress(QWidget* window, const std::function<void(QPromise<StageOutcome>&)>& work,
                     const std::function<void(const QFuture<StageOutcome>&)>& finish) {
    auto* progress = new QProgressDialog(Tr::tr("Exporting stages…"), Tr::tr("Cancel"), 0, 0, window);
    progress->setMinimumDuration(300);
    auto* watcher = new QFutureWatcher<StageOutcome>(progress);
    QObject::connect(watcher, &QFutureWatcherBase::progressRangeChanged, progress,
                     &QProgressDialog::setRange);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, progress,
                     &QProgressDialog::setValue);
    QObject::connect(progress, &QProgressDialog::canceled, watcher, &QFutureWatcherBase::cancel);
    QObject::connect(watcher, &QFutureWatcherBase::finished, progress, [=] {
        progress->deleteLater();
        finish(watcher->future());
    });
    QFuture<StageOutcome> future =
        QtConcurrent::run(threadOwnedBy(watcher), [work](QPromise<StageOutcome>& promise) { work(promise); });
    QObject::connect(progress, &QObject::destroyed, [future]() mutable { future.cancel(); });
    watcher->setFuture(future);
}

} // namespace

void startFilmExport(Workspace& workspace, QWidget* window, const StageBatch& batch,
                     const std::function<StageOutcome(const StageBatch&)>& write) {
    const auto work = [=](QPromise<StageOutcome>& promise) {
        StageBatch watched = batch;
        watched.progress = [&](qsizetype done, qsizetype total) {
            promise.setProgressRange(0, 1000);
            promise.setProgressValue(static_cast<int>(999 * done / total));
            return !promise.isCanceled();
        };
        promise.addResult(write(watched));
    };
    runWithProgress(window, work, [&workspace](const QFuture<StageOutcome>& future) {
        if (future.isCanceled()) {
            emit workspace.succeeded(Tr::tr("Cancelled."));
        } else if (const StageOutcome outcome = future.result();
                   outcome.kind == StageOutcome::Kind::Written) {
            emit workspace.succeeded(formatText(Tr::tr("Wrote %1"), outcome.text));
        } else {
            emit workspace.failed(outcome.text);
        }
    });
}

void startBatchExport(Workspace& workspace, QWidget* window, const StageBatch& batch, const QString& source,
                      const QString& target) {
    runWithProgress(
        window, [=](QPromise<StageOutcome>& promise) { runBatch(promise, batch, source, target); },
        [=, &workspace](const QFuture<StageOutcome>& future) {
            reportBatch(workspace, window, future, target);
        });
}

} // namespace skinsmith
