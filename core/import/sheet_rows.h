#pragma once

#include "core/import/raw_art.h"

/// Cutting one picture into rows of poses.
namespace skinsmith {

QString rowName(qsizetype row);

/// It fails if the grid cuts through the art.
Result<QList<RawClip>> cutByGrid(const RawClip& sheet, QSize grid);
/// Each row of poses is a strip. A column of them is one animation.
QList<RawClip> cutIntoRows(const RawClip& sheet, QStringList& remarks);
/// With the count of a name such as run_strip8, and the rate of one such as run_8fps.
RawClip cutAsNamed(RawClip strip);

} // namespace skinsmith
