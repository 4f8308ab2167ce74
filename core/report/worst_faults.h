#pragma once

#include "core/model/inspection.h"
#include "core/render/evidence.h"

namespace skinsmith {

/// A picture of each of the skin's few most visible errors and warnings.
QList<Exhibit> worstExhibitsOf(const Inspection& inspection);

/// The first few side by side, with their captions. It needs a QGuiApplication.
QImage renderWorstFaults(const QList<Exhibit>& exhibits);

} // namespace skinsmith
