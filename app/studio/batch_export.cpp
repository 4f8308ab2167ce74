#include "app/studio/batch_export.h"

#include "app/studio/progress.h"
#include "core/base/text.h"
#include "widgets/packaging/outcome_dialog.h"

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
    runWithProgress<StageOutcome>(
        window, Tr::tr("Exporting stages…"), work, [&workspace](const QFuture<StageOutcome>& future) {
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
    runWithProgress<StageOutcome>(
        window, Tr::tr("Exporting stages…"),
        [=](QPromise<StageOutcome>& promise) { runBatch(promise, batch, source, target); },
        [=, &workspace](const QFuture<StageOutcome>& future) {
            reportBatch(workspace, window, future, target);
        });
}

} // namespace skinsmith
