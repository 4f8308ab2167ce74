#pragma once

#include "core/contracts/rule.h"

namespace skinsmith {

/// The rules and thresholds that code outside their own files has to name. A new rule need not be here.
namespace rule {
extern const Rule atlasUnusedCell;
extern const Rule frameEmpty;
extern const Rule pixelHiddenRgb;
extern const Rule geometryCellEdge;
extern const Rule geometrySafeBounds;
extern const Rule geometryBaseline;
extern const Rule geometryAnchor;
extern const Rule geometryHeight;
extern const Rule avatarSoftAlpha;
extern const Rule avatarMouth;
extern const Rule motionMirrored;
extern const Rule motionReversed;
extern const Rule motionSameFacing;
extern const Rule motionNoLift;
extern const Rule motionLanding;
extern const Rule motionDuplicateClip;
extern const Rule motionLoopSeam;
extern const Rule motionScalePop;
extern const Rule motionJitter;
extern const Rule motionHoldPose;
extern const Rule motionWrongFacing;
extern const Rule motionNoGait;
extern const Rule motionFootRunning;
extern const Rule lookDirection;
extern const Rule lookContinuity;
extern const Rule identityPalette;
extern const Rule identityBadge;
extern const Rule identityDetail;
extern const Rule identityFacing;
extern const Rule cleanProp;
extern const Rule cleanHole;
extern const Rule cleanFringe;
extern const Rule cleanDetached;
extern const Rule cleanShadow;
extern const Rule cleanGlow;
extern const Rule cleanSliced;
extern const Rule puppetStrain;
extern const Rule cellPlacement;
} // namespace rule

namespace threshold {
extern const Threshold mostUnliftedPixels;
extern const Threshold scalePopShare;
} // namespace threshold

} // namespace skinsmith
