#pragma once

#include "core/contracts/contract_reader.h"

namespace skinsmith::rig {

/// The grid that the rig fills. No clip in it is longer than a row, so a clip's index is its row.
inline const AtlasLayout& sheetLayout() {
    return builtInContract(BuiltInContract::SmolForge).atlas;
}

inline QRect cellArea(int row, int column) {
    const QSize cell = sheetLayout().cell;
    return {QPoint(column * cell.width(), row * cell.height()), cell};
}

} // namespace skinsmith::rig
