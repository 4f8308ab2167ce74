#pragma once

#include "core/import/importer.h"

namespace skinsmith {

bool hasArt(const Skin& skin, const Clip& clip);

/// Sizes and places the poses of an import in the target's cells. There is a set for each clip, and it gets
/// its size. What was done, and what is amiss, is added to `repair`.
Result<Fitting> fitImport(const BakedProject& target, const ImportOptions& options,
                          const QList<Extracted>& clips, QList<PoseSet>& poseSets, Repair& repair);

} // namespace skinsmith
