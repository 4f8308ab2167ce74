#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

/// The layers that hold a puppet's parts, and the drawings that they swap. Frames and layers are named by
/// their ids.
namespace skinsmith {

/// What a part shows unless a motion asks for another. A mark that was cut from a drawing has none.
constexpr const char* usualDrawing = "usual";

/// Cuts the puppet's drawing into a group of layers, in place of an earlier puppet's. The other layers are
/// kept.
void installPuppet(Project& project, const Puppet& puppet);

/// The project's puppet, with a drawing and a region for each limb. Where it has none of its own, they are
/// what its layers show.
Puppet puppetToRig(const Project& project);
/// Gives the project a changed puppetToRig(). Only the parts that differ are cut again, and what was painted
/// on them stays. Parts that were drawn as layers are not cut, but change bones.
void replaceParts(Project& project, const Puppet& puppet);

/// The bone whose part covers most of the cel.
int boneUnder(const Cel& cel, const QList<Cel>& parts);

/// The layer shows its drawing of that name in the frame, or none.
void showDrawing(Project& project, int frame, int layer, const QString& name);
/// The name of the drawing that the layer shows there; empty if it is none of them.
QString shownDrawingOf(const Project& project, int frame, int layer);

/// Makes a picture one of the drawings of a bone's part, at that part's place and size, and shows it in a
/// clip. An arm holds it in its hand. A picture of the size of the puppet's own drawing keeps its place.
Status importDrawing(Project& project, int bone, int clip, const QString& name, const QImage& picture);

} // namespace skinsmith
