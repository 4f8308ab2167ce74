#pragma once

#include "core/formats/skin_finder.h"
#include "core/model/outcome.h"
#include "core/render/picture_export.h"
#include "core/stage/compositor.h"
#include "core/stage/film.h"

#include <functional>

namespace skinsmith {

struct StageBatch {
    StagePack pack;
    StagePreset preset;
    std::optional<Contract> contract;
    /// PNG is one frame; the others are the whole clip, or the set-up's story.
    StageFormat format = StageFormat::Png;
    /// A file for every clip, in place of the preset's one.
    bool everyClip = false;
    /// A skin of another kind than the contract's gets its own.
    bool contractIsOptional = false;
    /// How many times 960×600 it is.
    int scale = 1;
    /// A film gets in-betweens.
    bool isSmooth = false;
    FilmProgress progress;
};

struct StageJob {
    SkinLocation skin;
    /// The file that the user named; or, without its extension, one that was named for them.
    QString output;
    bool hasExtension = false;
    Replace may = Replace::OwnPictures;
};

struct StageOutcome {
    enum class Kind { Written, SkinUnreadable, NotWritten };

    Kind kind = Kind::Written;
    /// The path that was written, or the reason that it was not.
    QString text;
    QStringList warnings;
};

constexpr int longestLineUp = 12;

/// All the skins on one stage, each acting the preset's clip.
StageOutcome writeLineUp(const StageBatch& batch, const QList<SkinLocation>& skins, const QString& path,
                         Replace may);

/// Names a picture in `folder` after each skin; skins of one name are numbered.
QList<StageJob> planStageJobs(const QList<SkinLocation>& skins, const QString& folder, bool force = false);

/// One job, for a skin that is in memory.
QList<StageOutcome> writeStages(const StageBatch& batch, const Inspection& inspection, const StageJob& job);

/// Lists the failures, if there are any.
Outcome summarise(const QList<StageOutcome>& outcomes, const QString& folder);

/// Works across the cores and reports each job in order. `report` returns whether to go on.
void runStageJobs(const StageBatch& batch, const QList<StageJob>& jobs,
                  const std::function<bool(const QList<StageOutcome>&)>& report);

} // namespace skinsmith
