#include "core/reduce/true_pixels.h"

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/image/frame.h"
#include "core/image/image_writer.h"
#include "core/image/pixel_grid.h"
#include "core/image/placement.h"
#include "core/reduce/reduction.h"

namespace skinsmith {
namespace {

/// Each frame has its own grid, so they come out a pixel or two apart in size and in place.
QImage inItsPlace(const QImage& art, const QImage& frame, double pitch) {
    const auto footOf = [](const QImage& picture) {
        const QRectF body = Frame(picture).metrics().solid.bounds;
        return QPointF(body.center().x(), body.bottom());
    };
    const QPoint border(2, 2);
    return placed(art, Placement::movedBy(((footOf(frame) / pitch) - footOf(art)).toPoint() + border),
                  (frame.size() / pitch) + QSize(2 * border.x(), 2 * border.y()), Texture::PixelArt);
}

} // namespace

QString TruePixels::account() const {
    return formatText(Tr::tr("Snapped it to a grid of %1 px."), QString::number(pitch, 'f', 1));
}

Result<TruePixels> truePixelsOf(const QList<QImage>& frames) {
    constexpr int mostColours = 32;
    const std::optional<double> pitch = pixelPitchOf(frames.first());
    if (!pitch) {
        return Error{Tr::tr("It shows no grid of enlarged pixels to snap to.")};
    }
    QList<QImage> snapped;
    for (const QImage& frame : frames) {
        const QImage art = snappedToGrid(frame, *pitch);
        snapped.append(frames.size() == 1 ? art : inItsPlace(art, frame, *pitch));
    }
    return TruePixels{withFewColours(snapped, mostColours), *pitch};
}

Outcome writeTruePixels(const Skin& drawing, const QString& output, bool force) {
    if (formatByExtension(output) != ImageFormat::Png) {
        return Outcome::notWritten(errorIn(output, Tr::tr("Not written: end the name in .png.")));
    }
    const Result<TruePixels> art = truePixelsOf({drawing.frames.first().pixels()});
    if (!art) {
        return {Outcome::Kind::Refused, errorIn(drawing.entryPath, art.error().message).message};
    }
    if (!force && isPresent(output)) {
        return Outcome::inTheWay(errorIn(output, Tr::tr("This would write over other art.")));
    }
    const QByteArray bytes = encodePng(art->frames.first());
    const Status written = bytes.isEmpty() ? notEncoded(output) : writeFile(output, bytes);
    return written ? Outcome{Outcome::Kind::Done, formatText(Tr::tr("Wrote %1."), output), {art->account()}}
                   : Outcome::notWritten(written.error());
}

} // namespace skinsmith
