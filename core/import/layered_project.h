#pragma once

#include "core/formats/layered/layered_art.h"
#include "core/repair/repair.h"

namespace skinsmith {

/// A layered file as a project, with its canvas filling the cell and a clip for each tag.
struct LayeredProject {
    /// Nothing if they are past a limit.
    std::optional<Project> withLayers;
    /// With the file's own merged pictures on one layer.
    Project merged;
    /// What `withLayers` lacks.
    QStringList losses;
    bool looksTheSame = false;
    QStringList remarks;
};

/// Without a contract, a 24×24 canvas is an avatar and any other is for SmolForge.
Result<LayeredProject> readLayeredProject(const QString& path,
                                          const std::optional<Contract>& contract = std::nullopt);

/// Gives a new project that was imported from the layered file at `path` that file's layers, in place of its
/// merged pictures. It says why, if that would change how the project looks.
void restoreLayers(Repair& imported, const QString& path);

} // namespace skinsmith
