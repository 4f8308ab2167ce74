#pragma once

#include "core/base/read_failure.h"
#include "core/data/data_node.h"

namespace skinsmith {

/// Reads the first document by YAML 1.2's core schema, so `no` and `off` are text. Aliases count
/// against the manifest limits as if expanded, and one that contains itself is refused.
ReadResult<DataNode> parseYaml(const QByteArray& bytes);

struct YamlFile {
    DataNode root;
    /// Where a second document starts; 0 if there is none.
    int secondDocumentLine = 0;
};

/// The same, for a file whose runtime takes only one document.
ReadResult<YamlFile> parseYamlFile(const QByteArray& bytes);
/// Every document of the text, as the items of one list.
ReadResult<DataNode> parseYamlDocuments(const QByteArray& bytes);

ReadResult<DataNode> readYamlFile(const QString& path);

} // namespace skinsmith
