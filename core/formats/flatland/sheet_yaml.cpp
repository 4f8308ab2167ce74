#include "core/formats/flatland/sheet_yaml.h"

#include "core/base/limits.h"
#include "core/data/yaml_parser.h"
#include "core/files/files.h"
#include "core/formats/manifest_checker.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace skinsmith {

namespace {

std::optional<double> readFps(const DataNode& map, ManifestChecker& check, const QString& prefix) {
    // Outside this, a frame's length would no longer be a usable number of milliseconds.
    constexpr double slowest = 1e-6;
    constexpr double fastest = 1e6;
    const DataNode* fps = check.member(map, "fps", DataNode::Kind::Real, prefix);
    if (fps != nullptr && (fps->number < slowest || fps->number > fastest)) {
        check.mistyped(*fps, prefix + "fps", Tr::tr("a number of frames a second, above 0"));
        return std::nullopt;
    }
    return fps != nullptr ? std::optional(fps->number) : std::nullopt;
}

void refuseEmptyList(const DataNode& map, const QString& key, ManifestChecker& check, const QString& prefix) {
    const DataNode* list = map.member(key);
    if (list != nullptr && list->kind == DataNode::Kind::List && list->children.isEmpty()) {
        check.report(rule::manifestField, list->line,
                     formatText(Tr::tr("“%1” is empty, so there is nothing to draw."), prefix + key));
    }
}

SpriteMode readMode(const DataNode& node, ManifestChecker& check) {
    SpriteMode mode{.id = check.name(node, "id", "modes[]."), .line = node.line};
    const QString prefix = mode.id.isEmpty() ? "modes[]." : "modes." + mode.id + '.';
    check.refuseRepeats(node, {"id", "fps", "cells"}, prefix);
    check.require(node, {"id", "cells"}, prefix);
    refuseEmptyList(node, "cells", check, prefix);
    mode.fps = readFps(node, check, prefix);
    for (const DataNode* cell : check.maps(node, "cells", prefix)) {
        check.refuseRepeats(*cell, {"path"}, prefix + "cells[].");
        check.require(*cell, {"path"}, prefix + "cells[].");
        if (const QString path = check.name(*cell, "path", prefix + "cells[]."); !path.trimmed().isEmpty()) {
            mode.cells.append({path, cell->member("path")->line});
        }
    }
    return mode;
}

void readModes(const DataNode& root, SpriteSheet& sheet, ManifestChecker& check) {
    refuseEmptyList(root, "modes", check, {});
    QSet<QString> ids;
    for (const DataNode* node : check.maps(root, "modes")) {
        const SpriteMode mode = readMode(*node, check);
        if (ids.contains(mode.id)) {
            check.report(rule::manifestField, mode.line,
                         formatText(Tr::tr("The mode “%1” is repeated. Keep one."), mode.id));
        } else if (!mode.id.isEmpty()) {
            ids.insert(mode.id);
            sheet.modes.append(mode);
        }
    }
}

std::optional<int> readCellSize(const DataNode& root, ManifestChecker& check) {
    const DataNode* node = root.member("cell_size");
    if (node == nullptr || node->kind == DataNode::Kind::Null) {
        return SpriteSheet::defaultCellSize;
    }
    const std::optional<qint64> size = check.wholeNumber(*node, "cell_size");
    return size ? std::optional(static_cast<int>(std::min<qint64>(*size, std::numeric_limits<int>::max())))
                : std::nullopt;
}

} // namespace

SpriteSheet readSheetYaml(const QString& root, const QString& file, QList<Fault>& faults,
                          const SkinFiles& held) {
    SpriteSheet sheet{.file = file, .isWhollyRead = false};
    const qsizetype faultsBefore = faults.size();
    ManifestChecker check(file, faults, held);
    const DataNode top = check.readYaml(QDir(root).filePath(file), sheet.source);
    sheet.complete = top.kind == DataNode::Kind::Map;
    if (!sheet.complete) {
        return sheet;
    }
    const auto lineOf = [&](const char* key) {
        return top.member(key) != nullptr ? top.member(key)->line : top.line;
    };
    sheet.extraKeys = check.refuseRepeats(top, {"id", "kind", "cell_size", "fps", "modes"});
    check.require(top, {"id", "modes"});
    if (top.member("kind") == nullptr) {
        check.require(top, {"kind"});
    }
    sheet.id = check.name(top, "id");
    sheet.idLine = lineOf("id");
    sheet.kind = check.choice(top, "kind", spriteKindNames);
    sheet.cellSize = readCellSize(top, check);
    sheet.cellSizeLine = lineOf("cell_size");
    sheet.fps = readFps(top, check, {}).value_or(SpriteSheet::defaultFps);
    sheet.modesLine = lineOf("modes");
    readModes(top, sheet, check);
    sheet.isWhollyRead = faults.size() == faultsBefore;
    return sheet;
}

bool looksLikeSheet(const QString& path) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::manifestBytes);
    if (!bytes || !bytes->contains("modes")) {
        return false;
    }
    if (const ReadResult<DataNode> top = parseYaml(*bytes)) {
        return top->member("modes") != nullptr &&
               (top->member("id") != nullptr || top->member("kind") != nullptr);
    }
    static const QRegularExpression modesKey("^modes:", QRegularExpression::MultilineOption);
    return QString::fromUtf8(*bytes).contains(modesKey);
}

} // namespace skinsmith
