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
        reportBatch(workspace, window, watcher->future(), target);
    });
    QFuture<StageOutcome> future = QtConcurrent::run(threadOwnedBy(watcher), runBatch, batch, source, target);
    QObject::connect(progress, &QObject::destroyed, [future]() mutable { future.cancel(); });
    watcher->setFuture(future);
}

} // namespace skinsmith
