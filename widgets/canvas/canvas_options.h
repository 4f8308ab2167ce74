#pragma once

#include "core/render/frame_pictures.h"
#include "core/render/onion_skin.h"
#include "widgets/common/observable.h"

class QSettings;

namespace skinsmith {

enum class Backdrop { Checker, Light, Dark, Custom };

struct Guides {
    bool shown = true;
    bool safeBounds = true;
    bool baseline = true;
    bool anchor = true;
    bool heightBand = true;
    bool contactPoints = true;

    bool operator==(const Guides&) const = default;
};

/// How the frame view draws.
struct CanvasOptions {
    Backdrop backdrop = Backdrop::Checker;
    QColor customBackdrop{0x2f, 0x8f, 0x6b};
    Channel channel = Channel::Colour;
    bool pixelGrid = true;
    /// A project's frames are shown as they bake, and not as their masters.
    bool showsExportedPixels = false;
    /// These two change only how the frame is seen.
    bool isMirrored = false;
    int turnDegrees = 0;
    Guides guides;
    OnionSettings onion;

    bool operator==(const CanvasOptions&) const = default;
};

using CanvasSettings = Observable<CanvasOptions>;

/// The channel, the orientation and the pinned frame are not kept: they belong to the skin at hand.
CanvasOptions loadCanvasOptions(const QSettings& settings);
void saveCanvasOptions(QSettings& settings, const CanvasOptions& options);

} // namespace skinsmith
