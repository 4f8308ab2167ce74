#pragma once

#include "core/formats/skin_format.h"
#include "core/import/importer.h"

namespace skinsmith {

/// A skin with no art, that is only in memory, and would lie at `output`.
BakedProject blankSkinAt(const QString& output, const SkinFormat& format, const Contract& contract);

struct NewFromArt {
    RawArt art;
    ImportOptions options;
    Contract contract;
    const SkinFormat* format = nullptr;
    QString output;
    /// An Aseprite source to record in the sidecar.
    QString linkedSource;
    bool force = false;
};

/// As importInto(), for a skin that is written next. It fails rather than drop a frame that its files cannot
/// hold.
Result<Repair> importIntoNew(const BakedProject& blank, const RawArt& art, const ImportOptions& options);

Outcome writeNewFromArt(const NewFromArt& request);

} // namespace skinsmith
