#pragma once

#include "core/formats/skin_finder.h"
#include "core/render/picture_export.h"
#include "core/report/skin_report.h"

namespace skinsmith {

/// Of one skin: the decision, what to change, and then the details.
Html sectionOf(const SkinReport& skin, qsizetype number);
/// A row for each skin, which leads to its link.
Html overviewOf(const QList<SkinReport>& skins, const QStringList& links);
/// What comes before and after the content of a page, which needs no script and no network.
QByteArray pageOpeningOf(const QString& title);
QByteArray pageEnding();
/// A short summary for a pull request. `picture` is the name of a file beside it.
QByteArray markdownReportOf(const QList<SkinReport>& skins, const QString& revision = {},
                            const QString& picture = {});

} // namespace skinsmith
