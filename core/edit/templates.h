#pragma once

#include "core/formats/skin_format.h"
#include "core/model/outcome.h"
#include "core/model/skin.h"

namespace skinsmith {

struct NewSkinRequest {
    /// Flatland3's gives the sample catalog; addSheet() makes a blank sheet.
    const SkinFormat* format = nullptr;
    Start start = Start::Blank;
    /// An image file for an atlas; otherwise a folder.
    QString output;
    /// After the output when empty.
    QString name;
    bool force = false;
};

Outcome createSkin(const NewSkinRequest& request);

Status checkOutputName(const QString& output, const SkinFormat& format);
/// By a file, or a folder that is not empty.
bool isTaken(const QString& output);

} // namespace skinsmith
