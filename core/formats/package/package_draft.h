#pragma once

#include "core/formats/draft.h"

namespace skinsmith {

/// What a package gets if the skin has no version.
constexpr const char* firstPackageVersion = "1.0.0";

/// `identity` is the one that the result should carry.
Draft draftPackage(const Inspection& source, const SkinIdentity& identity);

/// The clip's frames side by side. They have one size.
QImage stripOf(const Clip& clip, const QList<Frame>& frames);

} // namespace skinsmith
