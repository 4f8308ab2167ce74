#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/formats/licence.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"

#include <QDir>

namespace skinsmith {
namespace {

void noteTiming(Draft& draft, const Clip& clip, const ClipSpec& spec) {
    QStringList lost;
    if (!std::ranges::equal(clip.steps, spec.durationsMs, {}, &Step::durationMs)) {
        lost.append("durationsMs");
    }
    if (clip.playback != Playback::Loop) {
        lost.append("playback");
    }
    if (clip.poster != 0) {
        lost.append("poster");
    }
    if (!lost.isEmpty()) {
        draft.omissions.append({Omission::Kind::Timing, clip.name(),
                                formatText(Tr::tr("%1: its %2, since an atlas’s timing is fixed"),
                                           clip.name(), lost.join(", "))});
    }
}

void noteFrameCount(Draft& draft, const ClipSpec& spec, int count) {
    if (count < spec.frameCount()) {
        draft.gaps.append(formatText(Tr::tr("%1 has %2 of the %3 frames that its row needs"), spec.action,
                                     count, spec.frameCount()));
    } else if (count > spec.frameCount()) {
        draft.omissions.append({Omission::Kind::Frames, spec.action,
                                formatText(Tr::tr("%1: frames %2 to %3, for which its row has no room"),
                                           spec.action, spec.frameCount(), count - 1)});
    }
}

/// Each row gets the first variant of its action.
QImage composeAtlas(const Skin& skin, const AtlasLayout& layout, Draft& draft) {
    QImage atlas = blankImage(layout.size());
    QList<const Clip*> placed;
    int firstCell = 0;
    for (const ClipSpec& spec : layout.clips) {
        const auto clip = std::ranges::find(skin.clips, spec.action, &Clip::id);
        const int count = clip == skin.clips.end() ? 0 : clip->stepCount();
        for (int step = 0; step < std::min(count, spec.frameCount()); ++step) {
            const int cell = firstCell + step;
            copyPixels(atlas,
                       {(cell % layout.columns) * layout.cell.width(),
                        (cell / layout.columns) * layout.cell.height()},
                       skin.frames[clip->steps[step].frame].pixels());
        }
        noteFrameCount(draft, spec, count);
        if (count > 0) {
            placed.append(&*clip);
            noteTiming(draft, *clip, spec);
        }
        firstCell += layout.rowsOf(spec) * layout.columns;
    }
    for (const Clip& clip : skin.clips) {
        if (!placed.contains(&clip)) {
            draft.omissions.append({Omission::Kind::Clip, clip.name(),
                                    formatText(Tr::tr("%1, which has no row in an atlas"), clip.name())});
        }
    }
    return atlas;
}

QImage sheetOf(const Inspection& source, Draft& draft) {
    draft.omissions += animationsLeftBehind(filesOf(source.skin));
    return source.skin.sheet ? source.skin.sheet->pixels
                             : composeAtlas(source.skin, source.contract.atlas, draft);
}

QStringList packageStructureKeys(const Skin& skin) {
    const bool isOwn = skin.package && skin.package->dialect == Package::Dialect::Own;
    return isOwn ? QStringList{"$schema", "schema", "frame", "actions"} : QStringList();
}

} // namespace

void completeHalfBlockKeys(DataNode& manifest, QSize sheet, Draft& draft) {
    if (sheet.height() != halfBlockGrid.height || sheet.width() % halfBlockGrid.width != 0) {
        return;
    }
    const std::initializer_list<std::pair<QString, DataNode>> needed{
        {"renderMode", dataOf(nameOf(RenderMode::HalfBlock, renderModeNames))},
        {"frame", dataMap({{"width", dataOf(halfBlockGrid.width)},
                           {"height", dataOf(halfBlockGrid.height)},
                           {"columns", dataOf(sheet.width() / halfBlockGrid.width)},
                           {"rows", dataOf(1)}})}};
    for (const auto& [key, value] : needed) {
        if (manifest.member(key) == nullptr) {
            manifest.set(key, value);
            draft.remarks.append(formatText(Tr::tr("Added “%1”, for a strip of 24×24 frames."), key));
        }
    }
}

Draft draftAtlas(const Inspection& source, ImageFormat format) {
    Draft draft;
    const QImage sheet = sheetOf(source, draft);
    draft.files.insert(atlasDraftFile, format == ImageFormat::WebP ? encodeWebp(sheet) : encodePng(sheet));
    draft.omissions += keysLeftBehind(source.skin, packageStructureKeys(source.skin)
                                                       << "spritesheetPath" << "spriteVersionNumber");
    draft.omissions += filesLeftBehind(source.skin, {}) + reviewLeftBehind(source.skin);
    return draft;
}

Draft draftPet(const Inspection& source, const SkinIdentity& identity, SkinFormat format) {
    const Skin& skin = source.skin;
    Draft draft{.files = skin.manifest ? filesOfPet(skin, format) : FileSet()};
    draft.files.insert(licenceFor(skin, identity, draft));
    DataNode manifest = skin.manifest ? manifestDataOf(skin) : dataMap({});
    const std::initializer_list<std::pair<const char*, QString>> texts{
        {"id", identity.id},
        {"displayName", identity.name},
        {"description", identity.description},
        {"version", identity.version},
        {"author", identity.author},
        {"license", identity.licence},
        {"sourceRevision", identity.sourceRevision}};
    QStringList carried = packageStructureKeys(skin) << "name";
    for (const auto& [key, text] : texts) {
        if (!text.isEmpty()) {
            manifest.set(key, dataOf(text));
            carried.append(key);
        }
    }
    if (!skin.manifest) {
        draft.files.insert("spritesheet.webp", encodeWebp(sheetOf(source, draft)));
        draft.omissions += keysLeftBehind(skin, carried);
    }
    manifest.set("spritesheetPath", dataOf(skin.manifest ? skin.sheet->file : "spritesheet.webp"));
    if (skin.sheet && format == SkinFormat::Avatar) {
        completeHalfBlockKeys(manifest, skin.sheet->pixels.size(), draft);
    } else if (skin.isHalfBlock()) {
        draft.remarks.append(
            Tr::tr("It is still a 24×24 avatar, which Clanker Code loads and Codex does not."));
    }
    if (skin.sheet && skin.sheet->fit == SheetFit::Extended) {
        manifest.set("spriteVersionNumber", dataOf(2));
    }
    draft.files.insert(manifestNameOf(format), toJson(manifest));
    draft.omissions += filesLeftBehind(skin, draft.files.keys()) + reviewLeftBehind(skin);
    return draft;
}

} // namespace skinsmith
