#include "core/data/yaml_patcher.h"

#include "core/base/text.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/data/yaml_parser.h"
#include "core/data/yaml_text.h"
#include "core/data/yaml_writer.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace skinsmith {

namespace {

using Span = YamlText::Span;

struct Splice {
    Span span;
    QByteArray text;
};

using Splices = QList<Splice>;

/// The index of the child of `before` that `child` was copied from, or −1.
qsizetype originOf(const DataNode& child, const DataNode& before) {
    const bool isMember = before.kind == DataNode::Kind::Map;
    const auto found = std::ranges::find_if(before.children, [&](const DataNode& old) {
        return isMember ? old.key == child.key && (child.keyOffset < 0 || old.keyOffset == child.keyOffset)
                        : old.offset == child.offset;
    });
    return found == before.children.end() ? -1 : found - before.children.begin();
}

/// Lets a tree that was not read by the YAML parser stand for the text's own, member by key and item by
/// place.
void adoptOffsets(DataNode& node, const DataNode& read) {
    for (qsizetype index = 0; index < node.children.size(); ++index) {
        DataNode& child = node.children[index];
        const bool hasItem = read.kind == DataNode::Kind::List && index < read.children.size();
        if (const DataNode* old = hasItem ? &read.children[index] : read.member(child.key)) {
            child.offset = old->offset;
            adoptOffsets(child, *old);
        }
    }
}

class YamlPatcher {
public:
    explicit YamlPatcher(const QByteArray& source)
        : m_text(source), m_lineBreak(m_text.lineBreak()), m_isJson(!parseJson(source).failure) {}

    QByteArray patched(const DataNode& before, const DataNode& after) const {
        return spliced({0, static_cast<int>(m_text.bytes().size())}, changes(before, after, false));
    }

private:
    QByteArray spliced(Span whole, Splices splices) const {
        std::ranges::sort(splices, {}, [](const Splice& splice) { return splice.span.start; });
        QByteArray result;
        int from = whole.start;
        for (const Splice& splice : std::as_const(splices)) {
            result += m_text.textOf({from, std::max(from, splice.span.start)}) + splice.text;
            from = splice.span.end;
        }
        return result + m_text.textOf({from, whole.end});
    }

    Splices changes(const DataNode& before, const DataNode& after, bool isInFlow) const {
        if (before.hasValueOf(after)) {
            return {};
        }
        if (before.kind != after.kind || before.children.isEmpty() || m_text.isAlias(before)) {
            return replacement(before, after, isInFlow);
        }
        return {m_text.isFlow(before) ? flowChange(before, after) : blockChange(before, after)};
    }

    Splices replacement(const DataNode& before, const DataNode& after, bool isInFlow) const {
        Span span = m_text.spanOf(before);
        if (after.children.isEmpty() || isInFlow || before.keyOffset < 0) {
            return {{span, (span.start == span.end ? " " : "") + spelledLike(before, after)}};
        }
        while (m_text.at(span.start - 1) == ' ') {
            --span.start;
        }
        QByteArray block;
        for (const DataNode& child : after.children) {
            block += indented(yamlLinesOf(child, after.kind), m_text.columnAt(before.keyOffset) + 2);
        }
        const int nextLine = m_text.lineEndAt(span.end);
        return {{span, {}}, {{nextLine, nextLine}, block}};
    }

    /// Keeps the old value's quotes, or its decimal point.
    QByteArray spelledLike(const DataNode& before, const DataNode& after) const {
        const char first = m_text.at(m_text.spanOf(before).start);
        QByteArray plain = flowLike(before, after);
        if (after.kind == DataNode::Kind::Text && first == '"') {
            return toJsonFragment(after, 0);
        }
        if (after.kind == DataNode::Kind::Text && first == '\'' && printable(after.text) == after.text) {
            return first + after.text.toUtf8().replace('\'', "''") + first;
        }
        return after.kind == DataNode::Kind::Integer && before.kind == DataNode::Kind::Real ? plain + ".0"
                                                                                            : plain;
    }

    QByteArray indented(const QByteArrayList& lines, int column) const {
        QByteArray text;
        for (const QByteArray& line : lines) {
            text += QByteArray(column, ' ') + line + m_lineBreak;
        }
        return text;
    }

