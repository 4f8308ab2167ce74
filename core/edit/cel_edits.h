#pragma once

#include "core/bake/bake.h"

namespace skinsmith {

/// Changes to what a project's layers show in its frames. Frames and layers are named by their ids.

/// One layer of one frame.
struct CelRef {
    int frame = 0;
    int layer = 0;

    auto operator<=>(const CelRef&) const = default;
};

/// The ids of the frames that it plays.
QList<int> framesOfClip(const ProjectClip& clip);

/// Those of these layers in these frames that can be painted on. Linked cels are listed once.
QList<CelRef> paintableCels(const Project& project, const QList<int>& frames, const QList<int>& layers);

/// Why tools cannot paint there.
std::optional<QString> whyUnpaintable(const Project& project, int frame, int layer);
/// Why the layer, or something in it, cannot be moved or changed.
std::optional<QString> whyLocked(const Project& project, int layer);

/// What the layer has in the frame's DrawingArea.
QImage layerPixels(const Project& project, int frame, int layer);
/// Changes that, and so every linked frame. What the cel has outside the area stays. It must be paintable.
void setLayerPixels(Project& project, int frame, int layer, const QImage& pixels);
/// The same for a picture that is only to be shown, which need not be cropped or keep what is outside.
void showLayerPixels(Project& project, int frame, int layer, const QImage& pixels);
/// Moves the layer, or all of a group, in this frame alone. `distance` is in the cell's pixels.
void moveCels(Project& project, int frame, int layer, QPointF distance);
/// Follows each frame's placement with `change`, which is in the cell.
void placeFrames(Project& project, const QList<int>& frames, const Placement& change);
/// The same, and it is remembered for the clips whose frames are all among them, should they be cut again.
void adjustFrames(Project& project, const QList<int>& frames, const Placement& change);

/// On a carried layer, what the frame shows is from now on the artist's own, and is not made again.
void takeOver(ProjectFrame& frame, int layer);
/// Shows the layer's cel of `source` in each of `frames`, at the same place in the cell.
void linkCels(Project& project, int layer, int source, const QList<int>& frames);
/// Gives the frame a cel of its own, in its own pixels.
void unlinkCel(Project& project, int frame, int layer);
/// Each drawing keeps its place in the cell. Either may be missing, and then the other is moved.
Result<Project> withCelsSwapped(Project project, CelRef one, CelRef other);
/// The copy takes the place of what `target` had.
Result<Project> withCelCopied(Project project, CelRef source, CelRef target);

/// Makes `target` a copy of a frame of `source`. Of another project, layers are matched by name, or added,
/// and a puppet comes as plain cels of its pose.
enum class FrameSource { SameProject, OtherProject };
void copyFrameInto(Project& project, int target, const Project& source, int frame, FrameSource origin);
/// Hides the pixels of the cell that are opaque in `mask`, with a layer that erases. No cel loses anything.
void eraseInCell(Project& project, int frame, const QImage& mask);

} // namespace skinsmith
