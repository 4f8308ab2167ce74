#pragma once

#include "core/contracts/contract.h"
#include "core/model/fault.h"
#include "core/model/skin.h"

namespace skinsmith {

/// What only Skinsmith needs to know about a skin. It lies beside the skin, never in its files.
struct Sidecar {
    std::optional<Contract> contract;
    std::optional<QRect> mouth;
    std::optional<BadgeMark> badge;
    /// Where a catalog's item and NPC YAML is.
    QString contentPath;
};

/// `pet.json` → `pet.skinsmith.json`. A package's is in its `source`.
QString sidecarPathOf(const QString& entryPath);
bool isSidecar(const QString& path);

/// A skin without a sidecar has an empty one.
Result<Sidecar, Fault> readSidecar(const QString& entryPath);

/// Each changes that one key and keeps the rest. A sidecar that cannot be read is left as it is.
Status rememberContract(const QString& entryPath, const Contract& contract);
Status rememberContent(const QString& entryPath, const QString& contentPath);
Status rememberBadge(const QString& entryPath, const std::optional<BadgeMark>& badge);
Status rememberMouth(const QString& entryPath, const std::optional<QRect>& mouth);

} // namespace skinsmith
