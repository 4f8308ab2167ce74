#pragma once

#include "core/files/file_set.h"
#include "core/image/cut_out_check.h"
#include "core/image/keying.h"
#include "core/model/inspection.h"
#include "core/model/layer.h"
#include "core/model/puppet.h"
#include "core/model/skin.h"

namespace skinsmith {

/// One picture of a project. Its cels make up its master, which may be finer than the cell.
struct ProjectFrame {
    /// From the master to the cell.
    Placement placement;
    /// By the id of their layer.
    QMap<int, CelUse> cels;
    /// These three are done while baking, and leave the cels as they are. See withoutFringe() and
    /// tuckedInto().
    QList<QRgb> fringeKeys;
    std::optional<QRect> tuckedInto;
    bool hardensEdges = false;
    /// It bends the layers that hang on bones.
    std::optional<Pose> pose;
    /// Which of the poses of its clip's import it shows. A frame that the artist added has none.
    std::optional<int> importedPose;
    /// By the id of each carried layer that reaches it.
    QMap<int, CarryNote> carried;
    /// For a frame of a faulty skin, which is not of the cell's size.
    std::optional<QSize> size;
    QByteArray otherKeys;

    bool operator==(const ProjectFrame&) const = default;
    /// Whether baking does more than place the cels.
    bool isRetouched() const { return !fringeKeys.isEmpty() || tuckedInto || hardensEdges; }
};

/// The raw art that a clip was imported from, and the choices that made its frames.
struct ImportSource {
    QString name;
    QList<StoredImage> pictures;
    /// One for each picture; 0 where the source has none.
    QList<double> durationsMs;
    bool isStrip = false;
    std::optional<QList<int>> cuts;
    KeyChoice key;
    /// Where the artist has clicked: on labels or lines to keep, and on gaps to keep or clear.
    QList<QPoint> keptClutter;
    QList<QPoint> gapClicks;
    QList<CutStroke> strokes;
    /// Which poses become the frames; all of them when it is empty.
    QList<int> picks;
    /// The poses were found to be in reverse order.
    bool isReversed = false;
    /// The layer that its poses are on.
    int layer = 0;
    /// What the artist has done to the whole clip since, in the cell. It is done again after a new cut.
    Placement adjustment;
    /// How many frames it gave. It is 0 in a file that does not say, whose frames have no `importedPose`.
    int poseCount = 0;

    bool operator==(const ImportSource&) const = default;
};

struct ProjectClip {
    int id = 0;
    QString name;
    QString variant;
    /// Here a step names its frame by id.
    QList<Step> steps;
    Playback playback = Playback::Loop;
    QString fallback;
    int poster = 0;
    std::optional<ImportSource> source;
    /// For a puppet's clip: the motion that its poses came from, and how strongly that is acted.
    QString motion;
    double energy = 1;
    /// These two come with a runtime's files. A spare cell names its frame by id.
    Clip::Role role = Clip::Role::Animation;
    QList<SpareCell> spareCells;
    QByteArray otherKeys;

    bool operator==(const ProjectClip&) const = default;
};

struct ExportTarget {
    /// The id of a format.
    QString format;
    /// Absolute. The file has it relative to the project.
    QString path;
    /// For a pet: it leaves out the look poses.
    bool isVersion1Copy = false;

    bool operator==(const ExportTarget&) const = default;
};

/// The runtime's files that a project was opened from. Saving changes in them only what the project has
/// changed.
struct Origin {
    Inspection inspection;
    /// The project's id for each of that skin's frames, and for each of its clips; or 0.
    QList<int> frameIds;
    QList<int> clipIds;
};

/// What an artist edits, whatever it was opened from, and skins are baked from. It is a value, and copies
/// share their pixels. Ids start at 1.
struct Project {
    SkinIdentity identity;
    /// What loadContract() takes.
    QString contract;
    QSize cell;
    Texture texture = Texture::Painted;
    /// From the bottom up. A group comes after what it holds.
    QList<Layer> layers;
    QMap<int, Cel> cels;
    QMap<int, ProjectFrame> frames;
    QList<ProjectClip> clips;
    QList<ExportTarget> exports;
    std::optional<Puppet> puppet;
    std::optional<QRect> mouth;
    std::optional<BadgeMark> badgeMark;
    bool isWithoutEmblem = false;
    /// Its frames are shown on a game's map, as that kind of thing.
    bool isSprite = false;
    std::optional<SpriteKind> kind;
    /// Null unless it is kept in a runtime's files.
    std::shared_ptr<const Origin> origin;
    FileSet licenceFiles;
    /// What the file holds that this version does not know.
    FileSet otherFiles;
    QByteArray otherKeys;

    bool operator==(const Project&) const = default;

    /// Null if there is none.
    const Layer* layer(int id) const;
    Layer* writableLayer(int id);
    /// The layer and, for a group, all that is within it.
    QList<int> layersWithin(int id) const;
    /// Whether it holds for the layer or for a group around it.
    bool holdsForOrAround(int id, const std::function<bool(const Layer&)>& test) const;
    QSize sizeOf(const ProjectFrame& frame) const { return frame.size.value_or(cell); }
    int usesOf(int cel) const;
    /// How many of the frames that both have are placed, posed or drawn otherwise in `other`.
    int framesChangedIn(const Project& other) const;
    /// The memory of the imports' sources that `other` does not share.
    qsizetype sourceBytesBeyond(const Project& other) const;

    /// Each gives the new id. A layer goes above the one with the id `below`, in the same group, or on top.
    int addLayer(Layer added, int below = 0);
    int addCel(const Cel& cel);
    int addFrame(const ProjectFrame& frame);
    /// Linked cels stay linked, and the others are copied.
    ProjectFrame copyOf(int frame);
    int nextClipId() const;
    /// Removes the frames that no clip plays, and the cels that no frame shows or can swap in.
    void removeUnused();
};

/// Why the project could not be saved or baked, if it is past one of the limits.
std::optional<QString> whyPastLimits(const Project& project);

/// The one of those limits that a reader can check before it decodes anything.
std::optional<QString> whyTooManyBakedPixels(qsizetype frames, QSize cell);

} // namespace skinsmith
