#pragma once

#include "core/contracts/contract.h"
#include "core/data/field.h"

namespace skinsmith {

/// Reads a contract whose `extends` has been merged in. Throws FieldError.
Contract contractFromFields(const Field& root);

} // namespace skinsmith
