#pragma once

#include "core/formats/skin_files.h"

namespace skinsmith {

/// Reads a `skin.json` and decodes its strips, without cutting them. Where there is no such file, or it
/// is of another dialect, the strips in its folder are found by their names.
Skin readPackage(const QString& manifestPath, const SkinFiles& held = {});

} // namespace skinsmith
