#include "core/data/json_parser.h"

#include "core/data/json_leniency.h"
#include "core/data/tree_builder.h"
#include "core/support/files.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <QStringDecoder>

#include <nlohmann/json.hpp>

#include <sstream>

namespace skinsmith {
namespace {

ReadFailure syntaxFailureAt(const QByteArray& text, qsizetype offset, const QString& cause) {
    const QByteArray before = text.left(offset);
    const int line = static_cast<int>(before.count('\n')) + 1;
    const qsizetype column = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1;
    return {ReadFailure::Kind::Syntax,
            fill(Tr::tr("Not valid JSON at line %1, column %2: %3."), line, column, cause), line};
}

/// The library's own words, without its error code and position.
QString causeOf(const nlohmann::json::exception& error) {
    const QString whole = QString::fromUtf8(error.what());
    const qsizetype dash = whole.indexOf(" - ");
    const QString cause = dash >= 0 ? whole.mid(dash + 3) : whole.section("] ", 1);
    return cause.section("; last read", 0, 0).left(160);
}

class JsonEvents final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit JsonEvents(const QByteArray& text) : m_text(text), m_stream(text.toStdString()) {}

    JsonDocument parse() {
        nlohmann::json::sax_parse(m_stream, this);
        return {.root = m_tree.finish(), .failure = m_failure, .complete = !m_failure};
    }

    qsizetype failureOffset() const { return m_failureOffset; }

    bool null() override { return add(DataNode::Kind::Null); }
    bool boolean(bool value) override { return add(DataNode::Kind::Boolean, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override { return addInteger(value); }
    bool number_unsigned(number_unsigned_t value) override { return addInteger(value); }
    bool number_float(number_float_t value, const string_t& text) override {
        return add(DataNode::Kind::Real, value, QString::fromStdString(text));
    }
    bool string(string_t& value) override {
        return add(DataNode::Kind::Text, 0, QString::fromStdString(value));
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& value) override {
        m_tree.setKey(QString::fromStdString(value), currentLine());
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(DataNode::Kind::Map); }
    bool start_array(std::size_t /*size*/) override { return open(DataNode::Kind::List); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        m_tree.close();
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        m_failureOffset = std::clamp<qsizetype>(static_cast<qsizetype>(position) - 1, 0, m_text.size());
        m_failure = syntaxFailureAt(m_text, m_failureOffset, causeOf(error));
        return false;
    }

private:
    /// The line of the last byte that the parser took.
    int currentLine() {
        const qsizetype taken = m_stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        for (; m_counted + 1 < taken; ++m_counted) {
            m_line += m_text.at(m_counted) == '\n' ? 1 : 0;
        }
        return m_line;
    }

    bool add(DataNode::Kind kind, double number = 0, const QString& text = {}) {
        m_tree.add({.kind = kind, .line = currentLine(), .number = number, .text = text});
        return true;
    }

    template <typename Integer>
    bool addInteger(Integer value) {
        const auto number = static_cast<double>(value);
        const bool losesDigits = std::abs(number) >= 0x1p53;
        return add(DataNode::Kind::Integer, number, losesDigits ? QString::number(value) : QString());
    }

    bool open(DataNode::Kind kind) {
        if (m_tree.depth() >= limits::manifestDepth) {
            m_failure = TreeBuilder::tooDeep(currentLine());
            return false;
        }
        m_tree.open(kind, currentLine());
        return true;
    }

    QByteArray m_text;
    std::istringstream m_stream;
    TreeBuilder m_tree;
    std::optional<ReadFailure> m_failure;
    qsizetype m_failureOffset = 0;
    qsizetype m_counted = 0;
    int m_line = 1;
};

std::optional<QStringConverter::Encoding> utf16Encoding(const QByteArray& bytes) {
    if (bytes.startsWith("\xff\xfe") || bytes.startsWith(QByteArrayView("{\0", 2))) {
        return QStringConverter::Utf16LE;
    }
    if (bytes.startsWith("\xfe\xff") || bytes.startsWith(QByteArrayView("\0{", 2))) {
        return QStringConverter::Utf16BE;
    }
    return std::nullopt;
}

JsonDocument parseUtf8(const QByteArray& text) {
    const LenientJson lenient = blankOutLeniencies(text);
    JsonEvents events(lenient.text);
    JsonDocument document = events.parse();
    if (document.failure && document.failure->kind == ReadFailure::Kind::TooLarge) {
        return document;
    }
    if (lenient.first && (document.complete || lenient.first->offset <= events.failureOffset())) {
        document.failure = syntaxFailureAt(text, lenient.first->offset, lenient.first->cause);
    }
    return document;
}

} // namespace

JsonDocument parseJson(const QByteArray& bytes) {
    if (const auto encoding = utf16Encoding(bytes)) {
        const QString text = QStringDecoder(*encoding).decode(bytes);
        JsonDocument document = parseUtf8(text.toUtf8());
        document.failure = syntaxFailureAt({}, 0, Tr::tr("the file is UTF-16. Save it as UTF-8"));
        return document;
    }
    const bool marked = bytes.startsWith("\xef\xbb\xbf");
    JsonDocument document = parseUtf8(marked ? bytes.mid(3) : bytes);
    document.hasByteOrderMark = marked;
    return document;
}

ReadResult<DataNode> readJsonFile(const QString& path) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::manifestBytes);
    if (!bytes) {
        return bytes.error();
    }
    JsonDocument document = parseJson(*bytes);
    if (document.failure) {
        return *document.failure;
    }
    return std::move(document.root);
}

} // namespace skinsmith
