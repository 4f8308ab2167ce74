#pragma once

#include "core/data/data_node.h"

namespace skinsmith {

/// Finds where the nodes of a parsed YAML text end, which the parser does not say.
class YamlText {
public:
    explicit YamlText(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    struct Span {
        int start = 0;
        int end = 0;
    };

    const QByteArray& bytes() const { return m_bytes; }
    QByteArray textOf(Span span) const { return m_bytes.mid(span.start, span.end - span.start); }
    /// NUL outside the text.
    char at(int offset) const { return offset >= 0 && offset < m_bytes.size() ? m_bytes[offset] : '\0'; }
    QByteArray lineBreak() const { return m_bytes.contains("\r\n") ? "\r\n" : "\n"; }

    int lineStartAt(int offset) const;
    /// After the line break.
    int lineEndAt(int offset) const;
    int columnAt(int offset) const { return offset - lineStartAt(offset); }

    /// The value alone, after any anchor or tag. That of a key with no value is empty, after the colon.
    Span spanOf(const DataNode& node) const;
    bool isAlias(const DataNode& node) const { return at(spanOf(node).start) == '*'; }
    bool isFlow(const DataNode& collection) const;

    /// The "-" before an item of a block list.
    int dashOf(const DataNode& item) const;

private:
    int startOf(const DataNode& node) const;
    int skipSpaceAndComments(int offset) const;
    int endOfWord(int offset) const;
    int endOfQuoted(int quote) const;
    int endOfScalar(const DataNode& node, int start) const;

    QByteArray m_bytes;
};

} // namespace skinsmith
