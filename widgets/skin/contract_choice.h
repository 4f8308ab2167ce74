#pragma once

#include "core/contracts/contract.h"
#include "widgets/common/form_dialog.h"

namespace skinsmith {

/// Asks which contract a new skin is for. It starts at the one that the last new skin got.
QComboBox* addContractChoice(FormDialog& dialog, const QList<Contract>& contracts);

} // namespace skinsmith
