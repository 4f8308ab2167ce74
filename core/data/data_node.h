#pragma once

#include <QList>
#include <QString>

namespace skinsmith {

/// One value of a JSON or YAML document. Order, repeated keys, lines and 8 versus 8.0 are all kept.
struct DataNode {
    enum class Kind { Null, Boolean, Integer, Real, Text, List, Map };

    Kind kind = Kind::Null;
    int line = 0;
    double number = 0; ///< Also 0 or 1 for a boolean.
    QString key;       ///< Set on the children of a map.
    QString text;      ///< Also a number's spelling, where `number` alone would lose it.
    QList<DataNode> children;
    /// Where the value and its key start in a YAML text, in bytes after any byte-order mark; −1 for a node
    /// that was not read from one.
    int offset = -1;
    int keyOffset = -1;

    bool isNumber() const { return kind == Kind::Integer || kind == Kind::Real; }

    /// The last member with this key, or null.
    const DataNode* member(const QString& name) const;
    DataNode* writableMember(const QString& name);

    /// Whether the two mean the same, however they are spelled.
    bool hasValueOf(const DataNode& other) const;

    /// Replaces that member where it stands, or adds one at the end.
    void set(const QString& name, DataNode value);
    /// Adds to the list that is that member, starting one if need be.
    void append(const QString& name, DataNode item);

    /// The value in a few words, for "must be a number, not …".
    QString description() const;
};

} // namespace skinsmith
