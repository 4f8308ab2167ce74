#include "core/data/tree_builder.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace skinsmith {

void TreeBuilder::setKey(const QString& key, int line, int offset) {
    m_keyOffset = offset;
    m_key = key;
    m_keyLine = line;
}

void TreeBuilder::add(DataNode node) {
    takeKey(node);
    attach(std::move(node));
}

void TreeBuilder::open(DataNode::Kind kind, int line, int offset) {
    DataNode node{.kind = kind, .line = line, .offset = offset};
    takeKey(node);
    m_open.append(std::move(node));
}

DataNode TreeBuilder::close() {
    DataNode node = m_open.takeLast();
    attach(node);
    return node;
}

DataNode TreeBuilder::finish() {
    while (!m_open.isEmpty()) {
        close();
    }
    return m_root;
}

bool TreeBuilder::expectsKey() const {
    return !m_open.isEmpty() && m_open.last().kind == DataNode::Kind::Map && m_keyLine == 0;
}

ReadFailure TreeBuilder::tooDeep(int line) {
    return {ReadFailure::Kind::TooLarge,
            formatText(Tr::tr("The file is nested more than %1 levels deep, which is the limit."),
                       limits::manifestDepth),
            line};
}

void TreeBuilder::takeKey(DataNode& node) {
    node.key = std::exchange(m_key, {});
    node.keyOffset = std::exchange(m_keyOffset, -1);
    if (m_keyLine != 0) {
        node.line = std::exchange(m_keyLine, 0);
    }
}

void TreeBuilder::attach(DataNode node) {
    if (m_open.isEmpty()) {
        m_root = std::move(node);
    } else {
        m_open.last().children.append(std::move(node));
    }
}

} // namespace skinsmith
