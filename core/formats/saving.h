#pragma once

#include "core/files/file_set.h"
#include "core/formats/skin_files.h"
#include "core/model/outcome.h"
#include "core/model/project.h"

#include <QDir>

namespace skinsmith {

enum class Overwrite { OnlyWhatWasRead, Anything };

/// Writes the files that differ from `saved`, and any that have gone missing: all of them, or none. Images
/// are always lossless. A file that another program has changed since is in the way.
Outcome saveChanges(const Skin& skin, const SkinFiles& saved, Overwrite may);

/// The same for a project's own file, which held `saved`.
Outcome saveProject(const Skin& place, const Project& project, const Project& saved, Overwrite may);

/// Each image in the format that its name asks for, losslessly. With the folder that they were read from,
/// each also keeps what its file there has beside its pixels.
FileSet encoded(const SkinFiles& files, const std::optional<QDir>& source = std::nullopt);

/// Whether the file is just what saving the project would write.
bool holdsProject(const QString& path, const Project& project);

/// Those of its files that are no longer on the disk.
QStringList missingFilesOf(const Skin& skin);

/// Why the skin can only be saved somewhere else.
std::optional<QString> whyNotSavableInPlace(const Skin& skin, const SkinFiles& changed);

/// The skin's files, with a PNG in place of each of `images` whose format cannot keep its pixels, and with
/// the manifest naming that. A pet's sheet becomes `spritesheet.png`.
Result<SkinFiles> withLosslessNames(const Skin& skin, const QStringList& images);

/// Writes the whole skin to a new place, with its other files and its sidecar, and gives its manifest's or
/// image's path. A folder must not hold any of those files already; a sprite sheet is added to the catalog
/// there.
Result<QString> saveCopy(const Skin& skin, const QString& path);

/// The same for a project, as a file of its own. `place` is the skin where it is kept now.
Result<QString> saveProjectCopy(const Skin& place, const Project& project, const QString& path);

} // namespace skinsmith
