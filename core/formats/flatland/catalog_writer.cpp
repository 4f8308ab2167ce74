#include "core/formats/flatland/catalog_writer.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/data/yaml_parser.h"
#include "core/data/yaml_patcher.h"
#include "core/data/yaml_writer.h"
#include "core/files/files.h"
#include "core/formats/flatland/catalog.h"

#include <QDir>

namespace skinsmith {

namespace {

/// The items of a list as they were read, each handed out once.
class OldItems {
public:
    OldItems(const DataNode& map, const QString& key) {
        if (const DataNode* list = map.member(key)) {
            m_items = list->children;
        }
    }

    /// The first that `matches`, or else a new one.
    template <typename Predicate>
    DataNode take(const Predicate& matches) {
        const auto found = std::ranges::find_if(m_items, matches);
        return found == m_items.end() ? dataMap({}) : m_items.takeAt(found - m_items.begin());
    }

private:
    QList<DataNode> m_items;
};

/// A name that looks like a number keeps its spelling.
void setName(DataNode& map, const QString& key, const QString& name) {
    if (map.member(key) == nullptr || map.member(key)->text != name) {
        map.set(key, dataOf(name));
    }
}

/// A new key goes before the list, where a reader looks for it.
void setBefore(DataNode& map, const QString& key, DataNode value, const QString& listKey) {
    if (map.member(key) != nullptr) {
        map.set(key, value);
        return;
    }
    value.key = key;
    map.children.insert(std::ranges::find(std::as_const(map.children), listKey, &DataNode::key) -
                            map.children.cbegin(),
                        value);
}

DataNode modeData(const SpriteMode& mode, DataNode node) {
    setName(node, "id", mode.id);
    if (mode.fps) {
        setBefore(node, "fps", dataOf(*mode.fps), "cells");
    } else {
        node.children.removeIf(
            [](const DataNode& child) { return child.key == "fps" && child.isNumber() && child.number > 0; });
    }
    OldItems old(node, "cells");
    DataNode cells = dataList({});
    for (const SpriteCell& cell : mode.cells) {
        DataNode item = old.take([&](const DataNode& candidate) {
            const DataNode* path = candidate.member("path");
            return path != nullptr && path->line == cell.line;
        });
        setName(item, "path", cell.path);
        cells.children.append(item);
    }
    node.set("cells", cells);
    return node;
}

DataNode sheetData(const SpriteSheet& sheet, DataNode root) {
    const bool isNew = root.children.isEmpty();
    setName(root, "id", sheet.id);
    if (sheet.kind) {
        setBefore(root, "kind", dataOf(nameOf(*sheet.kind, spriteKindNames)), "modes");
    }
    if (sheet.cellSize &&
        (isNew || root.member("cell_size") != nullptr || sheet.cellSize != SpriteSheet::defaultCellSize)) {
        setBefore(root, "cell_size", dataOf(*sheet.cellSize), "modes");
    }
    if (isNew || root.member("fps") != nullptr || sheet.fps != SpriteSheet::defaultFps) {
        setBefore(root, "fps", dataOf(sheet.fps), "modes");
    }
    OldItems old(root, "modes");
    DataNode modes = dataList({});
    for (const SpriteMode& mode : sheet.modes) {
        modes.children.append(
            modeData(mode, old.take([&](const DataNode& node) { return node.line == mode.line; })));
    }
    root.set("modes", modes);
    return root;
}

Result<QByteArray> patchedOrError(const QString& file, const QByteArray& source, const DataNode& wanted) {
    const ReadResult<QByteArray> text = patchYaml(source, wanted);
    return text ? Result<QByteArray>(*text) : errorIn(file, text.error().cause, text.error().line);
}

} // namespace

Result<QByteArray> yamlOf(const SpriteSheet& sheet) {
    if (sheet.source.isEmpty()) {
        return toYaml(sheetData(sheet, dataMap({})));
    }
    const ReadResult<DataNode> root = parseYaml(sheet.source);
    if (!root || !sheet.isWhollyRead) {
        return errorIn(sheet.file, Tr::tr("Not written: the file has errors, and what could not be read "
                                          "would be lost. Mend them in a text editor first."));
    }
    return patchedOrError(sheet.file, sheet.source, sheetData(sheet, *root));
}

Result<QByteArray> manifestListing(const QString& root, const SpriteSheet& sheet) {
    const QString path = QDir(root).filePath(Catalog::manifestName);
    const DataNode entry = dataMap({{"id", dataOf(sheet.id)}, {"file", dataOf(sheet.file)}});
    if (!isPresent(path)) {
        return toYaml(dataMap({{"version", dataOf(1)}, {"sheets", dataList({entry})}}));
    }
    const ReadResult<QByteArray> source = readFile(path, limits::manifestBytes);
    ReadResult<DataNode> tree = source ? parseYaml(*source) : source.error();
    if (!tree) {
        return errorIn(path, tree.error().cause, tree.error().line);
    }
    const DataNode* sheets = tree->member("sheets");
    if (sheets == nullptr || (sheets->kind != DataNode::Kind::List && sheets->kind != DataNode::Kind::Null)) {
        return errorIn(path, Tr::tr("Not written: this manifest has no list of “sheets”."));
    }
    QList<DataNode> items = sheets->children;
    if (std::ranges::none_of(items, [&](const DataNode& item) {
            return item.member("id") != nullptr && item.member("id")->text == sheet.id;
        })) {
        items.append(entry);
    }
    tree->set("sheets", dataList(items));
    return patchedOrError(path, *source, *tree);
}

} // namespace skinsmith
