#pragma once

#include "core/files/file_names.h"
#include "core/formats/skin_finder.h"
#include "core/repair/repair.h"

namespace skinsmith {

/// Of several skins, each goes into the output folder under the name that it has now.
QString placeAmongMany(const SkinLocation& location, const QString& folder, UniqueNames& names);

struct WrittenRepair {
    Repair repair;
    Outcome outcome;
};

/// Opens one skin, mends it and writes the result. A whole catalog, or a skin with no frames, is refused.
WrittenRepair repairAt(const SkinLocation& location, const std::optional<Contract>& contract,
                       const std::function<Repair(const BakedProject&)>& mend, const QString& output,
                       bool force);

} // namespace skinsmith
