#pragma once

#include "app/studio/workspace.h"
#include "core/stage/stage_batch.h"

namespace skinsmith {

/// Runs `write` behind a progress dialog that can cancel, and says what came of it.
void startFilmExport(Workspace& workspace, QWidget* window, const StageBatch& batch,
                     const std::function<StageOutcome(const StageBatch&)>& write);

/// Stages every skin under `source` into `target`, behind a progress dialog that can cancel.
void startBatchExport(Workspace& workspace, QWidget* window, const StageBatch& batch, const QString& source,
                      const QString& target);

} // namespace skinsmith
