#pragma once

#include "app/studio/workspace.h"
#include "core/stage/stage_batch.h"

namespace skinsmith {

/// Stages every skin under `source` into `target`, behind a progress dialog that can cancel.
void startBatchExport(Workspace& workspace, QWidget* window, const StageBatch& batch, const QString& source,
                      const QString& target);

} // namespace skinsmith
