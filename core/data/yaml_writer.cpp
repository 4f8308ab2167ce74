#include "core/data/yaml_writer.h"

#include "core/data/json_writer.h"

#include <QRegularExpression>

namespace skinsmith {

namespace {

QByteArray yamlText(const QString& text) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[A-Za-z_][A-Za-z0-9_./-]*"));
    static const QStringList keywords{"true", "false", "null", "yes", "no", "on", "off", "y", "n"};
    const bool isPlain = text.contains(plain) && !keywords.contains(text, Qt::CaseInsensitive);
    return isPlain ? text.toUtf8() : toJsonFragment(dataOf(text), 0);
}

QByteArrayList blockLinesOf(const DataNode& collection) {
    QByteArrayList lines;
    for (const DataNode& child : collection.children) {
        lines += yamlLinesOf(child, collection.kind);
    }
    return lines;
}

} // namespace

QByteArray toYaml(const DataNode& root) {
    return (root.children.isEmpty() ? toFlowYaml(root) : blockLinesOf(root).join('\n')) + '\n';
}

QByteArray toFlowYaml(const DataNode& node) {
    if (node.children.isEmpty()) {
        return node.kind == DataNode::Kind::Text ? yamlText(node.text) : toJsonFragment(node, 0);
    }
    const bool isMap = node.kind == DataNode::Kind::Map;
    QByteArrayList parts;
    for (const DataNode& child : node.children) {
        parts.append((isMap ? yamlText(child.key) + ": " : QByteArray()) + toFlowYaml(child));
    }
    return isMap ? "{ " + parts.join(", ") + " }" : '[' + parts.join(", ") + ']';
}

QByteArrayList yamlLinesOf(const DataNode& child, DataNode::Kind parent) {
    const bool isMember = parent == DataNode::Kind::Map;
    const QByteArray lead = isMember ? yamlText(child.key) + ':' : "-";
    if (child.children.isEmpty()) {
        return {lead + ' ' + toFlowYaml(child)};
    }
    QByteArrayList lines = blockLinesOf(child);
    for (QByteArray& line : lines) {
        line.prepend("  ");
    }
    if (isMember) {
        lines.prepend(lead);
    } else {
        lines.first().replace(0, 1, lead);
    }
    return lines;
}

} // namespace skinsmith
