#include "core/stage/stage_batch.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/rules/catalog_inspection.h"
#include "core/stage/map_compositor.h"
#include "core/stage/smoothing.h"
#include "core/stage/stage_loop.h"
#include "core/stage/story.h"

#include <QDir>

namespace skinsmith {
namespace {

struct Shot {
    FrameRef pose;
    QString path;
};

Result<Film> filmOfStory(const StageBatch& batch, const Inspection& inspection) {
    const Result<ActedStory> story = ActedStory::of(batch.preset.setup, inspection.skin);
    if (!story) {
        return story.error();
    }
    const bool isVideo = batch.format == StageFormat::Mp4 || batch.format == StageFormat::WebM;
    const QList<double> times = story->pictureTimes(isVideo ? 30 : 70);
    Film film{stageSize * batch.scale};
    QList<ActedStory::Moment> moments;
    for (qsizetype index = 0; index < times.size(); ++index) {
        const ActedStory::Moment moment = story->at(times[index]);
        if (!moments.contains(moment)) {
            moments.append(moment);
        }
        film.pictures.append(
            {times.value(index + 1, story->durationMs()) - times[index], moments.indexOf(moment)});
    }
    film.draw = [&, moments](qsizetype key) {
        return composeStage(batch.pack, setupDuring(batch.preset.setup, moments[key]), inspection,
                            moments[key].frame, batch.scale, moments[key].travel);
    };
    return film;
}

Result<Film> filmOfShot(const StageBatch& batch, const Inspection& inspection, const MapScenery& scenery,
                        FrameRef pose) {
    StageSetup setup = batch.preset.setup;
    const bool isMap = inspection.skin.isSprite();
    if (!setup.story.isEmpty() && !isMap && !batch.everyClip && batch.format != StageFormat::Png) {
        return filmOfStory(batch, inspection);
    }
    if (batch.everyClip) {
        setup.texts.state.reset();
    }
    const Clip& clip = inspection.skin.clips[pose.clip];
    QList<StageInstant> instants = stageLoopOf(scenery, clip);
    // The room's soft light would band without dithering.
    Film film{.size = stageSize * batch.scale,
              .posterKey = instants.size(),
              .dither = isMap ? Dither::None : Dither::Ordered};
    for (const StageInstant& instant : std::as_const(instants)) {
        film.pictures.append({instant.durationMs, film.pictures.size()});
    }
    instants.append({.timeMs = clip.startOf(pose.index), .step = pose.index});
    film.draw = [&, setup, instants, pose, isMap](qsizetype key) {
        const FrameRef frame{pose.clip, instants[key].step};
        return isMap ? composeMap(scenery, setup, inspection, frame, instants[key].timeMs)
                           .scaled(stageSize * batch.scale)
                     : composeStage(batch.pack, setup, inspection, frame, batch.scale);
    };
    return film;
}

/// The skin as the film shows it. Only a story plays other clips than `clip`.
Inspection actorOf(const StageBatch& batch, const Inspection& inspection, int clip) {
    if (!batch.isSmooth || batch.format == StageFormat::Png || inspection.skin.isSprite()) {
        return inspection;
    }
    QList<int> clips{clip};
    if (!batch.preset.setup.story.isEmpty() && !batch.everyClip) {
        clips.resize(inspection.skin.clipCount());
        std::iota(clips.begin(), clips.end(), 0);
    }
    return withInBetweens(inspection, clips);
}

StageOutcome exportFilm(const StageBatch& batch, const Result<Film>& film, const QString& path, Replace may,
                        const QStringList& inputs) {
    const Status allowed = film ? checkPictureTarget(path, may, inputs) : film.error();
    const Status written = allowed ? writeFilm(path, *film, batch.format, batch.progress) : allowed;
    return written ? StageOutcome{StageOutcome::Kind::Written, path}
                   : StageOutcome{StageOutcome::Kind::NotWritten, written.error().message};
}

QStringList warningsOnShot(const StageBatch& batch, const Skin& skin, int clip) {
    const StageSetup& setup = batch.preset.setup;
    QStringList warnings = skin.isSprite() ? QStringList() : stageWarningsOf(batch.pack, setup, skin, clip);
    for (int beat = 0; beat < setup.story.size(); ++beat) {
        warnings += wordWarningsOf(wordsOf(batch.pack, setupDuring(setup, {beat}), skin, clip));
    }
    warnings.removeDuplicates();
    return warnings;
}

Result<QList<Shot>> shotsOf(const StageBatch& batch, const Skin& skin, const StageJob& job) {
    const QString extension = '.' + nameOf(batch.format, stageFormatNames);
    QList<Shot> shots;
    if (batch.everyClip) {
        const QStringList stems = fileStemsOf(skin);
        for (int clip = 0; clip < skin.clipCount(); ++clip) {
            shots.append({stillOf(skin, clip), job.output + '.' + stems[clip] + extension});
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

StageOutcome writeLineUp(const StageBatch& batch, const QList<SkinLocation>& skins, const QString& path,
                         Replace may) {
    if (skins.size() > longestLineUp) {
        return {StageOutcome::Kind::NotWritten,
                formatText(Tr::tr("There are %1 skins, and a line-up holds at most %2."), skins.size(),
                           longestLineUp)};
    }
    QList<Inspection> inspections =
        mapAll(skins, [&](const SkinLocation& skin) { return inspect(skin, batch.contract); });
    QList<FrameRef> poses;
    QStringList inputs = batch.pack.sourceFiles;
    for (Inspection& inspection : inspections) {
        if (!inspection.skin.hasFrames()) {
            return {StageOutcome::Kind::SkinUnreadable, inspection.whyUnopened().message};
        }
        const Result<FrameRef> pose = poseFor(inspection.skin, batch.preset);
        if (!pose) {
            return {StageOutcome::Kind::NotWritten, pose.error().message};
        }
        poses.append(*pose);
        inputs += sourceFilesOf(inspection.skin);
        inspection = actorOf(batch, inspection, pose->clip);
    }
    // The others keep step with the first, so that the loop closes for all.
    const Clip& lead = inspections.first().skin.clips[poses.first().clip];
    Film film{.size = stageSize * batch.scale, .posterKey = -1};
    for (const Step& step : lead.steps) {
        film.pictures.append({step.durationMs, film.pictures.size()});
    }
    film.draw = [&](qsizetype key) {
        QList<FrameRef> frames = poses;
        for (qsizetype index = 0; index < frames.size() && key >= 0; ++index) {
            frames[index].index = static_cast<int>(key) *
                                  inspections[index].skin.clips[frames[index].clip].stepCount() /
                                  lead.stepCount();
        }
        return composeLineUp(batch.pack, batch.preset.setup, inspections, frames, batch.scale);
    };
    return exportFilm(batch, film, path, may, inputs);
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
        const Inspection actor = actorOf(batch, inspection, shot.pose.clip);
        StageOutcome outcome =
            exportFilm(batch, filmOfShot(batch, actor, scenery, shot.pose), shot.path, job.may, inputs);
        outcome.warnings = warningsOnShot(batch, inspection.skin, shot.pose.clip);
        return outcome;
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
