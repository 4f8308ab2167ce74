#pragma once

#include "core/data/data_node.h"

namespace skinsmith {

/// Block style, indented by two spaces, with a final newline.
QByteArray toYaml(const DataNode& root);

/// On one line. Text is quoted only where a YAML 1.1 or 1.2 reader could take it for something else.
QByteArray toFlowYaml(const DataNode& node);

/// The lines of one member of a map, or one item of a list, without indentation or line ends.
QByteArrayList yamlLinesOf(const DataNode& child, DataNode::Kind parent);

} // namespace skinsmith
