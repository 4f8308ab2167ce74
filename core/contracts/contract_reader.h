#pragma once

#include "core/base/result.h"
#include "core/contracts/contract.h"

namespace skinsmith {

enum class BuiltInContract { SmolForge, CodexPet, Clanker, Flatland, OpenPets, ClawdOnDesk, HatchPet };

constexpr Names<BuiltInContract, 7> builtInContractNames{{{BuiltInContract::SmolForge, "smolforge"},
                                                          {BuiltInContract::CodexPet, "codex-pet"},
                                                          {BuiltInContract::Clanker, "clanker"},
                                                          {BuiltInContract::Flatland, "flatland"},
                                                          {BuiltInContract::OpenPets, "openpets"},
                                                          {BuiltInContract::ClawdOnDesk, "clawd-on-desk"},
                                                          {BuiltInContract::HatchPet, "hatch-pet"}}};

/// Those after them differ from codex-pet in a rule or two.
constexpr int mainContractCount = 4;

const Contract& builtInContract(BuiltInContract which);

/// `reference` is a built-in contract's id, or the path of a YAML file, taken from `folder`.
Result<Contract> loadContract(const QString& reference, const QString& folder = {});

/// The same for a file whose text comes from elsewhere, such as an earlier revision.
Result<Contract> parseContract(const QByteArray& yaml, const QString& path);

} // namespace skinsmith
