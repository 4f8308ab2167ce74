#pragma once

#include "core/contracts/rule.h"

/// What the other programs that load Codex pets ask of one.
namespace skinsmith {

namespace rule {
extern const Rule manifestRuntime;
extern const Rule atlasNeutral;
} // namespace rule

/// Up to 64 small letters, digits, hyphens and underscores, of which the first is a letter or a digit.
bool isPlainPetId(const QString& id);
/// The nearest that is.
QString plainPetIdOf(const QString& text);

/// For a pet that has none, since some runtimes refuse that. It is not translated.
QString usualDescriptionOf(const QString& name);

} // namespace skinsmith
