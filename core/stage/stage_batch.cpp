#include "core/stage/stage_batch.h"

#include "core/formats/sheet_reader.h"
#include "core/render/picture_export.h"
#include "core/support/background.h"
#include "core/support/text.h"

#include <QDir>
#include <QSet>

namespace skinsmith {
namespace {

StageOutcome runStageJob(const StageBatch& batch, const StageJob& job) {
    const Inspection inspection = inspect(job.skin, batch.contract);
    if (!inspection.skin.hasFrames()) {
        return {StageOutcome::Kind::SkinUnreadable, inspection.whyUnopened().message};
    }
    const Result<FrameRef> pose = poseFor(inspection.skin, batch.preset);
    if (!pose) {
        return {StageOutcome::Kind::NotWritten, pose.error().message};
    }
    const QStringList inputs =
        batch.force ? QStringList() : inspection.skin.sourceFiles() + batch.pack.sourceFiles;
    const Status written = exportPicture(
        job.outputPath, composeStage(batch.pack, batch.preset.setup, inspection, *pose), inputs);
    return written ? StageOutcome{StageOutcome::Kind::Written, job.outputPath}
                   : StageOutcome{StageOutcome::Kind::NotWritten, written.error().message};
}

} // namespace

Result<QList<StageJob>> planStageJobs(const QList<SkinLocation>& skins, const QString& folder, bool force) {
    QList<StageJob> jobs;
    QSet<QString> taken;
    for (const SkinLocation& skin : skins) {
        if (QFileInfo(skin.entry).absoluteDir() == QDir(folder) && isExportedPicture(skin.entry)) {
            continue;
        }
        // The name comes from the disk, never from a manifest, which could steer it out of the folder.
        const QString stem = nameOnDisk(skin.entry);
        QString name = stem;
        for (int number = 2; taken.contains(name.toCaseFolded()); ++number) {
            name = fill("%1-%2", stem, number);
        }
        taken.insert(name.toCaseFolded());
        const QFileInfo output(QDir(folder).filePath(name + ".png"));
        if (!force && (output.isSymLink() || (output.exists() && !isExportedPicture(output.filePath())))) {
            return errorIn(output.filePath(), Tr::tr("Nothing was written: this file is in the way, and "
                                                     "Skinsmith did not make it. Choose another folder."));
        }
        jobs.append({skin, output.filePath()});
    }
    return jobs;
}

void runStageJobs(const StageBatch& batch, const QList<StageJob>& jobs,
                  const std::function<bool(const StageOutcome&)>& report) {
    mapInOrder(jobs, [&](const StageJob& job) { return runStageJob(batch, job); }, report);
}

} // namespace skinsmith
