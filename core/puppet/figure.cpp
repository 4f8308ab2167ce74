#include "core/puppet/figure.h"

#include "core/base/median.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/image/cut_out_check.h"
#include "core/image/defringe.h"
#include "core/image/ground.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/rules/fringe_rule.h"

#include <QPainter>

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

/// The largest first. A faint border or a haze is no part of anyone.
QList<Parts::Part> solidPiecesOf(const QImage& art) {
    QList<Parts::Part> pieces = partsOf(art, art.rect());
    pieces.removeIf([&](const Parts::Part& piece) {
        return medianOf(piece.points(), [&](QPoint point) { return qAlpha(art.pixel(point)); }) < solidAlpha;
    });
    std::ranges::stable_sort(pieces, std::greater(),
                             [](const Parts::Part& piece) { return piece.pixels.count; });
    return pieces;
}

/// Draws a neck, if the second largest piece floats just over or under the largest. Gives whether it did.
bool joinLooseHead(QImage& art, const QList<Parts::Part>& pieces) {
    if (pieces.size() < 2 || pieces[1].pixels.count < 0.15 * pieces[0].pixels.count ||
        (pieces.size() > 2 && pieces[2].pixels.count > 0.4 * pieces[0].pixels.count)) {
        return false;
    }
    const auto [head, body] =
        std::minmax(pieces[0], pieces[1], [](const Parts::Part& one, const Parts::Part& other) {
            return one.pixels.bounds.top() < other.pixels.bounds.top();
        });
    const auto inColumn = [x = qRound(head.centre().x())](const Parts::Part& piece) {
        QList<QPoint> points = piece.points();
        points.removeIf([=](QPoint point) { return point.x() != x; });
        std::ranges::sort(points, {}, &QPoint::y);
        return points;
    };
    const QList<QPoint> above = inColumn(head);
    const QList<QPoint> below = inColumn(body);
    const int height = (head.pixels.bounds | body.pixels.bounds).height();
    if (above.isEmpty() || below.isEmpty() || below.first().y() < above.last().y() ||
        below.first().y() - above.last().y() > 0.05 * height ||
        head.pixels.bounds.height() > 0.85 * body.pixels.bounds.height()) {
        return false;
    }
    const double width = 0.22 * head.pixels.bounds.width();
    const QLineF neck(above.last(), below.first());
    const QRgb line = art.pixel(std::ranges::min(above.last(std::min<qsizetype>(above.size(), 5)), {},
                                                 [&](QPoint point) { return qGray(art.pixel(point)); }));
    QPainter painter(&art);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.setPen(
        QPen(QColor(art.pixel(above[above.size() * 7 / 8])), 0.75 * width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(neck);
    painter.setPen(QPen(QColor(line), width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(neck);
    return true;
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
    return picture
        .scaled((picture.size() * reduction).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

Result<CutOut> cutOutFigure(const QImage& picture, const KeyChoice& key, int height) {
    const QImage reduced = reducedForCutting(picture, height);
    const double reduction = 1.0 * reduced.width() / picture.width();
    std::optional<QImage> keyed = withoutGround(reduced, key);
    if (!keyed) {
        return Error{Tr::tr("No character was found, since the background is neither transparent nor plain. "
                            "Cut the character out first.")};
    }
    QList<Parts::Part> pieces = solidPiecesOf(*keyed);
    if (joinLooseHead(*keyed, pieces)) {
        pieces = solidPiecesOf(*keyed);
    }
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
    for (const Parts::Part& piece : std::as_const(pieces)) {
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
            ? figure.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                  .scaled(figure.size() * scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                  .convertToFormat(QImage::Format_ARGB32)
                  .copy({-toFigure.offset.toPoint(), size})
            : placed(figure, toFigure, size, texture);
    CutOut cutOut{pixels, texture, Placement{reduction}.then(toFigure)};
    if (key.kind != KeyChoice::Kind::None && !isCutOutAlready(reduced)) {
        cutOut.doubt = doubtAboutFigure(pixels, 1.0 * areaOf(kept) / Frame(*keyed).metrics().solid.count,
                                        bounds.height(), reduced);
    }
    return cutOut;
}

} // namespace skinsmith
