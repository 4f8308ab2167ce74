#pragma once

#include "core/model/inspection.h"
#include "core/model/outcome.h"

namespace skinsmith {

/// `$CODEX_HOME`, or `~/.codex`.
QString codexHome();

/// Puts an avatar in `home`/avatars, and any other skin in `home`/pets as a pet. Only what the runtime would
/// refuse blocks it. What it replaces is kept in `home`/skinsmith/backups; replacing a pet that Skinsmith did
/// not install takes `force`.
Outcome installPet(const Skin& skin, const QString& home, bool force = false);

} // namespace skinsmith
