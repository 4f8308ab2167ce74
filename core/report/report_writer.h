#pragma once

#include "core/formats/skin_finder.h"
#include "core/model/inspection.h"
#include "core/render/picture_export.h"
#include "core/report/skin_report.h"
#include "core/stage/stage_pack.h"

namespace skinsmith {

enum class ReportForm {
    /// `.html`: everything in one file.
    OnePage,
    /// A folder, with an index and a page for each skin.
    Pages,
    /// `.md`
    Summary,
};

/// The form that the name asks for, if any.
std::optional<ReportForm> reportFormOf(const QString& path);

struct ReportJob {
    QList<SkinLocation> skins;
    std::function<ReportSubject(const SkinLocation&)> judge;
    StagePack pack;
    /// Unless it may replace anything, it replaces only an earlier report.
    Replace may = Replace::Anything;
    /// Returns whether to go on.
    std::function<bool(qsizetype done)> progress;
    /// What the findings are new or worse since, if anything. A summary then has a picture beside it.
    QString revision;
};

/// Works across the cores, and holds only a few skins' pictures at once. It gives what came of each output.
QList<Status> writeReports(const ReportJob& job, const QStringList& outputs);

} // namespace skinsmith
