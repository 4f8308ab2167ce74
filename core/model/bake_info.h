#pragma once

#include "core/contracts/contract.h"
#include "core/files/file_set.h"
#include "core/image/placement.h"
#include "core/model/puppet.h"

#include <functional>

namespace skinsmith {

/// What a project tells those who read its skin, and know nothing of layers.
struct BakeInfo {
    /// The one that the project is made for.
    Contract contract;
    FileSet licenceFiles;
    /// The ids of the formats that it is written in.
    QStringList targetFormats;
    /// Draws a frame of the pool from its masters, at any size. `view` leads from the cell to the picture. It
    /// is empty where the masters would be no sharper than the frames.
    std::function<QImage(int frame, const Placement& view, QSize size)> redraw;
    /// Null unless it has a puppet.
    std::shared_ptr<const Puppet> puppet;
    /// By index in the pool, for the frames that have one: the pose, and where the puppet is placed in the
    /// cell.
    QMap<int, std::pair<Pose, Placement>> poses;
};

} // namespace skinsmith
