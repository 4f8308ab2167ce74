#pragma once

#include "app/cli/command.h"
#include "core/model/outcome.h"

namespace skinsmith::cli {

Exit exitFor(const Outcome& outcome);
/// Prints a result to standard output, or the reason for there being none to standard error.
Exit report(const Outcome& outcome);

} // namespace skinsmith::cli
