#pragma once

#include "core/model/outcome.h"
#include "core/rules/inspect.h"

namespace skinsmith {

constexpr Names<SkinFormat, 4> targetNames{{{SkinFormat::Atlas, "atlas"},
                                            {SkinFormat::Pet, "pet"},
                                            {SkinFormat::Package, "package"},
                                            {SkinFormat::Avatar, "avatar"}}};

struct ConversionRequest {
    /// Any but a standalone image.
    SkinFormat target = SkinFormat::Package;
    /// An image file for an atlas; otherwise a folder.
    QString output;
    /// Whatever is set here takes the place of the skin's own.
    SkinIdentity identity;
    bool force = false;
};

/// Writes the skin in another format with its pixels unchanged, and names all that is left out.
Outcome convertSkin(const Inspection& source, const ConversionRequest& request);

/// Converts an atlas to a package, and also says whether the atlas has errors.
Outcome exportPackage(const Inspection& source, const ConversionRequest& request);
/// The same for a source that is a package already.
Outcome copyPackage(const Inspection& source, const ConversionRequest& request);

} // namespace skinsmith
