#pragma once

#include "core/base/names.h"
#include "core/base/read_failure.h"
#include "core/base/text.h"
#include "core/data/data_node.h"

#include <QPoint>
#include <QRect>
#include <QSize>

#include <exception>
#include <type_traits>

namespace skinsmith {

/// Thrown by Field and caught by readFields(), so that a reader is a plain list of what it expects.
struct FieldError : std::exception {
    FieldError(QString why, int where) : cause(std::move(why)), line(where) {}
    QString cause;
    int line;
};

/// A typed view of one value in one of Skinsmith's own formats. It may be absent, and must not outlive
/// its tree. Every accessor refuses a missing or mistyped value by its full name and line.
class Field {
public:
    explicit Field(const DataNode& root) : m_node(&root), m_line(root.line) {}

    /// Whether the key is there and not null.
    explicit operator bool() const { return m_node != nullptr && m_node->kind != DataNode::Kind::Null; }
    Field operator[](const char* name) const;

    QString key() const { return present().key; }
    int line() const { return m_line; }
    const DataNode& node() const { return present(); }
    bool isMap() const { return m_node != nullptr && m_node->kind == DataNode::Kind::Map; }
    bool isList() const { return m_node != nullptr && m_node->kind == DataNode::Kind::List; }

    /// Both are empty for an absent field. Members refuse a repeated key.
    QList<Field> items() const;
    QList<Field> members() const;

    QString text() const;
    QString textOr(const QString& fallback) const { return *this ? text() : fallback; }
    QStringList texts() const;
    bool booleanOr(bool fallback) const;
    int integer(int minimum, int maximum) const;
    double number(double minimum, double maximum) const;
    /// `[a, b]`, both within the range.
    std::pair<int, int> pair(int minimum, int maximum) const;
    QPoint point() const;
    /// `[x, y, width, height]`.
    QRect rect() const;

    template <typename Enum, size_t Count>
    Enum choice(const Names<Enum, Count>& names) const {
        if (const std::optional<Enum> value = valueNamed(present().text, names)) {
            return *value;
        }
        mistyped(formatText(Tr::tr("one of %1"), listNames(names)));
    }

    /// Refuses any other key, since a typing slip would otherwise be ignored in silence.
    void allowOnly(const QStringList& keys) const;
    /// Checks this document's `version` key against the newest that the reader knows.
    void requireVersion(int newest) const;

    /// `problem` continues the sentence that starts with the field's name.
    [[noreturn]] void refuse(const QString& problem) const;

private:
    Field(const DataNode* node, QString path, int line)
        : m_node(node), m_path(std::move(path)), m_line(line) {}

    const DataNode& present() const;
    QString pathTo(const QString& name) const;
    [[noreturn]] void mistyped(const QString& expectation) const;

    const DataNode* m_node;
    QString m_path;
    int m_line;
};

/// Runs `read` on a parsed file, turning either's failure into an error that names the file and line.
template <typename Reader>
Result<std::invoke_result_t<Reader, const Field&>>
readFields(const QString& file, const ReadResult<DataNode>& parsed, const Reader& read) {
    if (!parsed) {
        return errorIn(file, parsed.error().cause);
    }
    try {
        return read(Field(*parsed));
    } catch (const FieldError& error) {
        return errorIn(file, error.cause, error.line);
    }
}

} // namespace skinsmith
