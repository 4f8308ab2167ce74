#pragma once

#include "core/files/file_set.h"
#include "core/formats/package/package.h"
#include "core/model/inspection.h"

#include <functional>

namespace skinsmith {

/// Something that a build derives. Paths are from the package's root.
struct Artifact {
    QString path;
    /// The source files that it depends on.
    QStringList inputs;
    /// Safe on any thread. Empty if encoding fails.
    std::function<QByteArray()> make;
};

/// What a package's source makes as it stands. Nothing is encoded until an artifact's `make` is called.
struct BuildPlan {
    QString root;
    Inspection source;
    /// By path from the root.
    FileSet inputs;
    /// The slowest first, so that the cores finish together.
    QList<Artifact> artifacts;
};

constexpr const char* receiptPath = "qa/receipt.json";

/// `path` is a package's root or anything within it. Its sidecar plays no part.
Result<BuildPlan> planBuild(const QString& path, const Contract& contract);

/// Every file that is now in the artifact folders, by path from the root.
QStringList filesInArtifactFolders(const QString& root);

} // namespace skinsmith
