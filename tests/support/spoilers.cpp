#include "tests/support/spoilers.h"

#include "core/image/image_writer.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/image/resample.h"

#include <QPainter>
#include <QRandomGenerator>

namespace skinsmith::test {
namespace {

template <typename Draw>
QImage paintedOn(const QImage& ground, const Draw& draw) {
    QImage picture = ground.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    draw(painter);
    painter.end();
    return picture.convertToFormat(QImage::Format_ARGB32);
}

} // namespace

QImage moved(const QImage& frame, QSizeF scale, QPointF shift) {
    const QPointF feet(frame.width() / 2.0, Frame(frame).metrics().solid.bounds.bottom() + 1);
    return paintedOn(blankImage(frame.size()), [&](QPainter& painter) {
        painter.translate(feet + shift);
        painter.scale(scale.width(), scale.height());
        painter.drawImage(-feet, frame);
    });
}

double fillingScaleOf(const Frame& frame) {
    const QSize body = frame.metrics().solid.bounds.size();
    return std::min(182.0 / body.width(), 198.0 / body.height());
}

QImage filledAndCentred(const QImage& frame) {
    const Frame measured(frame);
    const double scale = fillingScaleOf(measured);
    return resampled(frame, scale,
                     QRectF(frame.rect()).center() -
                         (scale * QRectF(measured.metrics().solid.bounds).center()),
                     frame.size(), Texture::Painted);
}

QImage compressed(const QImage& frame, int quality) {
    return mapPixels(decodeImage(encodeLossyWebp(frame, quality))->pixels,
                     [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; });
}

QImage withFringe(const QImage& frame, QRgb key, double share) {
    const auto isSolid = [&](int x, int y) {
        return frame.valid(x, y) && qAlpha(frame.pixel(x, y)) >= solidAlpha;
    };
    const auto blend = [=](int own, int other) { return qRound(own + (share * (other - own))); };
    QImage result = frame;
    for (int y = 0; y < frame.height(); ++y) {
        for (int x = 0; x < frame.width(); ++x) {
            const QRgb own = frame.pixel(x, y);
            if (qAlpha(own) > 0 &&
                !(isSolid(x - 1, y) && isSolid(x + 1, y) && isSolid(x, y - 1) && isSolid(x, y + 1))) {
                result.setPixel(x, y,
                                qRgba(blend(qRed(own), qRed(key)), blend(qGreen(own), qGreen(key)),
                                      blend(qBlue(own), qBlue(key)), qAlpha(own)));
            }
        }
    }
    return result;
}

QImage withShadow(const QImage& frame, QRgb colour) {
    const FrameMetrics metrics = Frame(frame).metrics();
    return paintedOn(frame, [&](QPainter& painter) {
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.setBrush(QColor::fromRgba(colour));
        painter.drawEllipse(metrics.contactPoint().value_or(QPointF()) - QPointF(0, 2),
                            std::max(0.4 * metrics.solid.bounds.width(), (metrics.feet.width() / 2.0) + 14),
                            6.5);
    });
}

QImage withSpeck(const QImage& frame, int side, QPoint wanted) {
    constexpr int gap = 5;
    QRect best;
    for (int y = gap; y + side + gap < frame.height(); y += gap) {
        for (int x = gap; x + side + gap < frame.width(); x += gap) {
            const QRect speck(x, y, side, side);
            if ((best.isNull() || (speck.topLeft() - wanted).manhattanLength() <
                                      (best.topLeft() - wanted).manhattanLength()) &&
                Frame(sharedCrop(frame, speck.adjusted(-gap, -gap, gap, gap))).metrics().visible.count == 0) {
                best = speck;
            }
        }
    }
    return paintedOn(frame, [&](QPainter& painter) { painter.fillRect(best, QColor(255, 220, 90)); });
}

QImage withGlow(const QImage& frame, int reach, QRgb colour) {
    const PixelMap<float> distance = distanceTo(solidMaskOf(frame));
    QImage glow = blankImage(frame.size());
    distance.forEach([&](QPoint point) {
        const int alpha = qRound(qAlpha(colour) * (1 - (distance[point] / (reach + 1))));
        glow.setPixel(point, alpha > 0 ? qRgba(qRed(colour), qGreen(colour), qBlue(colour), alpha) : 0);
    });
    return paintedOn(glow, [&](QPainter& painter) { painter.drawImage(0, 0, frame); });
}

QImage slicedOff(const QImage& frame, double share) {
    const QRect body = Frame(frame).metrics().solid.bounds;
    const int cut = (share > 0 ? body.right() : body.left()) - qRound(share * body.width());
    QImage result = frame.copy();
    copyPixels(result, {share > 0 ? cut : 0, 0},
               blankImage({share > 0 ? frame.width() - cut : cut, frame.height()}));
    return result;
}

QImage withHueTurned(const QImage& frame, int degrees) {
    return mapPixels(frame, [=](QRgb pixel) {
        const QColor own = QColor::fromRgba(pixel).toHsv();
        return own.hue() < 0 ? pixel
                             : QColor::fromHsv((own.hue() + 360 + degrees) % 360, own.saturation(),
                                               own.value(), own.alpha())
                                   .rgba();
    });
}

QImage withGain(const QImage& frame, double red, double green, double blue) {
    const auto times = [](int level, double gain) { return std::min(255, qRound(level * gain)); };
    return mapPixels(frame, [&](QRgb pixel) {
        return qRgba(times(qRed(pixel), red), times(qGreen(pixel), green), times(qBlue(pixel), blue),
                     qAlpha(pixel));
    });
}

QImage withPatch(const QImage& frame, const QImage& patch, QPointF middle, QSizeF scale, double degrees) {
    return paintedOn(frame, [&](QPainter& painter) {
        painter.translate(middle);
        painter.rotate(degrees);
        painter.scale(scale.width(), scale.height());
        painter.drawImage(-QRectF(patch.rect()).center(), patch);
    });
}

QImage rawStripOf(const Skin& skin, int clip, double scale, QRgb ground, const QList<int>& lefts) {
    QRandomGenerator random(clip);
    const auto mottled = [&](int level) { return std::clamp(level + random.bounded(-5, 6), 0, 255); };
    const QImage strip = mapPixels(blankImage(QSize(lefts.last() + 200, 230) * scale), [&](QRgb /*pixel*/) {
        return qRgb(mottled(qRed(ground)), mottled(qGreen(ground)), mottled(qBlue(ground)));
    });
    return paintedOn(strip, [&](QPainter& painter) {
        painter.scale(scale, scale);
        for (int step = 0; step < lefts.size(); ++step) {
            painter.drawImage(lefts[step], 10,
                              skin.frameAt({clip, step % skin.clips[clip].stepCount()}).pixels());
        }
    });
}

} // namespace skinsmith::test
