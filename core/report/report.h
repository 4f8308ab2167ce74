#pragma once

#include "core/formats/skin_finder.h"
#include "core/render/picture_export.h"
#include "core/report/skin_report.h"

namespace skinsmith {

/// One page that needs no other file, no script and no network.
QByteArray htmlReportOf(const QList<SkinReport>& skins);

/// A short summary for a pull request.
QByteArray markdownReportOf(const QList<SkinReport>& skins);

bool isHtmlName(const QString& path);
bool isMarkdownName(const QString& path);

/// Reports on skins that are on the disk, across the cores. `progress` returns whether to go on.
QList<SkinReport> reportOnAll(const QList<SkinLocation>& skins,
                              const std::function<Inspection(const SkinLocation&)>& judge,
                              const StagePack* pack, const std::function<bool(qsizetype done)>& progress);

/// In the form that the name asks for. Unless it `may` replace anything, it replaces only an earlier report.
Status writeReport(const QString& path, const QList<SkinReport>& skins, Replace may);

} // namespace skinsmith
