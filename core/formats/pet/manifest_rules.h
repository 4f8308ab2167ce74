#pragma once

#include "core/contracts/rule.h"

namespace skinsmith {

namespace rule {
extern const Rule avatarAnimation;
} // namespace rule

} // namespace skinsmith
