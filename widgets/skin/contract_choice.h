#pragma once

#include "core/contracts/contract.h"

class QComboBox;
class QDialog;

namespace skinsmith {

/// Asks which contract a new skin is for. It starts at the one that the last new skin got.
QComboBox* makeContractChoice(const QDialog& dialog, const QList<Contract>& contracts);

} // namespace skinsmith
