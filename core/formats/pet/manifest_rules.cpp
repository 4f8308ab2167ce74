#include "core/formats/pet/manifest_rules.h"

#include "core/base/text.h"
#include "core/formats/atlas/sheet_cutter.h"
#include "core/formats/pet/pet_format.h"
#include "core/model/rule_checks.h"

#include <QSet>

namespace skinsmith {

namespace rule {
extern const Rule avatarGrid;
extern const Rule avatarFallback;
} // namespace rule
namespace {

std::optional<QString> gridProblem(const Skin& skin, const PetManifest& manifest, const AtlasLayout& atlas) {
    const bool isHalfBlock = manifest.renderMode == RenderMode::HalfBlock;
    if (manifest.gridIsBroken || (!manifest.grid && !isHalfBlock)) {
        return std::nullopt;
    }
    const FrameGrid grid = manifest.grid.value_or(halfBlockGrid);
    if (grid.hasZero()) {
        return Tr::tr("“frame” has a zero in it. Width, height, columns and rows must each be at least 1.");
    }
    if (grid.hasTooManyFrames()) {
        return formatText(Tr::tr("“frame” has %1 columns and %2 rows; the runtime takes at most %3 frames."),
                          grid.columns, grid.rows, FrameGrid::mostFrames);
    }
    if (isHalfBlock && (grid.width != halfBlockGrid.width || grid.height != halfBlockGrid.height)) {
        return formatText(Tr::tr("The frames are %1×%2; half-block frames must be %3×%4."), grid.width,
                          grid.height, halfBlockGrid.width, halfBlockGrid.height);
    }
    if (!skin.sheet || grid.covers(skin.sheet->pixels.size())) {
        return std::nullopt;
    }
    // In image mode a sheet of the wrong size is atlas.size's to report, if the grid would fit a right one.
    const QSize size = skin.sheet->pixels.size();
    if (!isHalfBlock && !atlas.accepts(size) &&
        (grid.covers(atlas.size()) || grid.covers(atlas.extendedSize()))) {
        return std::nullopt;
    }
    if (!manifest.grid) {
        return formatText(
            Tr::tr("The sheet is %1, and without a “frame” block it must be a single 24×24 frame. "
                   "Add the block."),
            size);
    }
    return formatText(
        Tr::tr("The frame grid covers %1×%2, but the sheet is %3. Make “frame” match the sheet."),
        grid.width * grid.columns, grid.height * grid.rows, size);
}

std::optional<QString> framesProblem(const DeclaredAnimation& animation,
                                     const std::optional<FrameGrid>& grid) {
    if (!animation.frames) {
        return std::nullopt;
    }
    if (animation.frames->isEmpty()) {
        return formatText(Tr::tr("“%1” has no frames. List at least one."), animation.name);
    }
    const qint64 highest = std::ranges::max(*animation.frames);
    if (grid && highest >= grid->frameCount()) {
        return formatText(Tr::tr("“%1” plays frame %2, but the grid’s last frame is %3."), animation.name,
                          highest, grid->frameCount() - 1);
    }
    return std::nullopt;
}

QSet<QString> animationNames(const PetManifest& manifest, const AtlasLayout& atlas) {
    QSet<QString> names{"idle"};
    for (const DeclaredAnimation& animation : manifest.animations) {
        names.insert(animation.name);
    }
    if (manifest.renderMode == RenderMode::Image) {
        for (const ClipSpec& clip : atlas.clips) {
            names.insert(clip.id);
            names.unite({clip.aliases.begin(), clip.aliases.end()});
        }
    }
    return names;
}

/// Image mode plays the atlas's rows unless they are redeclared, whatever the grid.
QStringList defaultClipsPast(const FrameGrid& grid, const PetManifest& manifest, const AtlasLayout& atlas) {
    QStringList past;
    int firstFrame = 0;
    for (const ClipSpec& clip : atlas.clips) {
        // Each alias is an animation of its own, which redeclaring the clip leaves as it was.
        for (const QString& name : QStringList{clip.id} + clip.aliases) {
            const bool redeclared =
                std::ranges::count(manifest.animations, name, &DeclaredAnimation::name) > 0;
            if (!redeclared && firstFrame + clip.frameCount() > grid.frameCount()) {
                past.append(name);
            }
        }
        firstFrame += atlas.rowsOf(clip) * atlas.columns;
    }
    return past;
}

Faults checkManifest(const Skin& skin, const Contract& contract) {
    if (!petManifestOf(skin) || !petManifestOf(skin)->complete) {
        return {};
    }
    const PetManifest& manifest = *petManifestOf(skin);
    Faults faults;
    const auto report = [&](Rule rule, int line, const QString& detail) {
        faults.append({.rule = rule, .detail = detail, .file = manifest.file, .line = line});
    };

    std::optional<FrameGrid> grid = indexGridOf(skin, contract.atlas);
    if (const std::optional<QString> problem = gridProblem(skin, manifest, contract.atlas)) {
        // Indices past a wrong grid are only its echo.
        grid.reset();
        report(rule::avatarGrid, manifest.gridLine, *problem);
    } else if (grid && manifest.renderMode == RenderMode::Image && grid->covers(contract.atlas.size())) {
        if (const QStringList past = defaultClipsPast(*grid, manifest, contract.atlas); !past.isEmpty()) {
            report(rule::avatarAnimation, manifest.gridLine,
                   formatText(
                       Tr::tr("The grid has %1 frames, too few for the default animations %2. Declare them."),
                       grid->frameCount(), past.join(", ")));
        }
    }

    const QSet<QString> names = animationNames(manifest, contract.atlas);
    for (const DeclaredAnimation& animation : manifest.animations) {
        if (const std::optional<QString> problem = framesProblem(animation, grid)) {
            report(rule::avatarAnimation, animation.line, *problem);
        }
        if (!animation.hasUsableFps()) {
            report(rule::avatarAnimation, animation.line,
                   formatText(
                       animation.fps > 0 && animation.fps < 1
                           ? Tr::tr("“%1” runs at %2 fps, so slowly that a frame’s length overflows. Use a "
                                    "faster rate, up to %3.")
                           : Tr::tr("“%1” runs at %2 fps. Use a rate above 0 and at most %3."),
                       animation.name, animation.fps, DeclaredAnimation::highestFps));
        }
        if (!names.contains(animation.fallback)) {
            report(rule::avatarFallback, animation.line,
                   formatText(
                       Tr::tr("“%1” falls back to “%2”, which is no animation. Name one, or remove the key."),
                       animation.name, animation.fallback));
        }
    }
    return weighedForClient(faults, manifest);
}

} // namespace

const Rule rule::avatarGrid =
    registerRule({.order = 250,
                  .id = "avatar.grid",
                  .title = QT_TRANSLATE_NOOP("Rule", "Bad frame grid"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "The runtime refuses the manifest’s frame grid. Less severe: a version 2 pet."),
                  .lesserCase = Severity::Warning},
                 {.skin = checkManifest});

const Rule rule::avatarAnimation =
    registerRule({.order = 260,
                  .id = "avatar.animation",
                  .title = QT_TRANSLATE_NOOP("Rule", "Bad animation"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "An animation has no frames, an index past the grid "
                                                       "or a bad frame rate. Less severe: a version 2 pet."),
                  .lesserCase = Severity::Warning},
                 {.skin = checkManifest});

const Rule rule::avatarFallback =
    registerRule({.order = 270,
                  .id = "avatar.fallback",
                  .title = QT_TRANSLATE_NOOP("Rule", "Unknown fallback"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "An animation’s fallback names no animation. Less severe: a version 2 pet."),
                  .lesserCase = Severity::Warning},
                 {.skin = checkManifest});

} // namespace skinsmith
