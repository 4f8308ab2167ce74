#pragma once

#include "core/contracts/contract.h"
#include "core/model/skin.h"

/// The rules, as pure functions. Each says what it sees; validate() asks the contract what that weighs.
namespace skinsmith {

using Faults = QList<Fault>;

/// A fault about the pixels that `query` matches.
Fault faultOnPixels(Rule rule, const QString& detail, const Frame& frame, const PixelQuery& query);

/// file.format alone.
std::optional<Fault> checkImageFormat(const ImageHeader& header, const QString& file,
                                      const Contract& contract);

/// file.format and file.alpha.
Faults checkImageFile(const DecodedImage& image, const QString& file, const Contract& contract);

/// Those, with atlas.size and atlas.version.
Faults checkSheet(const Skin& skin, const Contract& contract);

/// avatar.single-row, avatar.mouth and avatar.coverage.
Faults checkAvatar(const Skin& skin, const Contract& contract);

/// The avatar.* errors: what the runtime refuses in a manifest's grid and animations.
Faults checkManifest(const Skin& skin, const Contract& contract);

/// The package.* rules, each strip's file, and the manifest's keys that only a contract can judge.
Faults checkPackage(const Skin& skin, const Contract& contract);

/// sheet.id, sheet.modes, content.mapping and the rules on a cell's file; or that the skin and the contract
/// are not both Flatland3's.
Faults checkSprite(const Skin& skin, const Contract& contract);

/// sheet.modes.
Faults checkSpriteModes(const Sprite& sprite);

/// cell.background and cell.placement.
Faults checkCutOut(const Frame& frame, const SpriteRules& rules);

/// tile.seam and tile.focal.
Faults checkTile(const Frame& frame, const SpriteRules& rules);

/// frame.empty or frame.opaque. Either silences every other rule on that frame.
std::optional<Fault> checkOccupancy(const Frame& frame, const Contract& contract);

/// These leave the place of a fault to the caller.
std::optional<Fault> checkHiddenColour(const Frame& frame);
std::optional<Fault> checkSoftAlpha(const Frame& frame);
std::optional<Fault> checkUnusedCell(const Frame& frame);
std::optional<Fault> checkCellEdge(const Frame& frame, const Contract& contract);
std::optional<Fault> checkSafeBounds(const Frame& frame, const Contract& contract);

/// The steps of a clip that are fit to judge: neither empty nor opaque.
struct Poses {
    struct Pose {
        int step = 0;
        const Frame* frame = nullptr;
    };

    const Clip& clip;
    bool isResting = false;
    QList<Pose> poses;
};

/// geometry.baseline, geometry.anchor and geometry.height. These name a frame, but not the clip.
Faults checkStance(const Poses& clip, const ClipSpec& spec, const Contract& contract);

std::optional<Fault> checkInertMotion(const Poses& clip);

} // namespace skinsmith
