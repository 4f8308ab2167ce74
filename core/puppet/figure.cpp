#include "core/puppet/figure.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/image/cut_out_check.h"
#include "core/image/defringe.h"
#include "core/image/ground.h"
#include "core/image/loose_heads.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/rules/fringe_rule.h"

namespace skinsmith {
namespace {

std::optional<QImage> withoutGround(const QImage& picture, const KeyChoice& choice) {
    if (choice.kind == KeyChoice::Kind::None ||
        (choice.kind == KeyChoice::Kind::Found && isCutOutAlready(picture))) {
        const std::optional<QRgb> fringe =
            fringeKeyOf(Frame(picture), builtInContract(BuiltInContract::SmolForge));
        return fringe && *fringe != 0xffffffff ? withoutFringe(picture, *fringe) : picture;
    }
    const ClearedPicture cleared = clearGround(picture, choice);
    return cleared.key ? std::optional(cleared.art) : std::nullopt;
}

/// `kept` is the share of all the art that is in the figure, and `height` the figure's in the picture.
std::optional<QString> doubtAboutFigure(const QImage& figure, double kept, int height,
                                        const QImage& picture) {
    if (kept < 0.6) {
        return Tr::tr(
            "Much of the drawing was left out, so the cut-out is probably only a piece of the character.");
    }
    if (height < 40 && 8 * height < picture.height()) {
        return formatText(
            Tr::tr("The cut-out is only %1 px tall, so it is probably a speck and not the character."),
            height);
    }
    return doubtAboutCutOut(figure);
}

/// A shadow on the ground would leave it with the feet, and bend with them.
void clearShadow(QImage& figure, const QRect& bounds) {
    constexpr double softEdge = 2;
    const QRect band =
        QRect(0, bounds.bottom() - (bounds.height() / 7), figure.width(), figure.height()) & figure.rect();
    const PixelMap<float> fromSolid = distanceTo(solidMaskOf(figure.copy(band)));
    fromSolid.forEach([&](QPoint point) {
        const QPoint there = point + band.topLeft();
        if (fromSolid[point] > softEdge && qGray(pixelOf(figure, there)) < 128) {
            figure.setPixel(there, 0);
        }
    });
}

/// Small pieces near the body, such as a halo or a floating hand, are part of it. Dust and far marks are not.
bool belongsTo(const PixelSet& body, const PixelSet& piece) {
    const int near = std::max(body.bounds.width(), body.bounds.height()) / 8;
    // Under the body, a narrow piece is a foot, and a wide one its shadow.
    const int below = 3 * piece.bounds.width() < body.bounds.width() ? near / 4 : 0;
    return 400 * piece.count > body.count &&
           body.bounds.adjusted(-near, -near, near, below).intersects(piece.bounds);
}

} // namespace

QImage reducedForCutting(const QImage& picture, int height) {
    // Nothing finer than this would be kept, and keying it takes long.
    const double reduction = 1.25 * height / std::max(picture.width(), picture.height());
    if (reduction >= 1) {
        return picture;
    }
    return smoothlyScaled(picture, picture.size() * reduction);
}

Result<CutOut> cutOutFigure(const QImage& picture, const KeyChoice& key, int height) {
    const QImage reduced = reducedForCutting(picture, height);
    const double reduction = 1.0 * reduced.width() / picture.width();
    std::optional<QImage> keyed = withoutGround(reduced, key);
    if (!keyed) {
        return Error{Tr::tr("No character was found, since the background is neither transparent nor plain. "
                            "Cut the character out first.")};
    }
    // A puppet has to be in one piece, whatever it was drawn on.
    joinLooseHeads(*keyed);
    const QList<Parts::Part> pieces = solidPiecesOf(*keyed);
    constexpr int fewestPixels = 30;
    if (pieces.isEmpty() || pieces.first().pixels.count < fewestPixels ||
        Frame(*keyed).metrics().solid.count < fewestPixels ||
        pieces.first().pixels.count > 0.97 * keyed->width() * keyed->height()) {
        return Error{Tr::tr("No character was found in this picture.")};
    }
    const PixelSet body = pieces.first().pixels;
    if (const auto count =
            std::ranges::count_if(pieces,
                                  [&](const Parts::Part& piece) {
                                      return piece.pixels.count > 0.4 * body.count &&
                                             !body.bounds.contains(piece.pixels.bounds.center());
                                  });
        count > 0) {
        return Error{formatText(
            Tr::tr("This picture seems to hold %1 characters. Crop it to one, or import it as frames."),
            count + 1)};
    }
    PixelMask kept(keyed->size());
    QRect bounds;
    for (const Parts::Part& piece : pieces) {
        if (belongsTo(body, piece.pixels)) {
            bounds |= piece.pixels.bounds;
            for (const QPoint point : piece.points()) {
                kept[point] = true;
            }
        }
    }
    QImage figure = blankImage(keyed->size());
    kept.forEach([&](QPoint point) {
        if (kept[point] ||
            std::ranges::any_of(sideSteps, [&](QPoint step) { return kept.at(point + step); })) {
            const QRgb pixel = rowOf(*keyed, point.y())[point.x()];
            writableRowOf(figure, point.y())[point.x()] = qAlpha(pixel) == 0 ? 0 : pixel;
        }
    });

    clearShadow(figure, body.bounds);

    constexpr int margin = 4;
    const Texture texture = textureOf({Frame(figure)});
    const double side = std::max(bounds.width(), bounds.height());
    constexpr double leastSide = 450;
    // Small art is enlarged now, so that bending it does not blur it and break its lines.
    const double scale =
        side > height ? height / side : std::max(1.0, std::floor(std::min<double>(leastSide, height) / side));
    const Placement toFigure = Placement::movedBy(-bounds.topLeft()).then({scale, {margin, margin}});
    const QSize size = (bounds.size() * scale) + QSize(2 * margin, 2 * margin);
    const QImage pixels =
        texture == Texture::Painted && scale >= 2
            ? smoothlyScaled(figure, figure.size() * scale).copy({-toFigure.offset.toPoint(), size})
            : placed(figure, toFigure, size, texture);
    CutOut cutOut{pixels, texture, Placement{reduction}.then(toFigure)};
    if (key.kind != KeyChoice::Kind::None && !isCutOutAlready(reduced)) {
        cutOut.doubt = doubtAboutFigure(pixels, 1.0 * areaOf(kept) / Frame(*keyed).metrics().solid.count,
                                        bounds.height(), reduced);
    }
    return cutOut;
}

} // namespace skinsmith
