#pragma once

#include "core/base/result.h"

#include <QImage>

#include <optional>

namespace skinsmith {

struct ModeArt {
    QString id;
    QList<QImage> cells;
    std::optional<double> fps;
};

/// Whether the game takes cells of that side.
Status checkCellSize(int size);

/// With one mode, the image may be a strip of large cells or a grid of small ones, and the catalog's `usual`
/// size decides.
int likelyCellSize(QSize image, qsizetype modes, std::optional<int> usual);

/// A row for each id, or all rows for one. Blank cells at the end of a mode are left out.
Result<QList<ModeArt>> cutIntoModes(const QImage& image, int side, const QStringList& ids);

} // namespace skinsmith
