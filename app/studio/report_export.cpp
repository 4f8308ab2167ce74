#include "app/studio/report_export.h"

#include "app/studio/file_dialogs.h"
#include "core/base/background.h"
#include "core/base/text.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/report/report.h"
#include "core/rules/catalog_inspection.h"

#include <QDir>
#include <QProgressDialog>

namespace skinsmith {

namespace {

using Judge = std::function<Inspection(const SkinLocation&)>;

void askToReport(Workspace& workspace, QWidget* window, const QString& name, const QList<SkinLocation>& skins,
                 const Judge& judge) {
    if (workspace.stage.pack() == nullptr || skins.isEmpty()) {
        emit workspace.failed(skins.isEmpty() ? Tr::tr("No skin is shown, so there is nothing to report on.")
                                              : Tr::tr("The stage is still being loaded."));
        return;
    }
    const QString path = askFileToSave(
        window, FileDialogPurpose::Export, Tr::tr("Export a Report"),
        Tr::tr("The whole report (*.html);;A summary for a pull request (*.md)"), name + "-review.html");
    if (path.isEmpty()) {
        return;
    }
    const auto write = [=, pack = *workspace.stage.pack()](QPromise<QString>& promise) {
        const QList<SkinReport> reports =
            reportOnAll(skins, judge, isHtmlName(path) ? &pack : nullptr, [&](qsizetype done) {
                promise.setProgressValue(static_cast<int>(done));
                return !promise.isCanceled();
            });
        if (const Status written =
                promise.isCanceled() ? Done{} : writeReport(path, reports, Replace::Anything);
            !written) {
            promise.addResult(written.error().message);
        }
    };

    auto* progress = new QProgressDialog(Tr::tr("Writing the report…"), Tr::tr("Cancel"), 0,
                                         skins.size() > 1 ? static_cast<int>(skins.size()) + 1 : 0, window);
    progress->setWindowTitle(Tr::tr("Export a Report"));
    progress->setMinimumDuration(300);
    progress->setValue(0);
    auto* watcher = new QFutureWatcher<QString>(progress);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, progress,
                     &QProgressDialog::setValue);
    QObject::connect(progress, &QProgressDialog::canceled, watcher, &QFutureWatcherBase::cancel);
    QObject::connect(watcher, &QFutureWatcherBase::finished, progress, [=, &workspace] {
        progress->deleteLater();
        if (watcher->future().resultCount() > 0) {
            emit workspace.failed(watcher->result());
        } else if (!watcher->isCanceled()) {
            emit workspace.succeeded(formatText(Tr::tr("Wrote %1"), path));
        }
    });
    QFuture<QString> future = QtConcurrent::run(threadOwnedBy(watcher), write);
    QObject::connect(progress, &QObject::destroyed, [future]() mutable { future.cancel(); });
    watcher->setFuture(future);
}

} // namespace

void askToReportOnOpenSkin(Workspace& workspace, QWidget* window) {
    const DocumentManager& documents = workspace.documents;
    askToReport(
        workspace, window, nameOnDisk(documents.skin().entryPath),
        {{.path = QFileInfo(documents.path()).fileName()}},
        [inspection = documents.inspection()](const SkinLocation& /*location*/) { return inspection; });
}

void askToReportOnMany(Workspace& workspace, QWidget* window, const QList<SkinLocation>& skins) {
    // A report is passed on, and where the folder lies is nobody else's business.
    const QDir folder(workspace.gallery.folder());
    QList<SkinLocation> named = skins;
    for (SkinLocation& skin : named) {
        skin.path = folder.relativeFilePath(skin.path);
    }
    askToReport(workspace, window, folder.dirName(), named,
                [contract = workspace.gallery.contract()](const SkinLocation& skin) {
                    return inspectOneOfMany(skin, contract);
                });
}

} // namespace skinsmith
