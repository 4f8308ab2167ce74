#pragma once

#include "core/base/text.h"
#include "core/data/json_parser.h"
#include "core/formats/skin_files.h"
#include "core/model/fault.h"

namespace skinsmith {

/// Reads the keys of a runtime's manifest. Unlike Field it records every fault and goes on, so that
/// one run names all of them and the skin still opens.
class ManifestChecker {
public:
    ManifestChecker(QString file, QList<Fault>& faults, SkinFiles held = {})
        : m_file(std::move(file)), m_faults(faults), m_held(std::move(held)) {}

    /// Reads the file into `source`, and reports what is wrong with the text itself. The root is null
    /// unless it is a set of keys.
    JsonDocument read(const QString& path, QByteArray& source);

    /// The same for YAML.
    DataNode readYaml(const QString& path, QByteArray& source);

    void report(Rule rule, int line, const QString& detail);
    void mistyped(const DataNode& node, const QString& name, const QString& expectation);
    void repeated(const DataNode& node, const QString& prefix);
    /// Returns the keys that are not known, which may be repeated freely.
    QStringList refuseRepeats(const DataNode& map, const QStringList& knownKeys, const QString& prefix = {});
    /// Null and blank text count as missing.
    void require(const DataNode& map, const QStringList& keys, const QString& prefix = {});

    /// For an optional key that the runtime lets a manifest leave out, but not set to null.
    void refuseNull(const DataNode& map, const QString& key, const QString& prefix = {});
    /// The member, or null if it is absent, null or (reported) of another kind.
    const DataNode* member(const DataNode& map, const QString& key, DataNode::Kind kind,
                           const QString& prefix = {});
    /// Trimmed, and empty when absent.
    QString text(const DataNode& map, const QString& key, const QString& prefix = {});
    /// A YAML name, which may look like a number. Empty when absent.
    QString name(const DataNode& map, const QString& key, const QString& prefix = {});

    /// The items of a list that are sets of keys. Any other is reported.
    QList<const DataNode*> maps(const DataNode& map, const QString& key, const QString& prefix = {});

    template <typename Enum, size_t Count>
    std::optional<Enum> choice(const DataNode& map, const QString& key, const Names<Enum, Count>& names,
                               const QString& prefix = {}) {
        const DataNode* node = map.member(key);
        const std::optional<Enum> value = node != nullptr ? valueNamed(node->text, names) : std::nullopt;
        if (node != nullptr && !value) {
            mistyped(*node, prefix + key, formatText(Tr::tr("one of %1"), listNames(names)));
        }
        return value;
    }
    /// From 0 to 2³² − 1. `24.0` and `"24"` are reported, but their meaning is clear, so they are read.
    std::optional<qint64> wholeNumber(const DataNode& node, const QString& name);

private:
    QString m_file;
    QList<Fault>& m_faults;
    SkinFiles m_held;
    int m_reported = 0;
};

} // namespace skinsmith
