#pragma once

#include "core/data/data_node.h"

#include <QByteArray>

#include <QRect>
#include <concepts>

namespace skinsmith {

DataNode dataOf(const QString& text);
/// A whole number is written without a fraction.
DataNode dataOf(double number);

template <std::integral Integer>
DataNode dataOf(Integer number) {
    const DataNode::Kind kind =
        std::same_as<Integer, bool> ? DataNode::Kind::Boolean : DataNode::Kind::Integer;
    return {.kind = kind, .number = static_cast<double>(number)};
}

/// `[x, y, width, height]`.
DataNode dataOf(const QRect& rect);

DataNode dataList(QList<DataNode> items);

template <typename Item>
DataNode dataOf(const QList<Item>& items) {
    DataNode list = dataList({});
    for (const Item& item : items) {
        list.children.append(dataOf(item));
    }
    return list;
}

DataNode dataMap(std::initializer_list<std::pair<QString, DataNode>> members);

/// Indented by two spaces, with a final newline. Lists of plain values stay on one line.
QByteArray toJson(const DataNode& root);

/// The same without the final newline, for a value that stands `depth` levels deep in a larger text.
QByteArray toJsonFragment(const DataNode& node, int depth);

} // namespace skinsmith
