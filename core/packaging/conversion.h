#pragma once

#include "core/bake/baked_project.h"
#include "core/formats/draft.h"
#include "core/formats/package/package_format.h"
#include "core/formats/skin_format.h"
#include "core/model/inspection.h"
#include "core/model/outcome.h"

namespace skinsmith {

struct ConversionRequest {
    /// One that has Capability::Conversion.
    const SkinFormat* target = &packageFormat();
    /// An image file for an atlas; otherwise a folder.
    QString output;
    /// Whatever is set here takes the place of the skin's own.
    SkinIdentity identity;
    bool force = false;
    /// The absolute paths of the files that an earlier run wrote there, and that nobody has changed. Without
    /// them, the folder's export report says which those are.
    std::optional<QStringList> ownFiles;
};

/// Writes the skin in another format with its pixels unchanged, and names all that is left out.
Outcome convertSkin(const Inspection& source, const ConversionRequest& request);
/// What that would write, and what it would leave out.
Result<Draft> draftOfConversion(const Inspection& source, const SkinFormat& target);
/// The same as convertSkin() for a project, which can also be given a file of its own.
Outcome convertProject(const BakedProject& source, const ConversionRequest& request);

/// Converts an atlas to a package, and also says whether the atlas has errors.
Outcome exportPackage(const Inspection& source, const ConversionRequest& request);
/// The same for a source that is a package already.
Outcome copyPackage(const Inspection& source, const ConversionRequest& request);

} // namespace skinsmith
