#pragma once

#include "core/formats/draft.h"
#include "core/model/project.h"

namespace skinsmith {

/// The contract's clips with empty frames, and one layer. The masters are `resolution` times as fine as the
/// cell.
Project blankProject(const Contract& contract, const SkinIdentity& identity, int resolution = 1);

/// Why a project cannot be made from the skin.
std::optional<QString> whyNoProjectFrom(const Skin& skin);
/// One layer at the cell's own resolution, which bakes to the skin's very pixels. A project comes back whole.
Project projectFrom(const Inspection& source, const SkinIdentity& identity);
/// What of a skin that project does not hold.
QList<Omission> leftOutOfProject(const Skin& skin);

} // namespace skinsmith
