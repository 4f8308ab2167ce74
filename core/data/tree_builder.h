#pragma once

#include "core/base/read_failure.h"
#include "core/data/data_node.h"

namespace skinsmith {

/// Assembles a parser's events into a tree.
class TreeBuilder {
public:
    void setKey(const QString& key, int line, int offset = -1);
    void add(DataNode node);
    void open(DataNode::Kind kind, int line, int offset = -1);
    /// Ends the innermost list or map and returns it.
    DataNode close();
    /// Closes whatever is open, so a document that broke off still gives what came before.
    DataNode finish();

    int depth() const { return static_cast<int>(m_open.size()); }
    bool expectsKey() const;

    static ReadFailure tooDeep(int line);

private:
    void takeKey(DataNode& node);
    void attach(DataNode node);

    QList<DataNode> m_open;
    DataNode m_root;
    QString m_key;
    int m_keyLine = 0;
    int m_keyOffset = -1;
};

} // namespace skinsmith