    /// A child keeps its own lines and the comments above them. One that goes leaves its comments above.
    Splice blockChange(const DataNode& before, const DataNode& after) const {
        const auto leadOf = [&](const DataNode& child) {
            return child.keyOffset >= 0 ? child.keyOffset : m_text.dashOf(child);
        };
        const int first = leadOf(before.children.first());
        const int column = m_text.columnAt(first);
        QList<Span> lines;
        for (const DataNode& child : before.children) {
            lines.append(
                {lines.isEmpty() ? first : lines.last().end, m_text.lineEndAt(m_text.spanOf(child).end)});
        }

        QList<qsizetype> origins;
        std::ranges::transform(after.children, std::back_inserter(origins),
                               [&](const DataNode& child) { return originOf(child, before); });
        const QSet<qsizetype> kept(origins.begin(), origins.end());
        const auto commentsLeftAfter = [&](qsizetype survivor) {
            QByteArray comments;
            for (qsizetype index = survivor + 1; index < lines.size() && !kept.contains(index); ++index) {
                const int lead = m_text.lineStartAt(leadOf(before.children[index]));
                const QByteArray above = index > 0 ? m_text.textOf({lines[index].start, lead}) : QByteArray();
                if (above.contains('#')) {
                    comments += above;
                }
            }
            return comments;
        };

        QByteArray text = commentsLeftAfter(-1);
        for (qsizetype index = 0; index < origins.size(); ++index) {
            const qsizetype origin = origins[index];
            const DataNode& child = after.children[index];
            if (origin < 0) {
                text += indented(linesLike(before.children.last(), child, before.kind), column);
            } else {
                text += QByteArray(origin == 0 ? column : 0, ' ') +
                        spliced(lines[origin], changes(before.children[origin], child, false)) +
                        commentsLeftAfter(origin);
            }
        }
        if (after.children.isEmpty()) {
            text += indented({toFlowYaml(after)}, column + 2);
        }
        // The first child may share its line with a "-", so what lies before it stays.
        const bool startsIndented = text.startsWith(QByteArray(column, ' '));
        return {{first, lines.last().end}, startsIndented ? text.mid(column) : text};
    }

    /// A file that is also JSON stays so, and a new value runs over several lines if its neighbour does.
    QByteArray flowLike(const DataNode& neighbour, const DataNode& node) const {
        if (!m_isJson) {
            return toFlowYaml(node);
        }
        const Span span = m_text.spanOf(neighbour);
        QString text = QString::fromUtf8(toJsonFragment(node, 0));
        if (!m_text.textOf(span).contains('\n')) {
            static const QRegularExpression afterBracket("(?<=[[{])\n *|\n *(?=[]}])");
            static const QRegularExpression between("\n *");
            return text.remove(afterBracket).replace(between, " ").toUtf8();
        }
        return text.toUtf8().replace('\n', m_lineBreak + QByteArray(m_text.columnAt(span.end - 1), ' '));
    }

    /// A new item is written in flow style if its neighbours are.
    QByteArrayList linesLike(const DataNode& sibling, const DataNode& child, DataNode::Kind parent) const {
        const bool followsFlow = parent == DataNode::Kind::List && m_text.isFlow(sibling);
        return followsFlow ? QByteArrayList{"- " + flowLike(sibling, child)} : yamlLinesOf(child, parent);
    }

    /// The separators stay where they are, with any comments in them.
    Splice flowChange(const DataNode& before, const DataNode& after) const {
        QList<Span> spans;
        for (const DataNode& child : before.children) {
            spans.append({child.keyOffset >= 0 ? child.keyOffset : child.offset, m_text.spanOf(child).end});
        }
        const int column = m_text.columnAt(spans.last().start);
        const bool isOneALine =
            m_text.textOf({spans.last().start - column, spans.last().start}).trimmed().isEmpty();
        const QByteArray separator = isOneALine ? ',' + m_lineBreak + QByteArray(column, ' ') : ", ";
        QByteArray text;
        for (qsizetype index = 0; index < after.children.size(); ++index) {
            const DataNode& child = after.children[index];
            if (index > 0) {
                text += index < spans.size() ? m_text.textOf({spans[index - 1].end, spans[index].start})
                                             : separator;
            }
            if (const qsizetype origin = originOf(child, before); origin >= 0) {
                text += spliced(spans[origin], changes(before.children[origin], child, true));
            } else {
                const bool isMember = before.kind == DataNode::Kind::Map;
                text += (isMember ? flowLike(before, dataOf(child.key)) + ": " : QByteArray()) +
                        flowLike(before.children.last(), child);
            }
        }
        return {{spans.first().start, spans.last().end}, text};
    }

    YamlText m_text;
    QByteArray m_lineBreak;
    bool m_isJson;
};

} // namespace

ReadResult<QByteArray> patchYaml(const QByteArray& source, const DataNode& wanted) {
    const ReadResult<DataNode> before = parseYaml(source);
    if (!before) {
        return before.error();
    }
    if (before->hasValueOf(wanted)) {
        return source;
    }
    const QByteArray mark = source.startsWith("\xEF\xBB\xBF") ? source.left(3) : QByteArray();
    QByteArray body = source.mid(mark.size());
    if (!body.endsWith('\n')) {
        body += YamlText(body).lineBreak();
    }
    const QByteArray result = mark + YamlPatcher(body).patched(*before, wanted);
    if (const ReadResult<DataNode> after = parseYaml(result); after && after->hasValueOf(wanted)) {
        return result;
    }
    return ReadFailure{.cause = Tr::tr("Not written: the change would disturb another part of the file, as "
                                       "an alias or a block of text can. Make it in a text editor.")};
}

QByteArray patchJson(const QByteArray& source, DataNode wanted) {
    // JSON is YAML too, but for a few escapes.
    if (const ReadResult<DataNode> read = parseYaml(source)) {
        adoptOffsets(wanted, *read);
    }
    const ReadResult<QByteArray> patched = patchYaml(source, wanted);
    const JsonDocument result = patched ? parseJson(*patched) : JsonDocument();
    return patched && !result.failure && result.root.hasValueOf(wanted) ? *patched : toJson(wanted);
}

} // namespace skinsmith
