#pragma once

#include "core/base/read_failure.h"
#include "core/data/data_node.h"

namespace skinsmith {

/// Changes as little of a YAML text as it takes to make it mean `wanted`, so that comments, order, quoting
/// and layout stay. `wanted` is the text's own tree with changes: a list item that was copied from it is
/// known again wherever it has moved. The result is parsed again, and refused unless it means exactly that.
ReadResult<QByteArray> patchYaml(const QByteArray& source, const DataNode& wanted);

/// The same for JSON, which has no comments to lose: where it cannot be patched, it is written afresh.
QByteArray patchJson(const QByteArray& source, DataNode wanted);

} // namespace skinsmith
