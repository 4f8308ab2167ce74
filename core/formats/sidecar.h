#pragma once

#include "core/contracts/contract.h"
#include "core/data/data_node.h"
#include "core/files/file_set.h"
#include "core/model/fault.h"
#include "core/model/skin.h"

#include <functional>

namespace skinsmith {

constexpr int sidecarVersion = 1;

/// What only Skinsmith needs to know about a skin. It lies beside the skin, never in its files.
struct Sidecar {
    std::optional<Contract> contract;
    std::optional<QRect> mouth;
    std::optional<BadgeMark> badge;
    bool isWithoutEmblem = false;
    /// Where a catalog's item and NPC YAML is.
    QString contentPath;
};

/// `pet.json` → `pet.skinsmith.json`. A package's is in its `source`.
QString sidecarBeside(const QString& entryPath);
/// Its place in the repository's folder of reviews; empty if there is no such folder.
QString sidecarAmongReviews(const QString& entryPath);
/// The one beside the skin, unless there is none and the repository keeps them elsewhere.
QString sidecarPathOf(const QString& entryPath);
bool isSidecar(const QString& path);

/// A skin without a sidecar has an empty one.
Result<Sidecar, Fault> readSidecar(const QString& entryPath);

/// Reads the sidecar afresh, or starts one, and writes what `change` makes of it. That may throw a
/// FieldError.
Status changeSidecar(const QString& entryPath, const std::function<void(DataNode&)>& change);

/// The same, for the sidecar at that path.
Status changeSidecarAt(const QString& path, const std::function<void(DataNode&)>& change);

/// The sidecar for a copy of the skin at `copyPath`, by its path from that one's folder. Its paths lead to
/// the same files as before; a file from a zip comes along. Empty if there is no sidecar.
FileSet sidecarForCopy(const QString& entryPath, const QString& copyPath);
/// Gives a bare image's copy the same sidecar. A review that is there already is kept.
Status copySidecar(const QString& entryPath, const QString& copyPath);

/// The hash of each of a project's exports as it wrote them, by the target's path from the project. In the
/// project itself they would be a change to save.
QMap<QString, QString> recordedExports(const QString& entryPath);
Status recordExport(const QString& entryPath, const QString& target, const QString& hash);
/// For a file that now holds another project, which wrote none of them.
Status forgetExports(const QString& entryPath);

/// Each changes that one key and keeps the rest. A sidecar that cannot be read is left as it is.
Status rememberContract(const QString& entryPath, const Contract& contract);
Status rememberContent(const QString& entryPath, const QString& contentPath);
Status rememberBadge(const QString& entryPath, const std::optional<BadgeMark>& badge);
Status rememberEmblem(const QString& entryPath, bool hasOne);
Status rememberMouth(const QString& entryPath, const std::optional<QRect>& mouth);

} // namespace skinsmith
