#pragma once

#include "core/stage/compositor.h"

#include <functional>

namespace skinsmith {

/// One picture to make.
struct StageJob {
    SkinLocation skin;
    QString outputPath;
};

struct StageOutcome {
    enum class Kind { Written, SkinUnreadable, NotWritten };

    Kind kind = Kind::Written;
    /// The path that was written, or the reason that it was not.
    QString text;
};

struct StageBatch {
    StagePack pack;
    StagePreset preset;
    std::optional<Contract> contract;
    /// Lets a picture replace an input.
    bool force = false;
};

/// One PNG in `folder` for each skin, named after it; skins of one name are numbered. Pictures from
/// an earlier run are not taken for skins. Unless forced, it fails if another file is in the way.
Result<QList<StageJob>> planStageJobs(const QList<SkinLocation>& skins, const QString& folder, bool force);

/// Works across the cores and reports in order. `report` returns whether to go on.
void runStageJobs(const StageBatch& batch, const QList<StageJob>& jobs,
                  const std::function<bool(const StageOutcome&)>& report);

} // namespace skinsmith
