#pragma once

#include "core/model/inspection.h"

namespace skinsmith {

/// `runtime/skin.ts`. `files` names each clip's runtime image. Users' text appears only in string literals.
QByteArray typeScriptOf(const Inspection& source, const QStringList& files);

} // namespace skinsmith
