#pragma once

#include "core/image/image_reader.h"
#include "core/model/clip.h"

namespace skinsmith {

/// The folders that belong to the build.
inline constexpr std::array artifactFolders{"dist", "runtime", "qa"};

/// One variant of one action: its frames side by side in an image.
struct Strip {
    QString action;
    QString variant;
    QString file;
    int line = 0;
    /// Empty when nothing declares them, and the contract's are assumed.
    QList<double> durationsMs;
    Playback playback = Playback::Loop;
    int poster = 0;
    /// The file as it was read, so that what is validated is what is hashed and shipped. Empty once
    /// it has been edited.
    QByteArray bytes;
    std::optional<DecodedImage> image;
};

/// A `skin.json` and its strips, as far as they could be understood.
struct Package {
    enum class Dialect {
        Own,
        /// Somebody else's `skin.json`, or one that breaks off. Strips are found by their names.
        Other,
        /// Strips alone.
        NoManifest,
    };

    static constexpr const char* schema = "skinsmith.skin/1";

    Dialect dialect = Dialect::Own;
    QString file;
    QByteArray source;

    QStringList profiles;
    int profilesLine = 0;
    std::optional<QSize> frameSize;
    std::optional<QPoint> anchor;
    int frameLine = 0;
    QList<Strip> strips;
    /// Images beside the strips whose names match no action.
    QStringList unmatchedFiles;
};

} // namespace skinsmith
