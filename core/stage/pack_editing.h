#pragma once

#include "core/stage/stage_layout.h"

namespace skinsmith {

/// Changes to a pack's own files. Its comments and layout are kept, and a change that would not load is not
/// made.

/// Starts a pack that extends the built-in one, unless the folder has one.
Status startPack(const QString& folder);

/// Each copies the picture into the pack, and gives the new id.
Result<QString> addBackdropToPack(const QString& pack, const QString& picture);
Result<QString> addPropToPack(const QString& pack, const QString& picture);

/// Makes what was done by hand the pack's own: where the character stands becomes the scene's ground point,
/// and the clip is paired with its prop, where that now is.
Status keepInPack(const StagePack& pack, const StageSetup& setup, const Inspection& inspection, int clip);

} // namespace skinsmith
