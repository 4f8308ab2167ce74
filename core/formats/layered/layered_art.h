#pragma once

#include "core/base/read_failure.h"
#include "core/formats/layered/tagged_frames.h"
#include "core/model/project.h"

#include <QColorSpace>

namespace skinsmith {

/// An Aseprite, OpenRaster or Photoshop file, both as layers and as its own program shows it.
struct LayeredArt {
    /// Its cell is the canvas, its frames' ids count from 1, and it has no clips. It has no layers if they
    /// are past a limit.
    Project project;
    /// It has no frames if the file holds no merged picture, until decodeLayeredArt() makes one.
    TaggedFrames merged;
    /// What a project's layers cannot hold.
    QStringList losses;
    /// Whether the layers give the merged pictures all the same.
    bool looksTheSame = false;

    /// By its name in a project. One that projects lack is Normal, and a loss.
    BlendMode blendModeFor(const QString& layer, const QString& mode);

    /// A project blends each group as one picture. If this one's layers blend with what is below it, they are
    /// taken out of it.
    void passThrough(int group);
    void convertLayersToSrgb(const QColorSpace& from);
};

QString tooManyLayersText();

/// Goes by the file's extension.
bool isLayeredName(const QString& path);

/// Goes by content.
ReadResult<LayeredArt> decodeLayeredArt(const QByteArray& bytes);

Result<LayeredArt> readLayeredArt(const QString& path);

/// The same, with the plain white or key-coloured bottom layer of a painting hidden, which leaves cleaner
/// edges than keying it out.
Result<LayeredArt> readLayeredFigure(const QString& path);

} // namespace skinsmith
