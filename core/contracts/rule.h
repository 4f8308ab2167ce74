#pragma once

#include "core/base/names.h"

#include <QList>

namespace skinsmith {

/// Ordered by gravity.
enum class Severity { Off, Note, Warning, Error };

constexpr Names<Severity, 4> severityNames{{{Severity::Error, "error"},
                                            {Severity::Warning, "warning"},
                                            {Severity::Note, "note"},
                                            {Severity::Off, "off"}}};

/// Findings are reported in this order, which runs from causes to consequences.
enum class Rule {
    FileUnreadable,
    FileFormat,
    FileAlpha,
    FileLimit,
    ManifestSyntax,
    ManifestBom,
    ManifestField,
    ManifestPath,
    AtlasSize,
    AtlasVersion,
    AtlasUnusedCell,
    FrameEmpty,
    FrameOpaque,
    PixelHiddenRgb,
    GeometryCellEdge,
    GeometrySafeBounds,
    GeometryBaseline,
    GeometryAnchor,
    GeometryHeight,
    MotionInert,
    PackageStrip,
    PackageProfile,
    PackageRights,
    PackageAssumed,
    AvatarGrid,
    AvatarAnimation,
    AvatarFallback,
    AvatarSingleRow,
    AvatarSoftAlpha,
    AvatarMouth,
    AvatarCoverage,
    CatalogEntry,
    CatalogUnlisted,
    SheetId,
    SheetModes,
    CellSize,
    CellBackground,
    CellName,
    ContentMapping,
    MotionMirrored,
    MotionReversed,
    MotionSameFacing,
    MotionNoLift,
    MotionDuplicateClip,
    MotionLoopSeam,
    MotionScalePop,
    MotionJitter,
    MotionHoldPose,
    IdentityPalette,
    IdentityBadge,
    CleanFringe,
    CleanDetached,
    CleanShadow,
    TileSeam,
    TileFocal,
    CellPlacement,
};

const QList<Rule>& allRules();

/// The public, stable and untranslated id, such as "geometry.baseline".
QString idOf(Rule rule);
std::optional<Rule> ruleWithId(const QString& id);

QString titleOf(Rule rule);
/// When the rule fires, in one sentence.
QString summaryOf(Rule rule);

/// A rule that says part of the skin could not be read. It is an error under every contract.
bool isMandatory(Rule rule);

/// The most that the rule's lesser case weighs by default; Off for a rule that has none.
Severity lesserCaseCeiling(Rule rule);

/// "error", "2 errors"…, for people.
QString displayName(Severity severity);
QString countText(Severity severity, int count);

} // namespace skinsmith
