#include "core/data/json_writer.h"

#include <QLocale>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace skinsmith {
namespace {

QByteArray jsonString(const QString& text) {
    // JSON allows these as they are, but they could steer a terminal or end a line in a script.
    static const QRegularExpression unsafe(R"([\x{7f}-\x{9f}\x{2028}\x{2029}])");
    QString escaped = QString::fromStdString(nlohmann::json(text.toStdString()).dump());
    for (qsizetype at = 0; (at = escaped.indexOf(unsafe, at)) >= 0;) {
        const QChar character = escaped[at];
        escaped.replace(character,
                        QString("\\u%1").arg(static_cast<uint>(character.unicode()), 4, 16, QChar('0')));
    }
    return escaped.toUtf8();
}

QByteArray jsonContainer(const DataNode& node, int depth) {
    const bool isMap = node.kind == DataNode::Kind::Map;
    const bool isOneLine =
        node.children.isEmpty() || (!isMap && std::ranges::all_of(node.children, [](const DataNode& child) {
            return child.children.isEmpty();
        }));
    const auto lineStart = [&](int level) {
        return isOneLine ? QByteArray() : '\n' + QByteArray(qsizetype{2} * level, ' ');
    };
    QByteArrayList items;
    for (const DataNode& child : node.children) {
        const QByteArray key = isMap ? jsonString(child.key) + ": " : QByteArray();
        items.append(lineStart(depth + 1) + key + toJsonFragment(child, depth + 1));
    }
    return (isMap ? '{' : '[') + items.join(isOneLine ? ", " : ",") + lineStart(depth) + (isMap ? '}' : ']');
}

} // namespace

DataNode dataOf(const QString& text) {
    return {.kind = DataNode::Kind::Text, .text = text};
}

DataNode dataOf(double number) {
    if (number == std::floor(number)) {
        return {.kind = DataNode::Kind::Integer, .number = number};
    }
    return {.kind = DataNode::Kind::Real,
            .number = number,
            .text = QString::number(number, 'g', QLocale::FloatingPointShortest)};
}

DataNode dataOf(const QRect& rect) {
    return dataOf(QList{rect.x(), rect.y(), rect.width(), rect.height()});
}

DataNode dataList(QList<DataNode> items) {
    return {.kind = DataNode::Kind::List, .children = std::move(items)};
}

DataNode dataMap(std::initializer_list<std::pair<QString, DataNode>> members) {
    DataNode map{.kind = DataNode::Kind::Map};
    for (const auto& [key, value] : members) {
        map.set(key, value);
    }
    return map;
}

QByteArray toJson(const DataNode& root) {
    return toJsonFragment(root, 0) + '\n';
}

QByteArray toJsonFragment(const DataNode& node, int depth) {
    switch (node.kind) {
    case DataNode::Kind::Null: return "null";
    case DataNode::Kind::Boolean: return node.number != 0 ? "true" : "false";
    case DataNode::Kind::Integer:
    case DataNode::Kind::Real:
        return node.text.isEmpty() ? QByteArray::number(node.number, 'f', 0) : node.text.toUtf8();
    case DataNode::Kind::Text: return jsonString(node.text);
    case DataNode::Kind::List:
    case DataNode::Kind::Map: return jsonContainer(node, depth);
    }
    return {};
}

} // namespace skinsmith
