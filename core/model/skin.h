#pragma once

#include "core/formats/flatland/catalog.h"
#include "core/formats/package/package.h"
#include "core/formats/pet/pet_manifest.h"
#include "core/image/image_reader.h"
#include "core/model/clip.h"
#include "core/model/fault.h"
#include "core/model/review.h"

#include <memory>

namespace skinsmith {

enum class SkinFormat { Atlas, Pet, Package, Avatar, Image, Flatland };

constexpr Names<SkinFormat, 6> skinFormatNames{{{SkinFormat::Atlas, "atlas"},
                                                {SkinFormat::Pet, "pet"},
                                                {SkinFormat::Package, "package"},
                                                {SkinFormat::Avatar, "avatar"},
                                                {SkinFormat::Image, "image"},
                                                {SkinFormat::Flatland, "flatland"}}};

/// How a sheet's size relates to the contract's atlas, and so how it was cut.
enum class SheetFit {
    Exact,
    /// The atlas with its version 2 rows below.
    Extended,
    /// Cut by the grid in the manifest.
    Declared,
    /// An atlas at another size. It is cut so that it plays, but its pixels are not judged.
    Scaled,
    /// The last two are not cut: the whole image is one still frame.
    Padded,
    Unrelated,
};

struct Sheet : DecodedImage {
    QString file;
    SheetFit fit = SheetFit::Unrelated;
};

/// What the character wears on its chest.
enum class Badge { Emblem, Blank, None };

constexpr Names<Badge, 3> badgeNames{
    {{Badge::Emblem, "emblem"}, {Badge::Blank, "blank"}, {Badge::None, "none"}}};

/// Only the id and the name are always there.
struct SkinIdentity {
    QString id;
    QString name;
    QString description;
    QString version;
    QString author;
    /// As declared: it is no proof, and none is ever made up.
    QString licence;
    QString sourceRevision;
    bool rightsConfirmed = false;
    std::optional<Badge> badge;

    bool operator==(const SkinIdentity&) const = default;
};

/// A step of a clip. Past the clip's steps, `index` is the column of a spare cell.
struct FrameRef {
    int clip = 0;
    int index = 0;

    bool operator==(const FrameRef&) const = default;
};

/// Where a frame lies in the skin's images.
struct FramePlace {
    /// Relative to the skin's folder, with forward slashes.
    QString file;
    QPoint corner;
};

/// Where an emblem is in one frame. It is looked for in the others.
struct BadgeMark {
    QString clip;
    int frame = 0;
    QRect area;

    bool operator==(const BadgeMark&) const = default;
};

/// A character as a value: a pool of frames, and clips that play them. Copies share their pixels.
struct Skin {
    SkinFormat format = SkinFormat::Atlas;
    SkinIdentity identity;
    /// The absolute path of the manifest or image that was opened.
    QString entryPath;

    /// The size of its frames, bar those of a strip that is itself the wrong size.
    QSize frameSize;
    QList<Frame> frames;
    /// One for each frame.
    QList<FramePlace> places;
    /// The first is the resting clip. Empty when no image could be read.
    QList<Clip> clips;

    std::optional<Sheet> sheet;
    std::optional<PetManifest> manifest;
    std::optional<Package> package;
    /// A bare image keeps it under any contract, but is a sprite only while its format says so.
    std::optional<Sprite> sprite;
    /// The catalog that it is part of, or stands for.
    std::shared_ptr<const Catalog> catalog;
    /// Where talking may change pixels, as the artist marked it.
    std::optional<QRect> mouth;
    std::optional<BadgeMark> badgeMark;
    /// What its sidecar says, for formats with no place for it.
    bool isWithoutEmblem = false;
    Review review;
    /// What the reader met on the way.
    QList<Fault> faults;
    ZipHold zip;

    bool hasFrames() const { return !clips.isEmpty(); }
    int clipCount() const { return static_cast<int>(clips.size()); }
    bool contains(FrameRef ref) const;
    /// `ref` must be one that the skin contains.
    const Frame& frameAt(FrameRef ref) const { return frames.at(poolIndexOf(ref)); }
    int poolIndexOf(FrameRef ref) const;

    /// Wide and tall enough for each of the clip's frames, which differ only in a faulty sprite.
    QSize largestFrameIn(int clip) const;

    /// By id, alias or `id.variant`.
    std::optional<int> findClip(const QString& name) const;
    Error noSuchClip(const QString& name) const;
    /// "idle frame 2" or "idle unused cell 7".
    QString placeOf(FrameRef ref) const;

    /// Whether the frames are the cells that a runtime would show, so that their pixels can be judged.
    bool isCutIntoCells() const;
    bool hasEmblem() const {
        return !isWithoutEmblem && identity.badge.value_or(Badge::Emblem) == Badge::Emblem;
    }
    bool isHalfBlock() const { return manifest && manifest->renderMode == RenderMode::HalfBlock; }
    bool isSprite() const { return format == SkinFormat::Flatland && sprite; }
    bool isSpriteSheet() const { return sprite && sprite->form == Sprite::Form::Sheet; }

    /// False for the blank that stands in the pool for a sprite's unreadable cell.
    bool wasRead(int frame) const { return !isSpriteSheet() || sprite->cellFiles[frame].header.has_value(); }

    /// Whether the one frame is a whole picture, with no cell around it.
    bool isStill() const;

    /// The manifest's top-level keys that its format does not define.
    QStringList extraKeys() const;

    /// What its files are named from.
    QString folder() const;

    /// The absolute paths of the files that it was read from, with every cell of its catalog.
    QStringList sourceFiles() const;
};

} // namespace skinsmith
