#pragma once

#include "core/formats/skin_format.h"

namespace skinsmith {

/// A Clanker Code avatar: a pet's keys in `avatar.json`, or any pet that is drawn in half blocks.
const SkinFormat& avatarFormat();

} // namespace skinsmith
