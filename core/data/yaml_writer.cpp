#include "core/data/yaml_writer.h"

#include "core/data/json_writer.h"

#include <QRegularExpression>

#include <yaml-cpp/emitter.h>

namespace skinsmith {

namespace {

/// The emitter itself would leave `no` and `12` bare, and a reader would not take those for text.
void emitText(YAML::Emitter& out, const QString& text) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern("[A-Za-z_][A-Za-z0-9_./-]*"));
    static const QStringList keywords{"true", "false", "null", "yes", "no", "on", "off", "y", "n"};
    const bool isPlain = text.contains(plain) && !keywords.contains(text, Qt::CaseInsensitive);
    out << (isPlain ? YAML::Auto : YAML::DoubleQuoted) << text.toStdString();
}

void emitNode(YAML::Emitter& out, const DataNode& node, YAML::EMITTER_MANIP style) {
    using enum DataNode::Kind;
    if (node.kind == Text) {
        emitText(out, node.text);
    } else if (node.kind == Null) {
        out << YAML::LowerNull << YAML::Null;
    } else if (node.kind != List && node.kind != Map) {
        out << toJsonFragment(node, 0).toStdString();
    } else {
        out << (node.children.isEmpty() ? YAML::Flow : style)
            << (node.kind == Map ? YAML::BeginMap : YAML::BeginSeq);
        for (const DataNode& child : node.children) {
            if (node.kind == Map) {
                emitText(out, child.key);
            }
            emitNode(out, child, style);
        }
        out << (node.kind == Map ? YAML::EndMap : YAML::EndSeq);
    }
}

QByteArray emitted(const DataNode& node, YAML::EMITTER_MANIP style) {
    YAML::Emitter out;
    emitNode(out, node, style);
    return out.c_str();
}

} // namespace

QByteArray toYaml(const DataNode& root) {
    return emitted(root, YAML::Block) + '\n';
}

QByteArray toFlowYaml(const DataNode& node) {
    return emitted(node, YAML::Flow);
}

QByteArrayList yamlLinesOf(const DataNode& child, DataNode::Kind parent) {
    return emitted({.kind = parent, .children = {child}}, YAML::Block).split('\n');
}

} // namespace skinsmith
