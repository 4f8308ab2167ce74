#include "core/formats/package/package_packer.h"

#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/formats/draft.h"
#include "core/formats/manifest_edits.h"
#include "core/formats/package/package_draft.h"
#include "core/image/pixels.h"
#include "core/model/look.h"

#include <QDir>

namespace skinsmith {

namespace {

QString freeStripName(const Skin& skin, const Clip& clip, const SkinFiles& files) {
    const QString stem = "strips/" + safeFileName(clip.id) + '.' + safeFileName(clip.variant);
    const auto isTaken = [&](const QString& file) {
        return files.images.keys().contains(file, Qt::CaseInsensitive) ||
               isPresent(QDir(skin.folder()).filePath(file));
    };
    QString file = stem + ".png";
    for (int number = 2; isTaken(file); ++number) {
        file = formatText("%1-%2.png", stem, number);
    }
    return file;
}

/// Where the clip's variant stands in the manifest's actions.
const DataNode* variantOf(const DataNode& actions, const Clip& clip) {
    const DataNode* variants = actions.member(clip.id);
    const auto found = std::ranges::find_if(variants->children, [&](const DataNode& node) {
        return node.member("variant") != nullptr && node.member("variant")->text.trimmed() == clip.variant;
    });
    return &*found;
}

DataNode variantData(const Clip& clip, const Clip* before, DataNode node) {
    node.set("variant", dataOf(clip.variant));
    if (before == nullptr || before->file != clip.file) {
        node.set("strip", dataOf(clip.file));
    }
    if (before == nullptr || before->durationsMs() != clip.durationsMs()) {
        QList<qint64> durations;
        std::ranges::transform(clip.durationsMs(), std::back_inserter(durations),
                               [](double ms) { return qRound64(ms); });
        node.set("durationsMs", dataOf(durations));
    }
    if (before == nullptr || before->playback != clip.playback) {
        node.set("playback", dataOf(nameOf(clip.playback, playbackNames)));
    }
    if (before == nullptr || before->poster != clip.poster) {
        node.set("poster", dataOf(clip.poster));
    }
    return node;
}

void setPackageIdentity(DataNode& manifest, const SkinIdentity& before, const SkinIdentity& after) {
    setChangedIdentity(manifest, before, after, "name");
    if (after.badge != before.badge) {
        manifest.children.removeIf(
            [&](const DataNode& child) { return child.key == "badge" && !after.badge; });
        if (after.badge) {
            manifest.set("badge", dataOf(nameOf(*after.badge, badgeNames)));
        }
    }
    if (after.rightsConfirmed != before.rightsConfirmed) {
        const DataNode* old = manifest.member("provenance");
        DataNode provenance = old != nullptr && old->kind == DataNode::Kind::Map ? *old : dataMap({});
        provenance.set("rightsConfirmed", dataOf(after.rightsConfirmed));
        manifest.set("provenance", provenance);
    }
}

} // namespace

Result<SkinFiles> packStrips(const Inspection& inspection, const Skin& art) {
    const Skin& skin = inspection.skin;
    SkinFiles files = withFramesRepainted(skin, art);
    DataNode manifest = manifestDataOf(skin);
    const DataNode old = *manifest.member("actions");
    DataNode actions = dataMap({});
    for (const DataNode& action : old.children) {
        actions.set(action.key, dataList({}));
    }
    for (Clip clip : art.clips) {
        const Clip* before = clip.origin ? &skin.clips[*clip.origin] : nullptr;
        if (before == nullptr &&
            (clip.id == QLatin1String(lookClipId) || clip.id == QLatin1String(neutralPoseId))) {
            continue;
        }
        if (const ClipSpec* spec = inspection.contract.atlas.clipNamed(clip.id);
            spec != nullptr && before == nullptr) {
            clip.id = spec->action;
        }
        if (clip.variant.isEmpty()) {
            clip.variant = "v01";
        }
        if (before == nullptr || !hasSameFrames(clip, *before)) {
            if (const int most = inspection.contract.atlas.longestStrip(); clip.stepCount() > most) {
                return Error{formatText(Tr::tr("%1 has %2 frames, and a package’s strip holds %3"),
                                        clip.name(), clip.stepCount(), most)};
            }
            // A strip that two clips share stays as it is for the other.
            if (before == nullptr || std::ranges::count(skin.clips, before->file, &Clip::file) > 1) {
                clip.file = freeStripName(skin, clip, files);
            }
            files.setImage(clip.file, stripOf(clip, art.frames));
        }
        actions.append(clip.id,
                       variantData(clip, before, before != nullptr ? *variantOf(old, *before) : dataMap({})));
    }
    actions.children.removeIf([](const DataNode& action) { return action.children.isEmpty(); });
    manifest.set("actions", actions);
    setPackageIdentity(manifest, skin.identity, art.identity);
    putManifest(files, skin, manifest);
    return files;
}

} // namespace skinsmith
