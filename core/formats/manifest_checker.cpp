#include "core/formats/manifest_checker.h"

#include "core/data/yaml_parser.h"

#include <QSet>

#include <cmath>

namespace skinsmith {

JsonDocument ManifestChecker::read(const QString& path, QByteArray& source) {
    const ReadResult<QByteArray> bytes = m_held.readText(path, m_file);
    if (!bytes) {
        m_faults.append(faultOf(bytes.error(), m_file));
        return {.complete = false};
    }
    source = *bytes;
    JsonDocument document = parseJson(source);
    if (document.hasByteOrderMark) {
        report(rule::manifestBom, 1,
               Tr::tr("The file starts with a byte-order mark. Save it as UTF-8 without one."));
    }
    if (document.failure) {
        m_faults.append(faultOf(*document.failure, m_file));
    }
    if (document.root.kind != DataNode::Kind::Map) {
        if (document.complete) {
            report(rule::manifestField, document.root.line,
                   formatText(Tr::tr("The manifest must be a set of keys in { }, not %1."),
                              document.root.description()));
        }
        document.root = {};
        document.complete = false;
    }
    return document;
}

DataNode ManifestChecker::readYaml(const QString& path, QByteArray& source) {
    const ReadResult<QByteArray> bytes = m_held.readText(path, m_file);
    source = bytes ? *bytes : QByteArray();
    const ReadResult<YamlFile> file = bytes ? parseYamlFile(source) : bytes.error();
    if (!file) {
        m_faults.append(faultOf(file.error(), m_file));
        return {};
    }
    if (file->secondDocumentLine > 0) {
        report(rule::manifestSyntax, file->secondDocumentLine,
               Tr::tr("A second YAML document starts here, and the file may hold only one. Remove it, or "
                      "give it a file of its own."));
    }
    if (file->root.kind != DataNode::Kind::Map) {
        report(rule::manifestField, std::max(file->root.line, 1),
               formatText(Tr::tr("The file must be a set of keys, not %1."), file->root.description()));
        return {};
    }
    return file->root;
}

void ManifestChecker::report(Rule rule, int line, const QString& detail) {
    // A generated manifest can repeat one mistake a million times.
    constexpr int mostReports = 200;
    if (++m_reported <= mostReports) {
        m_faults.append({.rule = rule, .detail = detail, .file = m_file, .line = line});
    }
}

void ManifestChecker::mistyped(const DataNode& node, const QString& name, const QString& expectation) {
    report(rule::manifestField, node.line,
           formatText(Tr::tr("“%1” must be %2, not %3."), name, expectation, node.description()));
}

void ManifestChecker::repeated(const DataNode& node, const QString& prefix) {
    report(rule::manifestField, node.line,
           formatText(Tr::tr("“%1” is repeated. Keep one."), prefix + node.key));
}

QStringList ManifestChecker::refuseRepeats(const DataNode& map, const QStringList& knownKeys,
                                           const QString& prefix) {
    QSet<QString> seen;
    QStringList unknown;
    for (const DataNode& child : map.children) {
        if (!knownKeys.contains(child.key)) {
            unknown.append(child.key);
        } else if (seen.contains(child.key)) {
            repeated(child, prefix);
        }
        seen.insert(child.key);
    }
    return unknown;
}

void ManifestChecker::require(const DataNode& map, const QStringList& keys, const QString& prefix) {
    for (const QString& key : keys) {
        const DataNode* node = map.member(key);
        if (node == nullptr || node->kind == DataNode::Kind::Null ||
            (node->kind == DataNode::Kind::Text && node->text.trimmed().isEmpty())) {
            report(rule::manifestField, node != nullptr ? node->line : map.line,
                   formatText(
                       map.member("<<") == nullptr
                           ? Tr::tr("“%1” is missing or empty.")
                           : Tr::tr("“%1” is missing or empty. Write it out: a runtime may not follow “<<”."),
                       prefix + key));
        }
    }
}

void ManifestChecker::refuseNull(const DataNode& map, const QString& key, const QString& prefix) {
    if (const DataNode* node = map.member(key); node != nullptr && node->kind == DataNode::Kind::Null) {
        report(rule::manifestField, node->line,
               formatText(Tr::tr("“%1” cannot be null. Remove the key."), prefix + key));
    }
}

const DataNode* ManifestChecker::member(const DataNode& map, const QString& key, DataNode::Kind kind,
                                        const QString& prefix) {
    using enum DataNode::Kind;
    const DataNode* node = map.member(key);
    if (node == nullptr || node->kind == Null) {
        return nullptr;
    }
    if (node->kind == kind || (kind == Real && node->isNumber())) {
        return node;
    }
    switch (kind) {
    case Boolean: mistyped(*node, prefix + key, Tr::tr("true or false")); break;
    case Integer:
    case Real: mistyped(*node, prefix + key, Tr::tr("a number")); break;
    case Text: mistyped(*node, prefix + key, Tr::tr("text")); break;
    case Null:
    case List:
    case Map: mistyped(*node, prefix + key, DataNode{.kind = kind}.description()); break;
    }
    return nullptr;
}

QString ManifestChecker::text(const DataNode& map, const QString& key, const QString& prefix) {
    const DataNode* node = member(map, key, DataNode::Kind::Text, prefix);
    return node != nullptr ? node->text.trimmed() : QString();
}

QString ManifestChecker::name(const DataNode& map, const QString& key, const QString& prefix) {
    const DataNode* node = map.member(key);
    if (node == nullptr || !node->isNumber()) {
        node = member(map, key, DataNode::Kind::Text, prefix);
    }
    return node != nullptr ? node->text : QString();
}

QList<const DataNode*> ManifestChecker::maps(const DataNode& map, const QString& key, const QString& prefix) {
    QList<const DataNode*> items;
    if (const DataNode* list = member(map, key, DataNode::Kind::List, prefix)) {
        for (int index = 0; const DataNode& item : list->children) {
            if (item.kind == DataNode::Kind::Map) {
                items.append(&item);
            } else {
                mistyped(item, formatText("%1[%2]", prefix + key, index),
                         DataNode{.kind = DataNode::Kind::Map}.description());
            }
            ++index;
        }
    }
    return items;
}

std::optional<qint64> ManifestChecker::wholeNumber(const DataNode& node, const QString& name) {
    constexpr double highest = std::numeric_limits<quint32>::max();
    bool isNumeric = node.isNumber();
    const double value = node.kind == DataNode::Kind::Text ? node.text.toDouble(&isNumeric) : node.number;
    if (!isNumeric || value != std::floor(value) || value < 0 || value > highest) {
        mistyped(node, name, Tr::tr("a whole number from 0 to 4294967295"));
        return std::nullopt;
    }
    const auto whole = static_cast<qint64>(value);
    if (node.kind != DataNode::Kind::Integer) {
        mistyped(node, name, formatText(Tr::tr("written as the whole number %1"), whole));
    }
    return whole;
}

} // namespace skinsmith
