#pragma once

#include "poses.h"
#include "rig.h"

#include <QImage>

#include <filesystem>

namespace skinsmith::rig {

/// The atlas as flaws.yaml spoils it: poses are overridden before painting, pixels after.
[[nodiscard]] QImage paintFlawedAtlas(const std::filesystem::path& folder, const Rig& rig, Clips clips);

} // namespace skinsmith::rig
