#include "core/formats/atlas/sheet_cutter.h"

#include "core/base/cores.h"
#include "core/formats/atlas/sheet_fit.h"
#include "core/formats/pet/pet_format.h"
#include "core/image/pixels.h"

#include <QDir>
#include <QSet>

namespace skinsmith {
namespace {

constexpr double stillDurationMs = 1000;

void cutCells(Skin& skin, int columns, int rows) {
    const QImage& sheet = skin.sheet->pixels;
    const QSize cell(sheet.width() / columns, sheet.height() / rows);
    QList<QImage> cells;
    skin.places.clear();
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const QPoint corner(sheet.width() * column / columns, sheet.height() * row / rows);
            cells.append(sharedCrop(sheet, QRect(corner, cell)));
            skin.places.append({QDir::cleanPath(skin.sheet->file), corner});
        }
    }
    skin.frames = std::exchange(skin.sheet->measuredCells, {});
    const auto isSameView = [](const Frame& frame, const QImage& pixels) {
        return frame.pixels().constBits() == pixels.constBits() && frame.size() == pixels.size();
    };
    if (!std::ranges::equal(skin.frames, cells.mid(0, skin.frames.size()), isSameView)) {
        skin.frames.clear();
    }
    cells.remove(0, skin.frames.size());
    skin.frames += mapAcrossCores(cells, [](const QImage& pixels) { return Frame(pixels); });
}

Clip rowClip(const ClipSpec& spec, int firstFrame, const AtlasLayout& layout) {
    Clip clip{
        .id = spec.id, .aliases = QStringList{spec.action} + spec.aliases, .stepNames = spec.frameNames};
    clip.aliases.removeDuplicates();
    clip.aliases.removeAll(spec.id);
    for (int column = 0; column < layout.rowsOf(spec) * layout.columns; ++column) {
        if (column < spec.frameCount()) {
            clip.steps.append({firstFrame + column, spec.durationsMs[column]});
        } else {
            clip.spareCells.append({column, firstFrame + column});
        }
    }
    return clip;
}

template <typename Predicate>
void givePurpose(QList<Clip>& clips, const QString& purpose, const Predicate& applies) {
    for (Clip& clip : clips) {
        for (SpareCell& cell : clip.spareCells) {
            if (cell.purpose.isEmpty() && applies(clip, cell)) {
                cell.purpose = purpose;
            }
        }
    }
}

QList<Clip> rowClips(const AtlasLayout& layout, int rows) {
    QList<Clip> clips;
    int firstFrame = 0;
    const auto addRows = [&](const QList<ClipSpec>& specs, Clip::Role role) {
        for (const ClipSpec& spec : specs) {
            clips.append(rowClip(spec, firstFrame, layout));
            clips.last().role = role;
            firstFrame += layout.rowsOf(spec) * layout.columns;
        }
    };
    addRows(layout.clips, Clip::Role::Animation);
    if (layout.extension && rows > layout.rowCount()) {
        addRows(layout.extension->clips,
                layout.extension->accepted ? Clip::Role::Animation : Clip::Role::Foreign);
        for (const OptionalCell& optional : layout.extension->optionalCells) {
            givePurpose(clips, optional.purpose, [&](const Clip& clip, const SpareCell& cell) {
                return clip.id == optional.clip && cell.column == optional.column;
            });
        }
    }
    return clips;
}

/// Indices past the grid are left out and a bad rate is replaced, so that the rest still plays.
QList<Clip> declaredClips(const PetManifest& manifest, qsizetype frameCount) {
    QList<Clip> clips;
    for (const DeclaredAnimation& animation : manifest.animations) {
        Clip clip{.id = animation.name,
                  .playback = animation.loops ? Playback::Loop : Playback::Once,
                  .fallback = animation.fallback,
                  .isDeclared = true};
        const double fps = animation.hasUsableFps() ? animation.fps : DeclaredAnimation::defaultFps;
        for (const qint64 index : animation.frames.value_or(QList<qint64>())) {
            if (index < frameCount) {
                clip.steps.append({static_cast<int>(index), 1000 / fps});
            }
        }
        if (!clip.steps.isEmpty()) {
            clips.append(clip);
        }
    }
    return clips;
}

QSet<int> framesPlayedBy(const QList<Clip>& clips) {
    QSet<int> frames;
    for (const Clip& clip : clips) {
        for (const Step& step : clip.steps) {
            frames.insert(step.frame);
        }
    }
    return frames;
}

/// The rows stay, since they are what the desktop client plays.
void addDeclaredClips(Skin& skin, const PetManifest& manifest) {
    QList<Clip> declared = declaredClips(manifest, skin.frames.size());
    const QSet<int> played = framesPlayedBy(declared);
    givePurpose(skin.clips, manifest.file,
                [&](const Clip& /*clip*/, const SpareCell& cell) { return played.contains(cell.frame); });
    for (Clip& clip : declared) {
        clip.hasSiblings = skin.findClip(clip.id).has_value();
        clip.variant = clip.hasSiblings ? "declared" : "";
    }
    skin.clips += declared;
}

