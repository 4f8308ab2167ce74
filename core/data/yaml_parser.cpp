#include "core/data/yaml_parser.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/data/tree_builder.h"
#include "core/files/files.h"

#include <QHash>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <cmath>
#include <span>
#include <sstream>

namespace skinsmith {
namespace {

DataNode plainScalar(const QString& text, int line) {
    DataNode node{.kind = DataNode::Kind::Text, .line = line, .text = text};
    const bool isTrue = text == "true" || text == "True" || text == "TRUE";
    bool isInteger = false;
    bool isReal = false;
    const qlonglong integer = text.toLongLong(&isInteger);
    const double real = text.toDouble(&isReal);
    if (isTrue || text == "false" || text == "False" || text == "FALSE") {
        node.kind = DataNode::Kind::Boolean;
        node.number = isTrue ? 1 : 0;
    } else if (isInteger) {
        node.kind = DataNode::Kind::Integer;
        node.number = static_cast<double>(integer);
    } else if (isReal && std::isfinite(real)) {
        node.kind = DataNode::Kind::Real;
        node.number = real;
    }
    return node;
}

/// Stops the parser from within its callbacks.
struct YamlRefusal : std::exception {
    explicit YamlRefusal(ReadFailure reason) : failure(std::move(reason)) {}
    ReadFailure failure;
};

class YamlEvents final : public YAML::EventHandler {
public:
    const DataNode& documents() const { return m_documents; }

    qint64 progress() const { return m_bytes; }
    int secondDocumentLine() const { return m_secondDocumentLine; }

    void OnDocumentStart(const YAML::Mark& mark) override {
        // On a stray comma the parser would start empty documents for ever.
        if (std::exchange(m_documentStart, mark.pos) == mark.pos) {
            throw YAML::ParserException(mark, "unexpected text");
        }
        m_anchors.clear();
        if (m_documents.children.size() == 1) {
            m_secondDocumentLine = mark.line + 1;
        }
    }

