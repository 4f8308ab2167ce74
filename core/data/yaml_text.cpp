#include "core/data/yaml_text.h"

#include <algorithm>

namespace skinsmith {

namespace {

bool isOneOf(char character, const char* characters) {
    return character != '\0' && QByteArrayView(characters).contains(character);
}

} // namespace

int YamlText::lineStartAt(int offset) const {
    return offset <= 0 ? 0 : static_cast<int>(m_bytes.lastIndexOf('\n', offset - 1)) + 1;
}

int YamlText::lineEndAt(int offset) const {
    const qsizetype lineBreak = m_bytes.indexOf('\n', offset);
    return static_cast<int>(lineBreak < 0 ? m_bytes.size() : lineBreak + 1);
}

YamlText::Span YamlText::spanOf(const DataNode& node) const {
    if (node.kind == DataNode::Kind::Null) {
        // The parser puts a value that is left out wherever the next thing starts.
        const int colon =
            node.keyOffset >= 0 ? static_cast<int>(m_bytes.indexOf(':', node.keyOffset)) : dashOf(node);
        int start = colon + 1;
        while (isOneOf(at(start), " \t")) {
            ++start;
        }
        return isOneOf(at(start), "~nN*") ? Span{start, endOfWord(start)} : Span{colon + 1, colon + 1};
    }
    const int start = startOf(node);
    if (at(start) == '*' && node.children.value(0).keyOffset != start) {
        return {start, endOfWord(start)};
    }
    if (node.kind != DataNode::Kind::Map && node.kind != DataNode::Kind::List) {
        return {start, endOfScalar(node, start)};
    }
    int end = node.children.isEmpty() ? start + 1 : spanOf(node.children.last()).end;
    if (!isFlow(node)) {
        return {start, end};
    }
    do {
        end = skipSpaceAndComments(end) + 1;
    } while (at(end - 1) == ',');
    return {start, end};
}

bool YamlText::isFlow(const DataNode& collection) const {
    return isOneOf(at(startOf(collection)), "[{");
}

int YamlText::dashOf(const DataNode& item) const {
    const int marked = std::min(item.offset, static_cast<int>(m_bytes.size()));
    for (int end = marked; end > 0; end = lineStartAt(end) - 1) {
        const QByteArray line = textOf({lineStartAt(end), end});
        if (line.trimmed().startsWith('-')) {
            return lineStartAt(end) + static_cast<int>(line.indexOf('-'));
        }
    }
    return marked;
}

int YamlText::startOf(const DataNode& node) const {
    int start = node.offset;
    while (isOneOf(at(start), "&!")) {
        start = skipSpaceAndComments(endOfWord(start));
    }
    return start;
}

int YamlText::skipSpaceAndComments(int offset) const {
    while (isOneOf(at(offset), " \t\r\n#")) {
        offset = at(offset) == '#' ? lineEndAt(offset) : offset + 1;
    }
    return offset;
}

int YamlText::endOfWord(int offset) const {
    do {
        ++offset;
    } while (at(offset) != '\0' && !isOneOf(at(offset), " \t\r\n,]}"));
    return offset;
}

int YamlText::endOfQuoted(int quote) const {
    const char mark = at(quote);
    int offset = quote + 1;
    while (offset < m_bytes.size()) {
        const bool isEscape = mark == '"' ? at(offset) == '\\' : at(offset) == mark && at(offset + 1) == mark;
        if (!isEscape && at(offset) == mark) {
            return offset + 1;
        }
        offset += isEscape ? 2 : 1;
    }
    return static_cast<int>(m_bytes.size());
}

int YamlText::endOfScalar(const DataNode& node, int start) const {
    if (isOneOf(at(start), "\"'")) {
        return endOfQuoted(start);
    }
    // Folding changes only white space, so the text's own words lead to its end.
    const bool isBlock = isOneOf(at(start), "|>");
    int end = isBlock ? lineEndAt(start) - 1 : start;
    for (const QByteArray& word : node.text.toUtf8().simplified().split(' ')) {
        end = std::max(end, static_cast<int>(m_bytes.indexOf(word, end) + word.size()));
    }
    return end;
}

} // namespace skinsmith
