#pragma once

#include "core/formats/draft.h"
#include "core/packaging/conversion.h"

namespace skinsmith {

/// What writing the draft would destroy: an input, another skin, or somebody's edits to an earlier export.
std::optional<Error> whyInTheWay(const Skin& skin, const Draft& draft, const ConversionRequest& request);

/// The files in `folder` that are just as an earlier export wrote them.
QStringList untouchedExportFiles(const QString& folder);

} // namespace skinsmith
