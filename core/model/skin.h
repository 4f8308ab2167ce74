#pragma once

#include "core/files/zip_folders.h"
#include "core/image/image_reader.h"
#include "core/model/clip.h"
#include "core/model/fault.h"
#include "core/model/review.h"
#include "core/model/sprite_kind.h"

#include <QSet>

#include <any>
#include <memory>

namespace skinsmith {

class SkinFormat;
struct BakeInfo;

/// How a skin's frames are shown.
enum class Medium {
    /// As pictures of a character, each in a cell.
    Cells,
    /// As text in a terminal, two pixels to a character.
    HalfBlocks,
    /// As squares of a game's map.
    Map,
};

constexpr QSize halfBlockSize(24, 24);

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
    /// The first cells of an atlas, which were measured while it was decoded. Cutting the sheet takes them.
    QList<Frame> measuredCells;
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
    /// Use formatOf(), which also answers for an empty skin.
    const SkinFormat* format = nullptr;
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

    /// The frames whose files could not be read. Each is a blank in the pool.
    QSet<int> unreadFrames;
    /// For a skin whose frames are all cut from one image.
    std::optional<Sheet> sheet;

    Medium medium = Medium::Cells;
    /// What it is on a map, if that is known.
    std::optional<SpriteKind> kind;
    /// The folder that its files are named from, if that is not the entry's own.
    QString root;
    /// The manifest of the catalog that it is part of, or stands for.
    QString catalogPath;
    /// The manifest's top-level keys that its format does not define.
    QStringList extraKeys;
    /// What only its format understands. Each format has a typed function that reads it.
    std::any formatData;
    /// For a skin that has no files of its own, since it was baked from a project.
    std::shared_ptr<const BakeInfo> bakeInfo;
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
    bool isHalfBlock() const { return medium == Medium::HalfBlocks; }
    bool isSprite() const { return medium == Medium::Map && !isWholeCatalog(); }
    bool isInCatalog() const { return !catalogPath.isEmpty(); }
    bool isWholeCatalog() const { return isInCatalog() && entryPath == catalogPath; }
    bool wasRead(int frame) const { return !unreadFrames.contains(frame); }

    /// Whether the one frame is a whole picture, with no cell around it.
    bool isStill() const;

    /// What its files are named from.
    QString folder() const;
};

} // namespace skinsmith
