#include "app/studio/report_export.h"

#include "app/studio/file_dialogs.h"
#include "app/studio/progress.h"
#include "core/base/text.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/report/report_writer.h"
#include "core/rules/catalog_inspection.h"

#include <QDir>

namespace skinsmith {

namespace {

using Judge = std::function<ReportSubject(const SkinLocation&)>;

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
    const bool hasPages = skins.size() > 1 && reportFormOf(path) == ReportForm::OnePage;
    const QString output = hasPages ? path.section('.', 0, -2) + '/' : path;
    const auto write = [=, pack = *workspace.stage.pack()](QPromise<Status>& promise) {
        promise.setProgressRange(0, skins.size() > 1 ? static_cast<int>(skins.size()) + 1 : 0);
        const auto progress = [&](qsizetype done) {
            promise.setProgressValue(static_cast<int>(done));
            return !promise.isCanceled();
        };
        // The file dialog has asked about the file, but not about what is in a folder.
        promise.addResult(
            writeReports({skins, judge, pack, hasPages ? Replace::OwnPictures : Replace::Anything, progress},
                         {output})
                .constFirst());
    };
    runWithProgress<Status>(
        window, Tr::tr("Writing the report…"), write, [=, &workspace](const QFuture<Status>& future) {
            if (future.isCanceled()) {
                return;
            }
            if (const Status written = future.result()) {
                emit workspace.succeeded(
                    formatText(Tr::tr("Wrote %1"), hasPages ? output + "index.html" : output));
            } else {
                emit workspace.failed(written.error().message);
            }
        });
}

} // namespace

void askToReportOnOpenSkin(Workspace& workspace, QWidget* window) {
    const DocumentManager& documents = workspace.documents;
    askToReport(workspace, window, nameOnDisk(documents.skin().entryPath),
                {{.path = QFileInfo(documents.path()).fileName()}},
                [inspection = documents.inspection()](const SkinLocation& /*location*/) {
                    return ReportSubject{inspection};
                });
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
                    return ReportSubject{inspectOneOfMany(skin, contract)};
                });
}

} // namespace skinsmith
