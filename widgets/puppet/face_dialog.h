#pragma once

#include "core/image/frame.h"

#include <QWidget>

namespace skinsmith {

/// Asks for one click between the eyes. Nothing if the user cancels.
std::optional<QPointF> askForFace(const Frame& frame, QWidget* parent);

} // namespace skinsmith
