#include "core/data/json_parser.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/data/tree_builder.h"
#include "core/files/files.h"

#include <QRegularExpression>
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
            formatText(Tr::tr("Not valid JSON at line %1, column %2: %3."), line, column, cause), line};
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

    JsonDocument parse(bool ignoresComments) {
        nlohmann::json::sax_parse(m_stream, this, nlohmann::json::input_format_t::json, true,
                                  ignoresComments);
        return {.root = m_tree.finish(), .failure = m_failure, .complete = !m_failure};
    }

    qsizetype failureOffset() const { return m_failure ? m_failureOffset : m_text.size(); }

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

/// The first thing that a strict parser refuses, in plainer words than the library's for the usual slips.
std::optional<ReadFailure> firstRefusal(const QByteArray& text, const JsonDocument& strict, qsizetype offset,
                                        qsizetype undecodedAt) {
    if (undecodedAt >= 0 && undecodedAt <= offset) {
        return syntaxFailureAt(text, undecodedAt, Tr::tr("the text is not UTF-8. Save the file as UTF-8"));
    }
    // The library takes a NUL for the end of the file, and accepts whatever follows.
    if (const qsizetype nul = text.indexOf('\0'); nul >= 0 && nul <= offset) {
        return syntaxFailureAt(text, nul, Tr::tr("there is a NUL byte. Remove it"));
    }
    const QByteArray next = text.mid(offset, 2);
    if (next == "//" || next == "/*") {
        return syntaxFailureAt(text, offset, Tr::tr("JSON has no comments. Remove this one"));
    }
    if ((next.startsWith('}') || next.startsWith(']')) && text.left(offset).trimmed().endsWith(',')) {
        return syntaxFailureAt(text, text.lastIndexOf(',', offset),
                               Tr::tr("a comma follows the last entry. Remove it"));
    }
    return strict.failure;
}

/// The library can pass over comments, but not over a comma after the last entry.
QByteArray withoutTrailingCommas(QString text) {
    static const QRegularExpression comma(
        R"((?:"(?:[^"\\]++|\\.)*+"?|(//[^\n]*+|/\*.*?(?:\*/|\z)))(*SKIP)(*FAIL)|,(?=(?>\s|(?1))*+[\]}]))",
        QRegularExpression::DotMatchesEverythingOption);
    return text.replace(QChar(0), ' ').replace(comma, " ").toUtf8();
}

} // namespace

JsonDocument parseJson(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding =
        QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringDecoder::Flag::Stateless);
    const QString decoded = decoder(bytes);
    const QByteArray text = decoded.toUtf8();

    JsonEvents strict(text);
    JsonDocument document = strict.parse(false);
    const std::optional<ReadFailure> refusal = firstRefusal(text, document, strict.failureOffset(),
                                                            decoder.hasError() ? text.indexOf("\uFFFD") : -1);
    if (refusal) {
        document = JsonEvents(withoutTrailingCommas(decoded)).parse(true);
        const bool isTooLarge = document.failure && document.failure->kind == ReadFailure::Kind::TooLarge;
        if (!isTooLarge) {
            document.failure = refusal;
        }
    }
    if (encoding != QStringConverter::Utf8) {
        document.failure =
            syntaxFailureAt({}, 0,
                            formatText(Tr::tr("the file is %1. Save it as UTF-8"),
                                       QString(QStringConverter::nameForEncoding(encoding)).left(6)));
    }
    document.hasByteOrderMark = bytes.startsWith("\xef\xbb\xbf");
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
