#pragma once

#include "core/model/skin.h"

/// Faults to put into sound art, for the tests and the benchmark of the visual rules.
namespace skinsmith::test {

/// Scaled about its feet, then moved.
QImage moved(const QImage& frame, QSizeF scale, QPointF shift = {});
/// As the usual script leaves it: cropped, scaled to fill 182×198 and centred. fillingScaleOf() gives the
/// factor.
QImage filledAndCentred(const QImage& frame);
double fillingScaleOf(const Frame& frame);
QImage compressed(const QImage& frame, int quality);

/// Its outermost pixels, blended that far toward `key`.
QImage withFringe(const QImage& frame, QRgb key, double share);
QImage withShadow(const QImage& frame, QRgb colour);
/// A square in the clear place that is nearest to `wanted`, if there is one.
QImage withSpeck(const QImage& frame, int side, QPoint wanted);
/// A haze that reaches `reach` px from the body, and is as strong as `colour` where it meets it.
QImage withGlow(const QImage& frame, int reach, QRgb colour);
/// With that share of the body's width cut off: from the right, or from the left if it is negative.
QImage slicedOff(const QImage& frame, double share);
QImage withHueTurned(const QImage& frame, int degrees);
QImage withGain(const QImage& frame, double red, double green, double blue);
/// `patch` over the art, with its middle at `middle`.
QImage withPatch(const QImage& frame, const QImage& patch, QPointF middle, QSizeF scale = {1, 1},
                 double degrees = 0);

/// The clip as an image model would draw it: enlarged, on a mottled ground, with its poses at these places.
QImage rawStripOf(const Skin& skin, int clip, double scale, QRgb ground, const QList<int>& lefts);

/// Each frame of the clip replaced by `make(step, pixels)`.
template <typename Make>
Skin withClip(Skin skin, int clip, const Make& make) {
    for (int step = 0; step < skin.clips[clip].stepCount(); ++step) {
        const QImage pixels = skin.frameAt({clip, step}).pixels();
        if (const QImage made = make(step, pixels); made.cacheKey() != pixels.cacheKey()) {
            skin.frames[skin.poolIndexOf({clip, step})] = Frame(made);
        }
    }
    return skin;
}

template <typename Make>
Skin withFrame(const Skin& skin, FrameRef frame, const Make& make) {
    return withClip(skin, frame.clip, [&](int step, const QImage& pixels) {
        return step == frame.index ? make(pixels) : pixels;
    });
}

} // namespace skinsmith::test
