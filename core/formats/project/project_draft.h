#pragma once

#include "core/formats/draft.h"
#include "core/model/project.h"

namespace skinsmith {

/// The contract's clips with empty frames, and one layer. The masters are `resolution` times as fine as the
/// cell.
Project blankProject(const Contract& contract, const SkinIdentity& identity, int resolution = 1);

/// One layer at the skin's own resolution, which bakes to its very pixels and is kept in its files.
Project projectFrom(const Inspection& source);

/// Why the project cannot have a file of its own.
std::optional<QString> whyNoProjectFile(const Project& project);
/// The project as such a file holds it, without the runtime's files that it came from.
Project detached(Project project);
/// What of a runtime's files that leaves behind.
QList<Omission> leftOutOfProject(const Skin& skin);

} // namespace skinsmith
