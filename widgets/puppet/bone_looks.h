#pragma once

#include "core/model/puppet.h"

#include <QColor>

namespace skinsmith {

QString titleOf(BoneRole role);
QColor colourOf(BoneRole role);

} // namespace skinsmith
