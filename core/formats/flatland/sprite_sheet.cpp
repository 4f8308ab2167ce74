#include "core/formats/flatland/sprite_sheet.h"

#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace skinsmith {

std::optional<SpriteKind> kindByPrefix(const QString& name) {
    return valueNamed(name.section('.', 0, 0).section('_', 0, 0), spriteKindNames);
}

QString cellFolderOf(SpriteKind kind) {
    return isCutOut(kind) ? nameOf(kind, spriteKindNames) : "static";
}

bool isSoundSheetId(const QString& id) {
    static const QRegularExpression allowed(QRegularExpression::anchoredPattern("[a-z0-9_.-]+"));
    return id.contains(allowed);
}

const SpriteMode* SpriteSheet::modeWithId(const QString& wanted) const {
    const auto found = std::ranges::find(modes, wanted, &SpriteMode::id);
    return found == modes.end() ? nullptr : &*found;
}

const SpriteMode* SpriteSheet::modeFor(const QString& name) const {
    if (const SpriteMode* exact = modeWithId(name)) {
        return exact;
    }
    const auto found =
        std::ranges::find_if(modes, [&](const SpriteMode& mode) { return mode.id.startsWith(name + '_'); });
    return found == modes.end() ? nullptr : &*found;
}

QStringList SpriteSheet::modeIds() const {
    QStringList ids;
    std::ranges::transform(modes, std::back_inserter(ids), &SpriteMode::id);
    return ids;
}

QStringList SpriteSheet::cellPaths() const {
    QStringList paths;
    for (const SpriteMode& mode : modes) {
        for (const SpriteCell& cell : mode.cells) {
            paths.append(QDir::cleanPath(cell.path));
        }
    }
    return paths;
}

QString SpriteSheet::cellPathFor(const QString& mode, int frame) const {
    static const QRegularExpression others("[^a-z0-9]+");
    const SpriteKind known = kind.value_or(SpriteKind::Other);
    // Terrain and buildings share a folder, so their names keep the prefix.
    const QString prefix = nameOf(known, spriteKindNames) + '.';
    const QString name = isCutOut(known) && id.startsWith(prefix) ? id.mid(prefix.size()) : id;
    return formatText("cells/%1/%2_%3.png", cellFolderOf(known),
                      (name + '_' + mode).toLower().replace(others, "_"), frame);
}

} // namespace skinsmith
