#pragma once

#include "core/data/json_parser.h"
#include "core/model/fault.h"

namespace skinsmith {

/// Reads the keys of a runtime's manifest. Unlike Field it records every fault and goes on, so that
/// one run names all of them and the skin still opens.
class ManifestChecker {
public:
    ManifestChecker(QString file, QList<Fault>& faults) : m_file(std::move(file)), m_faults(faults) {}

    /// Reports what is wrong with the text itself. The root is null unless it is a set of keys.
    JsonDocument parse(const QByteArray& bytes);

    void report(Rule rule, int line, const QString& detail);
    void mistyped(const DataNode& node, const QString& name, const QString& expectation);
    void refuseRepeats(const DataNode& map, const QStringList& knownKeys, const QString& prefix = {});

    /// The member, or null if it is absent, null or (reported) of another kind.
    const DataNode* member(const DataNode& map, const QString& key, DataNode::Kind kind,
                           const QString& prefix = {});
    /// Trimmed, and empty when absent.
    QString text(const DataNode& map, const QString& key, const QString& prefix = {});
    /// From 0 to 2³² − 1. `24.0` and `"24"` are reported, but their meaning is clear, so they are read.
    std::optional<qint64> wholeNumber(const DataNode& node, const QString& name);

private:
    QString m_file;
    QList<Fault>& m_faults;
    int m_reported = 0;
};

} // namespace skinsmith
