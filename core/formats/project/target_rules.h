#pragma once

#include "core/contracts/rule.h"

namespace skinsmith {

/// What a project holds, and the formats that it is exported to cannot.
namespace rule {
extern const Rule targetLength;
extern const Rule targetTiming;
extern const Rule targetMissingClip;
extern const Rule targetExtraClip;
} // namespace rule

} // namespace skinsmith
