#include "core/formats/atlas/atlas_draft.h"

#include "core/base/text.h"
#include "core/formats/package/package_format.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"

namespace skinsmith {
namespace {

void noteTiming(Draft& draft, const Clip& clip, const ClipSpec& spec) {
    QStringList lost;
    if (!std::ranges::equal(clip.steps, spec.durationsMs, {}, &Step::durationMs)) {
        lost.append(Tr::tr("frame durations"));
    }
    if (clip.playback != Playback::Loop) {
        lost.append(Tr::tr("way of playing"));
    }
    if (clip.poster != 0) {
        lost.append(Tr::tr("poster frame"));
    }
    if (!lost.isEmpty()) {
        draft.omissions.append({Omission::Kind::Timing, clip.name(),
                                formatText(Tr::tr("%1: its %2, since an atlas’s timing is fixed"),
                                           clip.name(), lost.join(", "))});
    }
}

void noteFrameCount(Draft& draft, const ClipSpec& spec, const Clip* clip) {
    const int count = clip != nullptr ? clip->stepCount() : 0;
    const QString name = clip != nullptr ? clip->name() : spec.id;
    if (count < spec.frameCount()) {
        draft.gaps.append(formatText(Tr::tr("%1 has %2 of the %3 frames that its row needs"), name, count,
                                     spec.frameCount()));
    } else if (count > spec.frameCount()) {
        draft.omissions.append(
            {Omission::Kind::Frames, name,
             formatText(Tr::tr("the end of %1, which has %2 frames where an atlas holds %3"), name, count,
                        spec.frameCount())});
    }
}

/// Each row gets the first variant of its action.
QImage composeAtlas(const Skin& skin, const AtlasLayout& layout, Draft& draft) {
    const QList<ClipSpec> rows = rowsFor(skin, layout);
    const bool isExtended = rows.size() > layout.clips.size();
    QImage atlas = blankImage(isExtended ? layout.extendedSize() : layout.size());
    QList<const Clip*> placed;
    const auto putCell = [&](int cell, const Step& step) {
        copyPixels(
            atlas,
            {(cell % layout.columns) * layout.cell.width(), (cell / layout.columns) * layout.cell.height()},
            skin.frames[step.frame].pixels());
    };
    int firstCell = 0;
    for (const ClipSpec& spec : rows) {
        const std::optional<int> index = clipForRow(skin, spec);
        const Clip* clip = index ? &skin.clips[*index] : nullptr;
        const int count = index ? clip->stepCount() : 0;
        for (int step = 0; step < std::min(count, spec.frameCount()); ++step) {
            putCell(firstCell + step, clip->steps[step]);
        }
        if (isExtended) {
            for (const OptionalCell& cell : layout.extension->optionalCells) {
                if (const std::optional<int> pose = skin.findClip(cell.purpose);
                    pose && cell.clip == spec.id) {
                    putCell(firstCell + cell.column, skin.clips[*pose].steps.first());
                    placed.append(&skin.clips[*pose]);
                } else if (cell.clip == spec.id && count > 0) {
                    // Some runtimes show the cell at rest, and some refuse a sheet that leaves it empty.
                    putCell(firstCell + cell.column, clip->steps.first());
                }
            }
        }
        noteFrameCount(draft, spec, clip);
        if (count > 0) {
            placed.append(clip);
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

} // namespace

Draft draftAtlas(const Inspection& source, ImageFormat format) {
    Draft draft;
    const QImage sheet = sheetOf(source, draft);
    draft.files.insert(atlasDraftFile, format == ImageFormat::WebP ? encodeWebp(sheet) : encodePng(sheet));
    draft.omissions += keysLeftBehind(source.skin, packageStructureKeys(source.skin)
                                                       << "spritesheetPath" << "spriteVersionNumber");
    draft.omissions += filesLeftBehind(source.skin, {}) + reviewLeftBehind(source.skin);
    return draft;
}

QImage sheetOf(const Inspection& source, Draft& draft) {
    draft.omissions += animationsLeftBehind(filesOf(source.skin));
    return source.skin.sheet ? source.skin.sheet->pixels
                             : composeAtlas(source.skin, source.contract.atlas, draft);
}

QList<ClipSpec> rowsFor(const Skin& skin, const AtlasLayout& layout) {
    const bool isExtended =
        formatOf(skin).has(Capability::Layers) && layout.extension && layout.extension->accepted &&
        std::ranges::any_of(layout.extension->clips,
                            [&](const ClipSpec& row) { return clipForRow(skin, row).has_value(); });
    return isExtended ? layout.clips + layout.extension->clips : layout.clips;
}

std::optional<int> clipForRow(const Skin& skin, const ClipSpec& row) {
    // A package knows its clips only by their actions.
    const bool takesId = !formatOf(skin).has(Capability::Actions);
    const auto found = std::ranges::find_if(skin.clips, [&](const Clip& clip) {
        return clip.id == row.action || (takesId && clip.id == row.id);
    });
    if (found == skin.clips.end()) {
        return std::nullopt;
    }
    return static_cast<int>(found - skin.clips.begin());
}

QStringList packageStructureKeys(const Skin& skin) {
    const bool isOwn = packageOf(skin) && packageOf(skin)->dialect == Package::Dialect::Own;
    return isOwn ? QStringList{"$schema", "schema", "frame", "actions"} : QStringList();
}

} // namespace skinsmith
