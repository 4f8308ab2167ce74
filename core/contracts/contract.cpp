#include "core/contracts/contract.h"

#include "core/base/language.h"
#include "core/base/text.h"

#include <QFileInfo>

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

QList<ClipSpec> AtlasLayout::acceptedClips() const {
    return extension && extension->accepted ? clips + extension->clips : clips;
}

const ClipSpec* AtlasLayout::clipNamed(const QString& name) const {
    const auto among = [&](const QList<ClipSpec>& specs) -> const ClipSpec* {
        const auto found = std::ranges::find_if(
            specs, [&](const ClipSpec& clip) { return clip.id == name || clip.action == name; });
        return found == specs.end() ? nullptr : &*found;
    };
    const ClipSpec* own = among(clips);
    return own == nullptr && extension && extension->accepted ? among(extension->clips) : own;
}

int AtlasLayout::longestStrip() const {
    return std::max(columns, std::ranges::max(clips, {}, &ClipSpec::frameCount).frameCount());
}

QString SpriteRules::sizesText() const {
    QStringList sizes;
    for (const int size : cellSizes) {
        sizes.append(toText(size));
    }
    return sizes.join(", ");
}

QString Contract::title() const {
    return path.isEmpty() ? translatedName(name) : label();
}

QString Contract::label() const {
    return path.isEmpty() ? id : formatText("%1 (%2)", id, QFileInfo(path).fileName());
}

} // namespace skinsmith
