#include "core/contracts/rule.h"

#include "core/base/text.h"

#include <algorithm>

namespace skinsmith {
namespace {

struct RuleEntry {
    Rule rule;
    const char* id;
    const char* title;
    const char* summary;
    Severity lesserCase = Severity::Off;
};

constexpr auto ruleEntries = std::to_array<RuleEntry>({
    {Rule::FileUnreadable, "file.unreadable", QT_TRANSLATE_NOOP("Rule", "Unreadable file"),
     QT_TRANSLATE_NOOP("Rule", "A file is missing, empty, truncated, a Git LFS pointer or not an image.")},
    {Rule::FileFormat, "file.format", QT_TRANSLATE_NOOP("Rule", "Wrong file format"),
     QT_TRANSLATE_NOOP("Rule", "The image is animated, is in a format that the contract does not take, or is "
                               "not what its extension says.")},
    {Rule::FileAlpha, "file.alpha", QT_TRANSLATE_NOOP("Rule", "No transparency"),
     QT_TRANSLATE_NOOP("Rule", "Every pixel of the image is fully opaque.")},
    {Rule::FileLimit, "file.limit", QT_TRANSLATE_NOOP("Rule", "File too large"),
     QT_TRANSLATE_NOOP("Rule", "A file is past one of the limits on size and nesting.")},
    {Rule::ManifestSyntax, "manifest.syntax", QT_TRANSLATE_NOOP("Rule", "Manifest does not parse"),
     QT_TRANSLATE_NOOP("Rule", "The manifest or the sidecar is not well-formed.")},
    {Rule::ManifestBom, "manifest.bom", QT_TRANSLATE_NOOP("Rule", "Byte-order mark"),
     QT_TRANSLATE_NOOP("Rule", "The manifest starts with a byte-order mark.")},
    {Rule::ManifestField, "manifest.field", QT_TRANSLATE_NOOP("Rule", "Bad manifest key"),
     QT_TRANSLATE_NOOP("Rule", "A key is missing, repeated, of the wrong type or out of range. Lesser case: "
                               "a key that no client reads in a version 2 pet."),
     Severity::Warning},
    {Rule::ManifestPath, "manifest.path", QT_TRANSLATE_NOOP("Rule", "Path leaves the skin"),
     QT_TRANSLATE_NOOP("Rule", "A path is absolute or leads out of the skin’s folder. It is never opened.")},
    {Rule::AtlasSize, "atlas.size", QT_TRANSLATE_NOOP("Rule", "Wrong atlas size"),
     QT_TRANSLATE_NOOP("Rule", "The image is not the size of the contract’s atlas.")},
    {Rule::AtlasVersion, "atlas.version", QT_TRANSLATE_NOOP("Rule", "Sheet version"),
     QT_TRANSLATE_NOOP("Rule", "The manifest’s version disagrees with the sheet’s height. Lesser case: a "
                               "sound version 2 sheet, which not every client loads."),
     Severity::Note},
    {Rule::AtlasUnusedCell, "atlas.unused-cell", QT_TRANSLATE_NOOP("Rule", "Art in an unused cell"),
     QT_TRANSLATE_NOOP("Rule", "A cell after a row’s last frame has a visible pixel.")},
    {Rule::FrameEmpty, "frame.empty", QT_TRANSLATE_NOOP("Rule", "Empty frame"),
     QT_TRANSLATE_NOOP("Rule", "A frame has next to no visible pixels.")},
    {Rule::FrameOpaque, "frame.opaque", QT_TRANSLATE_NOOP("Rule", "Background left in"),
     QT_TRANSLATE_NOOP("Rule", "Nearly all of a frame is visible.")},
    {Rule::PixelHiddenRgb, "pixel.hidden-rgb", QT_TRANSLATE_NOOP("Rule", "Hidden RGB"),
     QT_TRANSLATE_NOOP("Rule", "A fully transparent pixel still holds a colour.")},
    {Rule::GeometryCellEdge, "geometry.cell-edge", QT_TRANSLATE_NOOP("Rule", "Touches the cell edge"),
     QT_TRANSLATE_NOOP("Rule", "Art lies on the outermost row or column of its cell.")},
    {Rule::GeometrySafeBounds, "geometry.safe-bounds", QT_TRANSLATE_NOOP("Rule", "Outside the safe bounds"),
     QT_TRANSLATE_NOOP("Rule", "A visible pixel lies outside the safe bounds.")},
    {Rule::GeometryBaseline, "geometry.baseline", QT_TRANSLATE_NOOP("Rule", "Off the baseline"),
     QT_TRANSLATE_NOOP("Rule", "A grounded frame does not stand on the baseline.")},
    {Rule::GeometryAnchor, "geometry.anchor", QT_TRANSLATE_NOOP("Rule", "Off the anchor"),
     QT_TRANSLATE_NOOP("Rule", "A standing clip’s feet are too far from the anchor. Lesser case: a stray "
                               "frame, or a jump that lands elsewhere."),
     Severity::Warning},
    {Rule::GeometryHeight, "geometry.height", QT_TRANSLATE_NOOP("Rule", "Unusual height"),
     QT_TRANSLATE_NOOP("Rule",
                       "The resting clip is too short or too tall, and its width does not explain it.")},
    {Rule::MotionInert, "motion.inert", QT_TRANSLATE_NOOP("Rule", "Does not move"),
     QT_TRANSLATE_NOOP("Rule", "Every frame of the resting clip is identical. Lesser case: any other clip."),
     Severity::Warning},
    {Rule::PackageStrip, "package.strip", QT_TRANSLATE_NOOP("Rule", "Wrong strip size"),
     QT_TRANSLATE_NOOP("Rule", "A strip is not its frames side by side, or has too many of them.")},
    {Rule::PackageProfile, "package.profile", QT_TRANSLATE_NOOP("Rule", "Profile has gaps"),
     QT_TRANSLATE_NOOP("Rule", "A declared profile lacks an action. Lesser case: one that is not declared."),
     Severity::Note},
    {Rule::PackageRights, "package.rights", QT_TRANSLATE_NOOP("Rule", "Rights not confirmed"),
     QT_TRANSLATE_NOOP("Rule", "The package declares no licence, or nobody has confirmed the rights.")},
    {Rule::PackageAssumed, "package.assumed", QT_TRANSLATE_NOOP("Rule", "Read by file names"),
     QT_TRANSLATE_NOOP("Rule",
                       "There is no skin.json in Skinsmith’s dialect, so actions and timings are assumed.")},
    {Rule::AvatarGrid, "avatar.grid", QT_TRANSLATE_NOOP("Rule", "Bad frame grid"),
     QT_TRANSLATE_NOOP("Rule",
                       "The runtime refuses the manifest’s frame grid. Lesser case: a version 2 pet."),
     Severity::Warning},
    {Rule::AvatarAnimation, "avatar.animation", QT_TRANSLATE_NOOP("Rule", "Bad animation"),
     QT_TRANSLATE_NOOP("Rule", "An animation has no frames, an index past the grid or a bad frame rate. "
                               "Lesser case: a version 2 pet."),
     Severity::Warning},
    {Rule::AvatarFallback, "avatar.fallback", QT_TRANSLATE_NOOP("Rule", "Unknown fallback"),
     QT_TRANSLATE_NOOP("Rule", "An animation’s fallback names no animation. Lesser case: a version 2 pet."),
     Severity::Warning},
    {Rule::AvatarSingleRow, "avatar.single-row", QT_TRANSLATE_NOOP("Rule", "More than one row"),
     QT_TRANSLATE_NOOP("Rule", "A half-block avatar’s sheet is not a single strip.")},
    {Rule::AvatarSoftAlpha, "avatar.soft-alpha", QT_TRANSLATE_NOOP("Rule", "Soft edges"),
     QT_TRANSLATE_NOOP("Rule", "A half-block frame has alpha other than 0 or 255.")},
    {Rule::AvatarMouth, "avatar.mouth", QT_TRANSLATE_NOOP("Rule", "More than the mouth moves"),
     QT_TRANSLATE_NOOP("Rule", "Talking changes pixels outside the mouth.")},
    {Rule::AvatarCoverage, "avatar.coverage", QT_TRANSLATE_NOOP("Rule", "State coverage"),
     QT_TRANSLATE_NOOP("Rule",
                       "A state or tier is missing, a name never plays, or the talking cycle is unusual.")},
    {Rule::CatalogEntry, "catalog.entry", QT_TRANSLATE_NOOP("Rule", "Bad catalog entry"),
     QT_TRANSLATE_NOOP("Rule",
                       "An entry’s file is missing, or its id is repeated or differs from the sheet’s.")},
    {Rule::CatalogUnlisted, "catalog.unlisted", QT_TRANSLATE_NOOP("Rule", "Not in the catalog"),
     QT_TRANSLATE_NOOP("Rule", "A sheet is not in the manifest. Lesser case: a PNG that no sheet uses."),
     Severity::Note},
    {Rule::SheetId, "sheet.id", QT_TRANSLATE_NOOP("Rule", "Bad sheet id"),
     QT_TRANSLATE_NOOP("Rule", "The id is not the file’s stem, or has characters outside a-z 0-9 _ . -")},
    {Rule::SheetModes, "sheet.modes", QT_TRANSLATE_NOOP("Rule", "Mode coverage"),
     QT_TRANSLATE_NOOP("Rule",
                       "The sheet lacks a usual mode for its kind, or has one that no state reaches.")},
    {Rule::CellSize, "cell.size", QT_TRANSLATE_NOOP("Rule", "Wrong cell size"),
     QT_TRANSLATE_NOOP("Rule",
                       "A cell is not square, is not the sheet’s cell_size, or differs within its mode.")},
    {Rule::CellBackground, "cell.background", QT_TRANSLATE_NOOP("Rule", "Not cut out"),
     QT_TRANSLATE_NOOP("Rule", "A sprite that is drawn over the ground has an opaque or keyed background.")},
    {Rule::CellName, "cell.name", QT_TRANSLATE_NOOP("Rule", "Unconventional file name"),
     QT_TRANSLATE_NOOP("Rule", "A cell is off the folder and naming convention.")},
    {Rule::ContentMapping, "content.mapping", QT_TRANSLATE_NOOP("Rule", "Bad state mapping"),
     QT_TRANSLATE_NOOP(
         "Rule", "The game refuses a tile_id or sprite_modes. Lesser case: a key or a name that it ignores."),
     Severity::Warning},
    {Rule::MotionMirrored, "motion.mirrored", QT_TRANSLATE_NOOP("Rule", "Left run is mirrored"),
     QT_TRANSLATE_NOOP("Rule", "The left run is the right run flipped, so a badge reads backwards. Lesser "
                               "case: the skin says that it has no emblem."),
     Severity::Note},
    {Rule::MotionReversed, "motion.reversed", QT_TRANSLATE_NOOP("Rule", "Left run plays backwards"),
     QT_TRANSLATE_NOOP("Rule", "The left run is the right run flipped and in reverse order.")},
    {Rule::MotionSameFacing, "motion.same-facing", QT_TRANSLATE_NOOP("Rule", "Runs face one way"),
     QT_TRANSLATE_NOOP("Rule", "Both runs face the same way.")},
    {Rule::MotionNoLift, "motion.no-lift", QT_TRANSLATE_NOOP("Rule", "Jump never lifts"),
     QT_TRANSLATE_NOOP("Rule", "The jump’s feet hardly move up or down.")},
    {Rule::MotionDuplicateClip, "motion.duplicate-clip", QT_TRANSLATE_NOOP("Rule", "Same art twice"),
     QT_TRANSLATE_NOOP("Rule", "Two states share the same art.")},
    {Rule::MotionLoopSeam, "motion.loop-seam", QT_TRANSLATE_NOOP("Rule", "The loop jumps"),
     QT_TRANSLATE_NOOP(
         "Rule", "The step from the last frame to the first is far larger than the loop’s other steps.")},
    {Rule::MotionScalePop, "motion.scale-pop", QT_TRANSLATE_NOOP("Rule", "Size pops"),
     QT_TRANSLATE_NOOP("Rule",
                       "The body changes size between frames or clips, beyond what the pose explains.")},
    {Rule::MotionJitter, "motion.jitter", QT_TRANSLATE_NOOP("Rule", "Feet slide or bounce"),
     QT_TRANSLATE_NOOP("Rule", "The feet of a standing clip do not stay in one place.")},
    {Rule::MotionHoldPose, "motion.hold-pose", QT_TRANSLATE_NOOP("Rule", "Holds the idle pose"),
     QT_TRANSLATE_NOOP("Rule", "A clip that stays on its last frame ends on what is really the idle pose.")},
    {Rule::IdentityPalette, "identity.palette", QT_TRANSLATE_NOOP("Rule", "Colours drift"),
     QT_TRANSLATE_NOOP("Rule", "The colours of a frame or a clip drift from those of the rest.")},
    {Rule::IdentityBadge, "identity.badge", QT_TRANSLATE_NOOP("Rule", "Badge changes"),
     QT_TRANSLATE_NOOP("Rule", "The marked badge is missing, flipped or rescaled in a frame.")},
    {Rule::CleanFringe, "clean.fringe", QT_TRANSLATE_NOOP("Rule", "Fringe"),
     QT_TRANSLATE_NOOP(
         "Rule", "The edge has a chroma-key or white halo that the body’s own colours do not explain.")},
    {Rule::CleanDetached, "clean.detached", QT_TRANSLATE_NOOP("Rule", "Detached pixels"),
     QT_TRANSLATE_NOOP("Rule",
                       "Pixels float apart from the body: sparkles, marks or a sliver of the next frame.")},
    {Rule::CleanShadow, "clean.shadow", QT_TRANSLATE_NOOP("Rule", "Baked shadow"),
     QT_TRANSLATE_NOOP("Rule", "A floor or contact shadow is part of the art.")},
    {Rule::TileSeam, "tile.seam", QT_TRANSLATE_NOOP("Rule", "Seam"),
     QT_TRANSLATE_NOOP("Rule", "Terrain does not wrap, judged against its own texture.")},
    {Rule::TileFocal, "tile.focal", QT_TRANSLATE_NOOP("Rule", "Uneven terrain"),
     QT_TRANSLATE_NOOP("Rule", "Terrain has one central feature, or does not fill its cell.")},
    {Rule::CellPlacement, "cell.placement", QT_TRANSLATE_NOOP("Rule", "Badly placed"),
     QT_TRANSLATE_NOOP(
         "Rule", "A cut-out is far from the bottom centre. Lesser case: it has no margin to stretch into."),
     Severity::Note},
});

const RuleEntry& entryOf(Rule rule) {
    return *std::ranges::find(ruleEntries, rule, &RuleEntry::rule);
}

} // namespace

const QList<Rule>& allRules() {
    static const QList<Rule> rules = [] {
        QList<Rule> list;
        std::ranges::transform(ruleEntries, std::back_inserter(list), &RuleEntry::rule);
        return list;
    }();
    return rules;
}

QString idOf(Rule rule) {
    return entryOf(rule).id;
}

std::optional<Rule> ruleWithId(const QString& id) {
    const auto* found = std::ranges::find_if(
        ruleEntries, [&](const RuleEntry& entry) { return id == QLatin1String(entry.id); });
    return found == ruleEntries.end() ? std::nullopt : std::optional(found->rule);
}

QString titleOf(Rule rule) {
    return QCoreApplication::translate("Rule", entryOf(rule).title);
}

QString summaryOf(Rule rule) {
    return QCoreApplication::translate("Rule", entryOf(rule).summary);
}

bool isMandatory(Rule rule) {
    return rule == Rule::FileUnreadable || rule == Rule::FileLimit || rule == Rule::ManifestSyntax ||
           rule == Rule::ManifestPath;
}

Severity lesserCaseCeiling(Rule rule) {
    return entryOf(rule).lesserCase;
}

QString displayName(Severity severity) {
    switch (severity) {
    case Severity::Error: return Tr::tr("error");
    case Severity::Warning: return Tr::tr("warning");
    case Severity::Note: return Tr::tr("note");
    case Severity::Off: return Tr::tr("off");
    }
    return {};
}

QString countText(Severity severity, int count) {
    switch (severity) {
    case Severity::Error: return Tr::tr("%n error(s)", nullptr, count);
    case Severity::Warning: return Tr::tr("%n warning(s)", nullptr, count);
    case Severity::Note: return Tr::tr("%n note(s)", nullptr, count);
    case Severity::Off: break;
    }
    return {};
}

} // namespace skinsmith
