#pragma once

#include "atlas_layout.h"
#include "rig.h"

#include <array>
#include <filesystem>
#include <vector>

namespace skinsmith::rig {

enum class Facing { Right, Left };

struct Pose {
    Facing facing = Facing::Right;
    std::vector<BonePose> bones; ///< In the order of Rig::bones.
};

/// The frames of each clip, by atlas row.
using Clips = std::array<std::vector<Pose>, clipLayouts.size()>;

/// Reads poses.yaml.
[[nodiscard]] Clips readClips(const std::filesystem::path& folder, const Rig& rig);

/// Overwrites whatever a mapping of bone names to changes mentions, and keeps the rest of `pose`.
void applyChanges(Pose& pose, const YamlValue& changes, const Rig& rig);

/// The atlas row of the clip that `name` refers to; fails at that line when there is none.
[[nodiscard]] std::size_t resolveClip(const YamlValue& name);

} // namespace skinsmith::rig