    void OnDocumentEnd() override { m_documents.children.append(std::exchange(m_tree, {}).finish()); }
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        addLeaf({.line = mark.line + 1}, mark, anchor);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const QString text = QString::fromStdString(value);
        const bool isPlain = tag == "?";
        addLeaf(isPlain ? plainScalar(text, mark.line + 1)
                        : DataNode{.kind = DataNode::Kind::Text, .line = mark.line + 1, .text = text},
                mark, anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = m_anchors.constFind(anchor);
        if (found == m_anchors.cend()) {
            throw YamlRefusal({ReadFailure::Kind::TooLarge,
                               Tr::tr("An alias contains itself, so the file has no end."), mark.line + 1});
        }
        account(found->bytes, found->levels, mark.line + 1);
        place(found->node, mark);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(DataNode::Kind::List, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(DataNode::Kind::Map, mark, anchor);
    }
    void OnSequenceEnd() override { OnMapEnd(); }
    void OnMapEnd() override {
        const Opened opened = m_opened.takeLast();
        const DataNode node = m_tree.close();
        if (opened.anchor != YAML::NullAnchor) {
            m_anchors.insert(opened.anchor,
                             {node, m_bytes - opened.bytesBefore, opened.deepest - m_tree.depth()});
        }
        noteDepth(opened.deepest);
    }

private:
    struct Anchored {
        DataNode node;
        qint64 bytes = 0;
        int levels = 0;
    };
    struct Opened {
        YAML::anchor_t anchor = YAML::NullAnchor;
        qint64 bytesBefore = 0;
        int deepest = 0;
    };

    void noteDepth(int depth) {
        if (!m_opened.isEmpty()) {
            m_opened.last().deepest = std::max(m_opened.last().deepest, depth);
        }
    }

    void account(qint64 bytes, int levels, int line) {
        m_bytes += bytes;
        if (m_bytes > limits::manifestBytes) {
            throw YamlRefusal(
                {ReadFailure::Kind::TooLarge,
                 formatText(Tr::tr("With its aliases expanded the file is over the limit of %1 MB."),
                            limits::manifestBytes / limits::megabyte),
                 line});
        }
        if (m_tree.depth() + levels > limits::manifestDepth) {
            throw YamlRefusal(TreeBuilder::tooDeep(line));
        }
        noteDepth(m_tree.depth() + levels);
    }

    void requireValuePosition(int line) const {
        if (m_tree.expectsKey()) {
            throw YamlRefusal({ReadFailure::Kind::Syntax, Tr::tr("A key must be plain text."), line});
        }
    }

    void place(DataNode node, const YAML::Mark& mark) {
        node.offset = mark.pos;
        if (m_tree.expectsKey() && node.children.isEmpty()) {
            m_tree.setKey(node.text, std::max(node.line, 1), mark.pos);
            return;
        }
        requireValuePosition(node.line);
        m_tree.add(std::move(node));
    }

    void addLeaf(const DataNode& node, const YAML::Mark& mark, YAML::anchor_t anchor) {
        const qint64 bytes = node.text.size() + 1;
        account(bytes, 0, node.line);
        if (anchor != YAML::NullAnchor) {
            m_anchors.insert(anchor, {node, bytes, 0});
        }
        place(node, mark);
    }

    void open(DataNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        const int line = mark.line + 1;
        requireValuePosition(line);
        const qint64 before = m_bytes;
        account(1, 1, line);
        m_tree.open(kind, line, mark.pos);
        m_opened.append({anchor, before, m_tree.depth()});
    }

    DataNode m_documents{.kind = DataNode::Kind::List};
    int m_documentStart = -1;
    int m_secondDocumentLine = 0;
    TreeBuilder m_tree;
    QHash<YAML::anchor_t, Anchored> m_anchors;
    QList<Opened> m_opened;
    qint64 m_bytes = 0;
};

/// It is not in the class below, where lupdate would file the text under the wrong context.
ReadFailure overfullBracket(int limit) {
    return {ReadFailure::Kind::TooLarge,
            formatText(Tr::tr("One bracket holds over %1 items or levels, which is the limit."), limit)};
}

/// yaml-cpp reads to the end of a bracket that might be a key before it reports any of it, at hundreds of
/// bytes for each mark. This stops it while that is still cheap.
class WatchedYaml final : public std::stringbuf {
public:
    WatchedYaml(const std::string& text, const YamlEvents& events)
        : std::stringbuf(text, std::ios::in), m_events(events) {}

protected:
    std::streamsize xsgetn(char* into, std::streamsize wanted) override {
        constexpr int mostMarks = 400'000;
        const std::streamsize count = std::stringbuf::xsgetn(into, wanted);
        if (std::exchange(m_progress, m_events.progress()) != m_events.progress()) {
            m_marks = 0;
        }
        m_marks += std::ranges::count_if(std::span(into, count), [](char each) {
            return std::string_view("[]{},:?").find(each) != std::string_view::npos;
        });
        if (m_marks > mostMarks) {
            throw YamlRefusal(overfullBracket(mostMarks));
        }
        return count;
    }

private:
    const YamlEvents& m_events;
    qint64 m_progress = 0;
    qint64 m_marks = 0;
};

enum class YamlExtent { FirstDocument, AllDocuments };

/// Whether the rest is sound does not matter, since the first document has been read by then.
int lineOfNextDocument(YAML::Parser& parser, YamlEvents& events) {
    try {
        parser.HandleNextDocument(events);
    } catch (const YamlRefusal& refusal) {
        return events.secondDocumentLine() > 0 ? events.secondDocumentLine()
                                               : std::max(refusal.failure.line, 1);
    } catch (const YAML::Exception& error) {
        return events.secondDocumentLine() > 0 ? events.secondDocumentLine() : error.mark.line + 1;
    }
    return events.secondDocumentLine();
}

/// The root is a list of the documents.
ReadResult<YamlFile> parseDocuments(const QByteArray& bytes, YamlExtent extent) {
    // YAML takes a lone carriage return as a line break, and yaml-cpp does not.
    const QByteArray text = bytes.contains('\n') ? bytes : QByteArray(bytes).replace('\r', '\n');
    YamlEvents events;
    WatchedYaml source(text.toStdString(), events);
    std::istream stream(&source);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(events) && extent == YamlExtent::AllDocuments) {
        }
        const DataNode documents = events.documents();
        return YamlFile{documents, lineOfNextDocument(parser, events)};
    } catch (const YamlRefusal& refusal) {
        return refusal.failure;
    } catch (const YAML::Exception& error) {
        const int line = error.mark.line + 1;
        return ReadFailure{ReadFailure::Kind::Syntax,
                           formatText(Tr::tr("Not valid YAML at line %1, column %2: %3."), line,
                                      error.mark.column + 1, QString::fromStdString(error.msg)),
                           line};
    }
}

} // namespace

ReadResult<DataNode> parseYaml(const QByteArray& bytes) {
    const ReadResult<YamlFile> file = parseYamlFile(bytes);
    return file ? ReadResult<DataNode>(file->root) : file.error();
}

ReadResult<YamlFile> parseYamlFile(const QByteArray& bytes) {
    const ReadResult<YamlFile> all = parseDocuments(bytes, YamlExtent::FirstDocument);
    return all ? YamlFile{all->root.children.value(0), all->secondDocumentLine} : all;
}

ReadResult<DataNode> parseYamlDocuments(const QByteArray& bytes) {
    const ReadResult<YamlFile> all = parseDocuments(bytes, YamlExtent::AllDocuments);
    return all ? ReadResult<DataNode>(all->root) : all.error();
}

ReadResult<DataNode> readYamlFile(const QString& path) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::manifestBytes);
    if (!bytes) {
        return bytes.error();
    }
    return parseYaml(*bytes);
}

} // namespace skinsmith
