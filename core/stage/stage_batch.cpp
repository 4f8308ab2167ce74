#include "core/stage/stage_batch.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/render/picture_export.h"
#include "core/rules/catalog_inspection.h"
#include "core/stage/map_compositor.h"
#include "core/stage/stage_loop.h"

#include <QDir>

namespace skinsmith {
namespace {

struct Shot {
    FrameRef pose;
    QString path;
};

Result<QByteArray> encodeShot(const StageBatch& batch, const Inspection& inspection,
                              const MapScenery& scenery, FrameRef pose) {
    StageSetup setup = batch.preset.setup;
    if (batch.everyClip) {
        setup.texts.state.reset();
    }
    const bool isMap = inspection.skin.isSprite();
    const Clip& clip = inspection.skin.clips[pose.clip];
    const auto compose = [&](int step, double timeMs) {
        return isMap ? composeMap(scenery, setup, inspection, {pose.clip, step}, timeMs)
                     : composeStage(batch.pack, setup, inspection, {pose.clip, step});
    };
    if (batch.format == ImageFormat::Png) {
        return encodeMarkedPng(compose(pose.index, clip.startOf(pose.index)));
    }
    if (const Status fits = checkAnimationSize(clip, stageSize); !fits) {
        return fits.error();
    }
    Animation animation;
    for (const StageInstant& instant : stageLoopOf(scenery, clip)) {
        animation.pictures.append(
            {compose(instant.step, instant.timeMs).convertToFormat(QImage::Format_ARGB32),
             instant.durationMs});
    }
    // The room's soft light would band without dithering.
    return encodeAnimation(animation, batch.format, isMap ? Dither::None : Dither::Ordered);
}

Result<QList<Shot>> shotsOf(const StageBatch& batch, const Skin& skin, const StageJob& job) {
    const QString extension = '.' + nameOf(batch.format, imageFormatNames);
    QList<Shot> shots;
    if (batch.everyClip) {
        const QStringList stems = fileStemsOf(skin);
        for (int clip = 0; clip < skin.clipCount(); ++clip) {
            shots.append({{clip, skin.clips[clip].poster}, job.output + '.' + stems[clip] + extension});
        }
        return shots;
    }
    const Result<FrameRef> pose = poseFor(skin, batch.preset);
    if (!pose) {
        return pose.error();
    }
    return shots << Shot{*pose, job.hasExtension ? job.output : job.output + extension};
}

/// One file shows the featured sheet, and a folder gets every one.
QList<StageOutcome> writeCatalogStages(StageBatch batch, const StageJob& job) {
    const SharedCatalog catalog = catalogAt(job.skin);
    if (job.hasExtension || catalog->entries.isEmpty()) {
        return writeStages(batch, inspectPart(catalog, {}, batch.contract), job);
    }
    batch.preset.setup.texts.name.reset();
    QList<StageOutcome> outcomes;
    UniqueNames names;
    for (const CatalogEntry& entry : catalog->entries) {
        const QString output = job.output + '.' + names.take(safeFileName(entry.id));
        outcomes += writeStages(batch, inspectSheet(catalog, entry, batch.contract),
                                {job.skin, output, false, job.may});
    }
    return outcomes;
}

} // namespace

bool isStageFormat(std::optional<ImageFormat> format) {
    return format == ImageFormat::Png || format == ImageFormat::Gif || format == ImageFormat::WebP;
}

QList<StageJob> planStageJobs(const QList<SkinLocation>& skins, const QString& folder, bool force) {
    QList<StageJob> jobs;
    UniqueNames names;
    for (const SkinLocation& skin : skins) {
        // The name comes from the disk, never from a manifest, which could steer it out of the folder.
        jobs.append({skin, QDir(folder).filePath(names.take(nameOnDisk(skin.entry))), false,
                     force ? Replace::Anything : Replace::OwnPictures});
    }
    return jobs;
}

QList<StageOutcome> writeStages(const StageBatch& batch, const Inspection& inspection, const StageJob& job) {
    if (!inspection.skin.hasFrames()) {
        return {{StageOutcome::Kind::SkinUnreadable, inspection.whyUnopened().message}};
    }
    const Result<QList<Shot>> shots = shotsOf(batch, inspection.skin, job);
    if (!shots) {
        return {{StageOutcome::Kind::NotWritten, shots.error().message}};
    }
    const QString& ground = batch.preset.setup.map.ground;
    if (const QStringList ids = terrainIdsOf(catalogOf(inspection.skin).get());
        inspection.skin.isSprite() && !ground.isEmpty() && !ids.contains(ground)) {
        return {{StageOutcome::Kind::NotWritten,
                 errorIn(inspection.skin.entryPath,
                         formatText(Tr::tr("Its catalog has no terrain “%1”. It has: %2."), ground,
                                    ids.join(", ")))
                     .message}};
    }
    const QStringList inputs = sourceFilesOf(inspection.skin) + batch.pack.sourceFiles;
    const MapScenery scenery = loadScenery(catalogOf(inspection.skin), ground);
    return mapAll(*shots, [&](const Shot& shot) {
        const Result<QByteArray> bytes = encodeShot(batch, inspection, scenery, shot.pose);
        const Status written = bytes ? exportPicture(shot.path, *bytes, job.may, inputs) : bytes.error();
        return written ? StageOutcome{StageOutcome::Kind::Written, shot.path}
                       : StageOutcome{StageOutcome::Kind::NotWritten, written.error().message};
    });
}

Outcome summarise(const QList<StageOutcome>& outcomes, const QString& folder) {
    Outcome summary;
    for (const StageOutcome& outcome : outcomes) {
        if (outcome.kind != StageOutcome::Kind::Written) {
            summary.kind = Outcome::Kind::NotWritten;
            summary.details.append(outcome.text);
        }
    }
    const auto written = static_cast<int>(outcomes.size() - summary.details.size());
    summary.summary = formatText(Tr::tr("Wrote %n picture(s) to %1.", nullptr, written), folder);
    return summary;
}

void runStageJobs(const StageBatch& batch, const QList<StageJob>& jobs,
                  const std::function<bool(const QList<StageOutcome>&)>& report) {
    const auto write = [&](const StageJob& job) {
        StageBatch own = batch;
        if (batch.contractIsOptional && batch.contract &&
            !isContractFor(*batch.contract, inspect(job.skin).skin)) {
            own.contract.reset();
        }
        return job.skin.isCatalog() ? writeCatalogStages(own, job)
                                    : writeStages(own, inspect(job.skin, own.contract), job);
    };
    mapInOrder(jobs, write, report);
}

} // namespace skinsmith
