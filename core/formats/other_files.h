#pragma once

#include "core/files/file_set.h"
#include "core/model/skin.h"

#include <functional>

namespace skinsmith {

/// What lies in a skin's folder besides the skin itself, such as its credits and a README, by path from
/// `folder`. A copy that is to take the skin's place needs them. Other skins, sidecars, version control and
/// whatever `isLeftOut` holds for are passed over, and so is anything past the limit of one file in all.
FileSet otherFilesIn(const QString& folder, const std::function<bool(const QString&)>& isLeftOut);

/// Those beside a skin's manifest.
FileSet otherFilesOf(const Skin& skin);

} // namespace skinsmith
