#pragma once

#include "core/formats/draft.h"

namespace skinsmith {

bool isLicenceName(const QString& name);

/// The licence files beside the skin's manifest, by name.
FileSet licenceFilesOf(const Skin& skin);

/// Those files; or, when there is only a declaration, a LICENSE that repeats it and no more. If the owner's
/// own text may no longer be the licence of `identity`, the draft gets a remark.
FileSet licenceFor(const Skin& skin, const SkinIdentity& identity, Draft& draft);

/// A remark if a LICENSE that Skinsmith wrote names another licence than the manifest does now.
std::optional<QString> outdatedDeclaration(const Skin& skin);

} // namespace skinsmith