/// In image mode the rows' animations stay unless they are redeclared, and count cells in the new grid.
QList<Clip> defaultClips(const PetManifest& manifest, const AtlasLayout& layout, int frameCount) {
    QList<Clip> clips = rowClips(layout, layout.rowCount());
    for (Clip& clip : clips) {
        clip.spareCells.clear();
        clip.steps.removeIf([=](const Step& step) { return step.frame >= frameCount; });
    }
    clips.removeIf([&](const Clip& clip) {
        return clip.steps.isEmpty() ||
               std::ranges::count(manifest.animations, clip.id, &DeclaredAnimation::name) > 0;
    });
    return clips;
}

QList<Clip> clipsOfOwnGrid(const Skin& skin, const AtlasLayout& layout) {
    const PetManifest& manifest = *petManifestOf(skin);
    const auto frameCount = static_cast<int>(skin.frames.size());
    const double defaultMs = 1000 / DeclaredAnimation::defaultFps;
    QList<Clip> clips = declaredClips(manifest, frameCount);
    if (hasDefaultAnimations(skin, layout)) {
        clips = defaultClips(manifest, layout, frameCount) + clips;
    }
    std::ranges::stable_partition(clips, [](const Clip& clip) { return clip.id == "idle"; });
    if (clips.isEmpty() || clips.first().id != "idle") {
        clips.prepend({.id = "idle", .steps = {{0, defaultMs}}});
    }
    const QSet<int> played = framesPlayedBy(clips);
    Clip leftovers{.id = "unplayed", .role = Clip::Role::Leftovers};
    for (int frame = 0; frame < frameCount; ++frame) {
        if (!played.contains(frame)) {
            leftovers.steps.append({frame, defaultMs});
        }
    }
    return leftovers.steps.isEmpty() ? clips : clips << leftovers;
}

bool isAtlasGrid(const FrameGrid& grid, const AtlasLayout& layout) {
    return grid.width == layout.cell.width() && grid.height == layout.cell.height() &&
           grid.columns == layout.columns;
}

/// The runtime refuses a half-block sheet that its grid does not cover, but whole 24 px cells are clear
/// enough.
std::optional<FrameGrid> evidentGridOf(const Skin& skin, const AtlasLayout& layout) {
    const std::optional<FrameGrid> declared = indexGridOf(skin, layout);
    const QSize size = skin.sheet->pixels.size();
    const FrameGrid cells{halfBlockGrid.width, halfBlockGrid.height, size.width() / halfBlockGrid.width,
                          size.height() / halfBlockGrid.height};
    const bool isEvident =
        skin.isHalfBlock() && (!declared || !declared->covers(size)) && cells.isSound() && cells.covers(size);
    return isEvident ? cells : declared;
}

void cutFramesAndClips(Skin& skin, const AtlasLayout& layout) {
    Sheet& sheet = *skin.sheet;
    const PetManifest* manifest =
        layout.followsManifest && petManifestOf(skin) ? &*petManifestOf(skin) : nullptr;
    const std::optional<FrameGrid> grid = evidentGridOf(skin, layout);
    if (manifest != nullptr && !manifest->isDesktopOnly && grid && !isAtlasGrid(*grid, layout) &&
        grid->covers(sheet.pixels.size())) {
        sheet.fit = SheetFit::Declared;
        cutCells(skin, static_cast<int>(grid->columns), static_cast<int>(grid->rows));
        skin.clips = clipsOfOwnGrid(skin, layout);
        return;
    }

    const SheetMatch match = matchSheet(sheet.pixels, layout);
    sheet.fit = match.fit;

    if (match.rows == 0) {
        cutCells(skin, 1, 1);
        skin.clips = {{.id = "still", .steps = {{0, stillDurationMs}}}};
        return;
    }
    cutCells(skin, layout.columns, match.rows);
    skin.clips = rowClips(layout, match.rows);
    if (manifest != nullptr && grid && isAtlasGrid(*grid, layout)) {
        addDeclaredClips(skin, *manifest);
    }
}

} // namespace

std::optional<FrameGrid> indexGridOf(const Skin& skin, const AtlasLayout& layout) {
    if (!petManifestOf(skin) || petManifestOf(skin)->gridIsBroken) {
        return std::nullopt;
    }
    if (petManifestOf(skin)->grid) {
        return petManifestOf(skin)->grid->isSound() ? petManifestOf(skin)->grid : std::nullopt;
    }
    if (petManifestOf(skin)->renderMode == RenderMode::HalfBlock) {
        return halfBlockGrid;
    }
    const bool isExtended = skin.sheet && skin.sheet->pixels.size() == layout.extendedSize();
    return FrameGrid{layout.cell.width(), layout.cell.height(), layout.columns,
                     isExtended ? layout.extendedRowCount() : layout.rowCount()};
}

bool hasDefaultAnimations(const Skin& skin, const AtlasLayout& layout) {
    return !skin.isHalfBlock() && skin.sheet && skin.sheet->pixels.size() == layout.size();
}

Skin cutSheet(Skin skin, const AtlasLayout& layout) {
    if (skin.sheet) {
        cutFramesAndClips(skin, layout);
        skin.frameSize = skin.frames.first().size();
        for (Clip& clip : skin.clips) {
            clip.file = skin.sheet->file;
        }
    }
    return skin;
}

} // namespace skinsmith
