#include "core/contracts/contract.h"

#include <algorithm>

namespace skinsmith {

int AtlasLayout::rowCount() const {
    int rows = 0;
    for (const ClipSpec& clip : clips) {
        rows += rowsOf(clip);
    }
    return rows;
}

int AtlasLayout::extendedRowCount() const {
    int rows = rowCount();
    for (const ClipSpec& clip : extension.value_or(AtlasExtension()).clips) {
        rows += rowsOf(clip);
    }
    return rows;
}

bool AtlasLayout::accepts(QSize sheet) const {
    return sheet == size() || (extension && extension->accepted && sheet == extendedSize());
}

const ClipSpec* Contract::clipSpec(const QString& clipId) const {
    const auto found = std::ranges::find(atlas.clips, clipId, &ClipSpec::id);
    return found == atlas.clips.end() ? nullptr : &*found;
}

} // namespace skinsmith
