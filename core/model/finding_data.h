#pragma once

#include "core/data/data_node.h"
#include "core/model/finding.h"

namespace skinsmith {

/// Findings as they stand in `validate --json` and in an export's report.
DataNode findingsData(const Findings& findings);

} // namespace skinsmith
