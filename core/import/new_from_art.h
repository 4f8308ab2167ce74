#pragma once

#include "core/import/importer.h"

namespace skinsmith {

/// What an import makes under a contract, given where it goes: an atlas for an image's name, and otherwise
/// the contract's own kind of folder.
SkinFormat formatFor(const Contract& contract, const QString& output);

/// A skin with no art, that is only in memory, and would lie at `output`.
Inspection blankSkinAt(const QString& output, SkinFormat format, const Contract& contract);

struct NewFromArt {
    RawArt art;
    ImportOptions options;
    Contract contract;
    SkinFormat format = SkinFormat::Package;
    QString output;
    /// An Aseprite source to record in the sidecar.
    QString linkedSource;
    bool force = false;
};

Outcome writeNewFromArt(const NewFromArt& request);

} // namespace skinsmith
