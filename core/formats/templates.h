#pragma once

#include "core/model/outcome.h"
#include "core/model/skin.h"

namespace skinsmith {

enum class Start { Blank, Sample };

struct NewSkinRequest {
    /// Any but a standalone image. Flatland3's is the sample catalog; addSheet() makes a blank one.
    SkinFormat format = SkinFormat::Pet;
    Start start = Start::Blank;
    /// An image file for an atlas; otherwise a folder.
    QString output;
    /// After the output when empty.
    QString name;
    bool force = false;
};

Outcome createSkin(const NewSkinRequest& request);

/// It names `sheet.png`, of one frame.
QByteArray blankAvatarManifest(const SkinIdentity& identity);

Status checkOutputName(const QString& output, SkinFormat format);
/// By a file, or a folder that is not empty.
bool isTaken(const QString& output);

} // namespace skinsmith
