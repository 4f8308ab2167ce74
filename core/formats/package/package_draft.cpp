#include "core/formats/package/package_draft.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/files/file_names.h"
#include "core/formats/licence.h"
#include "core/formats/loose_identity.h"
#include "core/formats/package/package_format.h"
#include "core/formats/package/profile_coverage.h"
#include "core/image/image_writer.h"
#include "core/image/metadata.h"
#include "core/image/pixels.h"
#include "core/model/finding_data.h"
#include "core/model/look.h"

#include <QDir>
#include <QFileInfo>

namespace skinsmith {
namespace {

constexpr Names<Omission::Kind, 6> omissionNames{{{Omission::Kind::Clip, "clip"},
                                                  {Omission::Kind::Cell, "cell"},
                                                  {Omission::Kind::Frames, "frames"},
                                                  {Omission::Kind::Timing, "timing"},
                                                  {Omission::Kind::Keys, "keys"},
                                                  {Omission::Kind::File, "file"}}};

/// A clip that becomes a strip.
struct CroppedClip {
    const Clip* clip = nullptr;
    QString action;
    QString variant;
    QString file;
};

bool becomesStrip(const Inspection& source, int clip) {
    // An atlas's first clips are the contract's rows, in order.
    return source.skin.sheet ? clip < source.contract.atlas.clips.size()
                             : packageOf(source.skin) || !isForLooking(source.skin, clip);
}

QList<CroppedClip> cropsOf(const Inspection& source) {
    const Skin& skin = source.skin;
    QList<CroppedClip> crops;
    UniqueNames files;
    for (int index = 0; index < skin.clipCount(); ++index) {
        if (!becomesStrip(source, index)) {
            continue;
        }
        const Clip& clip = skin.clips[index];
        const ClipSpec* spec = packageOf(skin) ? nullptr : source.contract.atlas.clipNamed(clip.id);
        const QString action = spec != nullptr ? spec->action : clip.id;
        const QString variant = skin.sheet || clip.variant.isEmpty() ? "v01" : clip.variant;
        crops.append({&clip, action, variant,
                      "strips/" + files.take(safeFileName(action) + '.' + safeFileName(variant)) + ".png"});
    }
    return crops;
}

QList<ProfileCoverage> coverageOf(const QList<CroppedClip>& crops, const Contract& contract) {
    QStringList actions;
    std::ranges::transform(crops, std::back_inserter(actions), &CroppedClip::action);
    return profileCoverage(actions, {}, contract);
}

DataNode actionsData(const QList<CroppedClip>& crops) {
    DataNode actions = dataMap({});
    for (const CroppedClip& crop : crops) {
        QList<double> durations = crop.clip->durationsMs();
        std::ranges::transform(durations, durations.begin(), [](double ms) { return std::round(ms); });
        actions.append(crop.action, dataMap({{"variant", dataOf(crop.variant)},
                                             {"strip", dataOf(crop.file)},
                                             {"durationsMs", dataOf(durations)},
                                             {"playback", dataOf(nameOf(crop.clip->playback, playbackNames))},
                                             {"poster", dataOf(crop.clip->poster)}}));
    }
    return actions;
}

void setIdentity(DataNode& manifest, const SkinIdentity& identity) {
    const std::initializer_list<std::pair<const char*, QString>> texts{
        {"id", identity.id},
        {"name", identity.name},
        {"description", identity.description},
        {"version", identity.version.isEmpty() ? firstPackageVersion : identity.version},
        {"author", identity.author},
        {"license", identity.licence}};
    for (const auto& [key, text] : texts) {
        if (!text.isEmpty()) {
            manifest.set(key, dataOf(text));
        }
    }
    const DataNode* earlier = manifest.member("provenance");
    DataNode provenance = earlier != nullptr && earlier->kind == DataNode::Kind::Map ? *earlier : dataMap({});
    if (!identity.sourceRevision.isEmpty()) {
        provenance.set("sourceRevision", dataOf(identity.sourceRevision));
    }
    provenance.set("rightsConfirmed", dataOf(identity.rightsConfirmed));
    manifest.set("provenance", provenance);
    if (identity.badge) {
        manifest.set("badge", dataOf(nameOf(*identity.badge, badgeNames)));
    }
}

DataNode newManifest(const QList<CroppedClip>& crops, const SkinIdentity& identity,
                     const Contract& contract) {
    DataNode manifest = dataMap({{"schema", dataOf(QString(Package::schema))}});
    setIdentity(manifest, identity);
    QStringList complete;
    for (const ProfileCoverage& coverage : coverageOf(crops, contract)) {
        if (coverage.missing.isEmpty()) {
            complete.append(coverage.profile.id);
        }
    }
    manifest.set("profiles", dataOf(complete));
    manifest.set("frame", frameBlockOf(contract));
    manifest.set("actions", actionsData(crops));
    return manifest;
}

QList<Omission> artLeftBehind(const Inspection& source) {
    const Skin& skin = source.skin;
    QList<Omission> omissions;
    for (int index = 0; index < skin.clipCount(); ++index) {
        const Clip& clip = skin.clips[index];
        if (!becomesStrip(source, index)) {
            omissions.append({Omission::Kind::Clip, clip.name(),
                              formatText(Tr::tr("%1, %n frame(s) for which a package has no action", nullptr,
                                                clip.stepCount()),
                                         clip.name())});
        }
        for (const SpareCell& cell : clip.spareCells) {
            const FrameMetrics& metrics = skin.frames[cell.frame].metrics();
            const QString place = skin.placeOf({index, cell.column});
            const QString what =
                metrics.visible.count > 0 ? Tr::tr("the art in %1") : Tr::tr("the hidden RGB in %1");
            if (metrics.visible.count + metrics.hiddenColour.count > 0) {
                omissions.append({Omission::Kind::Cell, formatText("%1 %2", clip.name(), cell.column),
                                  formatText(what, place)});
            }
        }
    }
    return omissions;
}

DataNode rowsData(const QList<CroppedClip>& crops, const AtlasLayout& layout) {
    QList<DataNode> rows;
    for (const CroppedClip& crop : crops) {
        rows.append(dataMap({{"row", dataOf(crop.clip->steps.first().frame / layout.columns)},
                             {"clip", dataOf(crop.clip->id)},
                             {"action", dataOf(crop.action)},
                             {"frames", dataOf(crop.clip->stepCount())},
                             {"strip", dataOf("source/" + crop.file)}}));
    }
    return dataList(rows);
}

DataNode exportReport(const Inspection& source, const QList<CroppedClip>& crops, const SkinIdentity& identity,
                      const Draft& draft) {
    const Sheet& sheet = *source.skin.sheet;
    DataNode gaps = dataMap({});
    for (const ProfileCoverage& coverage : coverageOf(crops, source.contract)) {
        gaps.set(coverage.profile.id, dataOf(coverage.missing));
    }
    QList<DataNode> leftOut;
    for (const Omission& omission : draft.omissions) {
        leftOut.append(dataMap({{"kind", dataOf(nameOf(omission.kind, omissionNames))},
                                {"name", dataOf(omission.name)},
                                {"message", dataOf(omission.explanation)}}));
    }
    return dataMap(
        {{"version", dataOf(1)},
         {"source",
          dataMap(
              {{"file", dataOf(sheet.file)},
               {"sha256", dataOf(sha256OfFile(QFileInfo(source.skin.entryPath).dir().filePath(sheet.file)))},
               {"revision", identity.sourceRevision.isEmpty() ? DataNode() : dataOf(identity.sourceRevision)},
               {"width", dataOf(sheet.pixels.width())},
               {"height", dataOf(sheet.pixels.height())}})},
         {"contract", dataOf(source.contract.id)},
         {"rows", rowsData(crops, source.contract.atlas)},
         {"profileGaps", gaps},
         {"leftOut", dataList(leftOut)},
         {"findings", findingsData(exportFindings(source))},
         {"outputs", hashesOf(draft.files)}});
}

/// The manifest keeps its unknown keys, and the strips their bytes.
FileSet copyOfOwnPackage(const Skin& skin, const SkinIdentity& identity) {
    DataNode manifest = manifestDataOf(skin);
    setIdentity(manifest, identity);
    FileSet files{{"skin.json", identity == skin.identity ? packageOf(skin)->source : toJson(manifest)}};
    for (const Strip& strip : packageOf(skin)->strips) {
        files.insert(strip.file, strip.bytes.isEmpty() ? encodeFor(strip.file, strip.image->pixels)
                                                       : withoutMetadata(strip.bytes));
    }
    return files;
}

} // namespace

QImage stripOf(const Clip& clip, const QList<Frame>& frames) {
    const QSize cell = frames[clip.steps.first().frame].size();
    QImage strip(cell.width() * clip.stepCount(), cell.height(), QImage::Format_ARGB32);
    for (int step = 0; step < clip.stepCount(); ++step) {
        copyPixels(strip, {step * cell.width(), 0}, frames[clip.steps[step].frame].pixels());
    }
    return strip;
}

Draft draftPackage(const Inspection& source, const SkinIdentity& identity) {
    const Skin& skin = source.skin;
    const QList<CroppedClip> crops = cropsOf(source);
    Draft draft;
    FileSet files = licenceFor(skin, identity, draft);
    if (packageOf(skin) && packageOf(skin)->dialect == Package::Dialect::Own) {
        files.insert(copyOfOwnPackage(skin, identity));
    } else {
        const DataNode manifest = newManifest(crops, identity, source.contract);
        files.insert("skin.json", toJson(manifest));
        const QList<QByteArray> strips = mapAll(
            crops, [&](const CroppedClip& crop) { return encodePng(stripOf(*crop.clip, skin.frames)); });
        for (int index = 0; index < crops.size(); ++index) {
            files.insert(crops[index].file, strips[index]);
        }
        draft.omissions = packageOf(skin) ? QList<Omission>() : artLeftBehind(source);
        draft.omissions += animationsLeftBehind(filesOf(skin));
        draft.omissions += keysLeftBehind(skin, keysGuessedFrom(manifestDataOf(skin))
                                                    << "spritesheetPath" << "spriteVersionNumber");
    }
    draft.omissions += filesLeftBehind(skin, files.keys()) + reviewLeftBehind(skin);
    for (const auto& [path, bytes] : std::as_const(files).asKeyValueRange()) {
        draft.files.insert("source/" + path, bytes);
    }
    if (skin.sheet) {
        draft.files.insert(exportReportFile, toJson(exportReport(source, crops, identity, draft)));
    }
    return draft;
}

} // namespace skinsmith
