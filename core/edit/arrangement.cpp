#include "core/edit/arrangement.h"

#include "core/base/text.h"
#include "core/formats/packers.h"
#include "core/formats/sidecar.h"

namespace skinsmith {

namespace {

enum class Holder { FixedRows, OwnGrid, Package, Sprite };

Holder holderOf(const Skin& skin) {
    if (skin.isSpriteSheet()) {
        return Holder::Sprite;
    }
    if (skin.package) {
        return Holder::Package;
    }
    return skin.manifest && skin.sheet && skin.sheet->fit == SheetFit::Declared ? Holder::OwnGrid
                                                                                : Holder::FixedRows;
}

/// Writing a manifest again would lose what could not be read of it.
bool hasUnreadParts(const Inspection& inspection) {
    const Skin& skin = inspection.skin;
    if (skin.isSpriteSheet()) {
        return !skin.sprite->isWhollyRead;
    }
    const auto isMisread = [&](const Fault& fault) {
        return (isMandatory(fault.rule) || fault.rule == Rule::ManifestField) && !isSidecar(fault.file);
    };
    const auto isBadAnimation = [](const Finding& finding) { return finding.rule == Rule::AvatarAnimation; };
    return std::ranges::any_of(skin.faults, isMisread) ||
           std::ranges::any_of(inspection.findings, isBadAnimation);
}

std::optional<QString> whyNotInRows(const Skin& skin, Ability ability) {
    if (ability == Ability::Metadata) {
        return skin.manifest ? std::nullopt
                             : std::optional(Tr::tr("A bare image has no manifest to hold this."));
    }
    if (skin.isStill() || (skin.isSprite() && skin.frames.size() == 1)) {
        return Tr::tr("A single picture has no timeline.");
    }
    return Tr::tr(
        "An atlas’s rows, frame counts and timings are fixed by its contract. A package’s are free.");
}

std::optional<QString> whyNotInGrid(const Clip& clip, Ability ability) {
    switch (ability) {
    case Ability::FrameDurations:
        return Tr::tr("An avatar’s animation has one rate. Link a frame to hold it longer.");
    case Ability::HoldPlayback:
    case Ability::Poster:
    case Ability::Variants: return Tr::tr("An avatar has no key for this.");
    case Ability::Metadata:
    case Ability::Clips:
    case Ability::FrameCount: return std::nullopt;
    default:
        return clip.role == Clip::Role::Leftovers ? std::optional(Tr::tr("No animation plays these frames."))
                                                  : std::nullopt;
    }
}

std::optional<QString> whyNotInPackage(const Skin& skin, const Clip& clip, Ability ability) {
    if (skin.package->dialect != Package::Dialect::Own) {
        return Tr::tr(
            "These strips have no skin.json of Skinsmith’s to hold this. Export them as a package first.");
    }
    switch (ability) {
    case Ability::Links:
        return Tr::tr("A strip stores every frame, so none can be linked. Lengthen a frame to hold it.");
    case Ability::Fallback: return Tr::tr("In a package, a “once” clip always returns to idle.");
    case Ability::FrameCount:
    case Ability::FrameRate:
    case Ability::FrameDurations:
        return clip.role == Clip::Role::Foreign
                   ? std::optional(Tr::tr("This strip is not a row of whole cells."))
                   : std::nullopt;
    default: return std::nullopt;
    }
}

std::optional<QString> whyNotInSprite(Ability ability) {
    switch (ability) {
    case Ability::FrameCount:
    case Ability::Links:
    case Ability::FrameRate:
    case Ability::Clips: return std::nullopt;
    case Ability::FrameDurations: return Tr::tr("A mode has one rate. Link a frame to hold it longer.");
    default: return Tr::tr("A Flatland3 sheet has no key for this.");
    }
}

} // namespace

Arrangement::Arrangement(const Skin& skin)
    : frames(skin.frames), identity(skin.identity), kind(skin.sprite ? skin.sprite->kind : std::nullopt) {
    for (const Clip& clip : skin.clips) {
        clips.append({clip, static_cast<int>(clips.size())});
    }
}

int Arrangement::addFrame(const Frame& frame) {
    frames.append(frame);
    return static_cast<int>(frames.size()) - 1;
}

std::optional<QString> whyFixed(const Inspection& inspection, int clip, Ability ability) {
    const Skin& skin = inspection.skin;
    const Holder holder = holderOf(skin);
    std::optional<QString> reason;
    if (ability == Ability::Kind || ability == Ability::PackageMetadata) {
        const bool applies = ability == Ability::Kind
                                 ? holder == Holder::Sprite
                                 : holder == Holder::Package && !whyNotInPackage(skin, {}, ability);
        reason = applies ? std::nullopt : std::optional(Tr::tr("This format has no key for this."));
    } else if (holder == Holder::FixedRows) {
        reason = whyNotInRows(skin, ability);
    } else if (holder == Holder::Sprite) {
        reason = whyNotInSprite(ability);
    } else {
        reason = holder == Holder::OwnGrid ? whyNotInGrid(skin.clips[clip], ability)
                                           : whyNotInPackage(skin, skin.clips[clip], ability);
    }
    return reason || !hasUnreadParts(inspection)
               ? reason
               : Tr::tr("Part of the manifest or its images could not be read, and would be lost. Mend those "
                        "errors first.");
}

std::optional<QString> whyUneditable(const Skin& skin, int frame) {
    if (!skin.wasRead(frame)) {
        return Tr::tr("This cell’s file could not be read, so it cannot be drawn on. Restore the file, or "
                      "delete the frame.");
    }
    return std::nullopt;
}

Result<SkinFiles> pack(const Inspection& inspection, const Arrangement& arrangement) {
    const Skin& skin = inspection.skin;
    switch (holderOf(skin)) {
    case Holder::Sprite: return packSprite(skin, arrangement);
    case Holder::Package: return packStrips(inspection, arrangement);
    case Holder::OwnGrid: return packGrid(inspection, arrangement);
    case Holder::FixedRows: break;
    }
    return packPetIdentity(skin, arrangement.identity);
}

Status rearrange(Document& document, int clip, Ability ability, const QString& text,
                 const std::function<void(Arrangement&, Clip&)>& edit) {
    if (const std::optional<QString> reason = whyFixed(document.inspection(), clip, ability)) {
        return Error{*reason};
    }
    Arrangement arrangement(document.skin());
    edit(arrangement, arrangement.clips[clip]);
    for (Clip& each : arrangement.clips) {
        each.poster = std::clamp(each.poster, 0, std::max(0, each.stepCount() - 1));
    }
    const Result<SkinFiles> files = pack(document.inspection(), arrangement);
    if (!files) {
        return files.error();
    }
    document.changeFiles(text, *files);
    return Done{};
}

} // namespace skinsmith
