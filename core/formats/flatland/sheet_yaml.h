#pragma once

#include "core/formats/flatland/sprite_sheet.h"
#include "core/formats/skin_files.h"
#include "core/model/fault.h"

namespace skinsmith {

/// Reads the YAML of `file`, which lies within `root`, and adds what is wrong with it to `faults`.
SpriteSheet readSheetYaml(const QString& root, const QString& file, QList<Fault>& faults,
                          const SkinFiles& held = {});

/// Whether a YAML file is meant as a sheet, which not every one in a catalog is. A broken one may be.
bool looksLikeSheet(const QString& path);

} // namespace skinsmith
