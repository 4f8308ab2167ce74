#pragma once

#include "app/rig/poses.h"
#include "app/rig/rig.h"

#include <QImage>

namespace skinsmith::rig {

/// The atlas as flaws.yaml spoils it: poses are overridden before painting, pixels after.
Result<QImage> paintFlawedAtlas(const QString& folder, const Rig& rig, Clips clips);

} // namespace skinsmith::rig
