#pragma once

#include "core/animation/animation.h"
#include "core/contracts/contract.h"
#include "core/formats/layered/tagged_frames.h"
#include "core/image/cut_out_check.h"
#include "core/model/project.h"

namespace skinsmith {

/// Which way its pictures show the character to face, where that has been looked for.
enum class RawView { Unknown, Front, Back, Left, Right };

/// One clip's pictures as they came, before anything has been keyed, cut or scaled.
struct RawClip {
    /// Of its tag or file.
    QString name;
    /// The file or folder that it came from. Clips with the same one were drawn at one size.
    QString origin;
    /// Their durations are 0 where the source has none.
    QList<Animation::Picture> pictures;
    /// Whether its one picture has the poses side by side.
    bool isStrip = false;
    /// The clip of the skin that it becomes; none when empty.
    QString target;
    /// Its name is no clip's, but is a common word for that one.
    bool isGuessed = false;
    /// For a strip: where the artist has parted the poses.
    std::optional<QList<int>> cuts;
    /// These four are as in ImportSource.
    QList<QPoint> keptClutter;
    QList<QPoint> gapClicks;
    QList<CutStroke> strokes;
    QList<int> picks;
    bool isReversed = false;
    /// For art that a project kept: its earlier choices, and the scale that it has there.
    std::optional<ImportSource> remembered;
    std::optional<double> scale;
    RawView view = RawView::Unknown;
    /// What its target is chosen by, where that is not its name: the file that it is one row of, or the
    /// action that another program's name for it means.
    std::optional<QString> meaning;
    /// For a strip whose name gives its rate; otherwise 0.
    double stepMs = 0;
    /// For a walk toward the viewer, which can stand in for idle: its pose that stands.
    std::optional<int> standingPose;
};

struct RawArt {
    QList<RawClip> clips;
    /// Every file that was read.
    QStringList files;
    QStringList remarks;
    /// For a sheet that was cut into rows: all of it as one animation, which it may be instead.
    std::optional<RawClip> whole;
};

/// One for each tag, in the order that it plays; or all frames under `name`, if there is no tag.
QList<RawClip> clipsOf(const TaggedFrames& source, const QString& name, const QString& origin);

/// Reads raw strips, frame files, a sheet, an animation or Aseprite's files; see docs/importing.md. `grid` is
/// a sheet's columns and rows.
Result<RawArt> readRawArt(const QString& path, std::optional<QSize> grid = std::nullopt);

/// A clip that a source can become, or one row of a clip that has several, such as "look-row-9".
struct ImportTarget {
    ClipSpec spec;
    /// For one row: its clip's id, and the step of that where it starts.
    QString clip;
    std::optional<int> firstStep;
};

QList<ImportTarget> importTargetsOf(const Contract& contract);
/// By its id or its action.
std::optional<ImportTarget> importTargetNamed(const Contract& contract, const QString& name);

/// Gives each clip that has no target yet the one that its name means under the contract. A lone one
/// with no such name becomes `lone`, or else the resting clip.
void chooseTargets(RawArt& art, const Contract& contract, const QString& lone = {});

/// Where there is only one run, adds its mirror image as the other. It gives the clip that was added.
std::optional<QString> addMirroredRun(RawArt& art, const Contract& contract);

/// Fails past the limit, in the name of `origin`.
Status checkPoseCount(const QString& origin, qsizetype poses);

} // namespace skinsmith
