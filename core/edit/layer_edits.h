#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace skinsmith {

/// Changes to a project's stack of layers, which are named by their ids. Those that add one give its id.

/// `pattern` has a place for a number.
QString unusedLayerName(const Project& project, const QString& pattern);
/// Above `below`, with a name that no other has.
int addPaintLayer(Project& project, int below);
/// Puts the layer in a new group.
int groupLayer(Project& project, int layer);
/// At the bottom, with `picture` fitted to the cell of every frame.
int addReferenceLayer(Project& project, const QString& name, const QImage& picture);
int duplicateLayer(Project& project, int layer);
Status removeLayer(Project& project, int layer);
/// One place up or down, which may be into or out of a group. Gives whether it could.
enum class Towards { Top, Bottom };
bool moveLayer(Project& project, int layer, Towards direction);
/// Blends it into the layer below in every frame, and gives that one's id.
Result<int> mergeDown(Project& project, int layer);

} // namespace skinsmith
