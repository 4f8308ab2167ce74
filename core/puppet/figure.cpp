#include "core/puppet/figure.h"

#include "core/base/median.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/image/defringe.h"
#include "core/image/ground.h"
#include "core/image/mask.h"
#include "core/image/pixels.h"
#include "core/rules/fringe_rule.h"

#include <Eigen/Dense>

namespace skinsmith {
namespace {

using PaperTerms = Eigen::Matrix<double, 1, 6>;

PaperTerms paperTermsAt(QPoint point, QSize size) {
    const double x = (2.0 * point.x() / size.width()) - 1;
    const double y = (2.0 * point.y() / size.height()) - 1;
    return (PaperTerms() << 1, x, y, x * x, x * y, y * y).finished();
}

Eigen::RowVector3d levelsAt(const QImage& picture, QPoint point) {
    const QRgb pixel = rowOf(picture, point.y())[point.x()];
    return Eigen::RowVector3i(qRed(pixel), qGreen(pixel), qBlue(pixel)).cast<double>();
}

/// Paper is lit unevenly, so its colour is fitted as a smooth surface. What lies within the drawn lines is
/// kept. Nothing if the picture has no such ground.
std::optional<QImage> cutFromPaper(const QImage& picture) {
    const QSize size = picture.size();
    const int side = std::max(size.width(), size.height());
    const int pitch = std::max(1, side / 100);
    QList<QPoint> samples;
    for (int y = 0; y < size.height(); y += pitch) {
        for (int x = 0; x < size.width(); x += pitch) {
            samples.append({x, y});
        }
    }
    QList<QPoint> paper = samples;
    paper.removeIf([&](QPoint point) {
        return picture.rect().adjusted(4 * pitch, 4 * pitch, -4 * pitch, -4 * pitch).contains(point);
    });
    Eigen::Matrix<double, 6, 3> surface;
    const auto misfitAt = [&](QPoint point) {
        return (levelsAt(picture, point) - (paperTermsAt(point, size) * surface)).cwiseAbs().maxCoeff();
    };
    double grain = 0;
    for (int round = 0; round < 5; ++round) {
        Eigen::Matrix<double, 6, 6> normal = 1e-3 * Eigen::Matrix<double, 6, 6>::Identity();
        Eigen::Matrix<double, 6, 3> pull = Eigen::Matrix<double, 6, 3>::Zero();
        for (const QPoint point : std::as_const(paper)) {
            const PaperTerms terms = paperTermsAt(point, size);
            normal += terms.transpose() * terms;
            pull += terms.transpose() * levelsAt(picture, point);
        }
        surface = normal.ldlt().solve(pull);
        grain = medianOf(paper, misfitAt);
        paper = samples;
        paper.removeIf([&](QPoint point) { return misfitAt(point) > (2.5 * grain) + 2; });
        if (paper.isEmpty()) {
            return std::nullopt;
        }
    }
    constexpr double roughestPaper = 9;
    if (grain > roughestPaper) {
        return std::nullopt;
    }

    // Lines are thickened until their gaps close, the outside is flooded, and they are thinned again.
    const double gap = side / 90.0;
    const PixelMap<float> fromInk = distanceTo(
        opened(depthIn({size, [&](QPoint point) { return misfitAt(point) > std::max(26.0, 6 * grain); }}),
               side > 400 ? 1 : 0));
    PixelMask outside(size);
    for (const Parts::Part& piece : piecesOf({size, [&](QPoint point) { return fromInk[point] > gap; }})) {
        for (const QPoint point : picture.rect().adjusted(1, 1, -1, -1).contains(piece.pixels.bounds)
                                      ? QList<QPoint>()
                                      : piece.points()) {
            outside[point] = true;
        }
    }
    const PixelMap<float> inside = distanceTo(outside);
    QImage result = blankImage(size);
    inside.forEach([&](QPoint point) {
        const int alpha = qRound(255 * std::clamp((inside[point] - gap) / 2, 0.0, 1.0));
        writableRowOf(result, point.y())[point.x()] =
            alpha == 0 ? 0 : (picture.pixel(point) & RGB_MASK) | (static_cast<QRgb>(alpha) << 24);
    });
    return result;
}

std::optional<QImage> withoutGround(const QImage& picture, const KeyChoice& choice) {
    if (choice.kind == KeyChoice::Kind::None ||
        (choice.kind == KeyChoice::Kind::Found && hasTransparency(picture))) {
        const std::optional<QRgb> fringe =
            fringeKeyOf(Frame(picture), builtInContract(BuiltInContract::SmolForge));
        return fringe && *fringe != 0xffffffff ? withoutFringe(picture, *fringe) : picture;
    }
    const std::optional<ChromaKey> key =
        findKey(picture, choice.kind == KeyChoice::Kind::Named ? std::optional(choice.colour) : std::nullopt);
    constexpr int evenGround = 6;
    if (const ClearedPicture cleared = clearGround(picture, choice);
        cleared.ground == ClearedPicture::Ground::Checkerboard ||
        (key && (isSaturated(*key) || key->noise <= evenGround || choice.kind == KeyChoice::Kind::Named))) {
        return cleared.art;
    }
    return cutFromPaper(picture);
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

} // namespace

Result<CutOut> cutOutFigure(const QImage& picture, const KeyChoice& key, int height) {
    // Nothing finer than this would be kept, and keying it takes long.
    const double reduction = std::min(1.0, 1.25 * height / std::max(picture.width(), picture.height()));
    const std::optional<QImage> keyed =
        withoutGround(reduction == 1 ? picture
                                     : picture
                                           .scaled((picture.size() * reduction).expandedTo({1, 1}),
                                                   Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                           .convertToFormat(QImage::Format_ARGB32),
                      key);
    if (!keyed) {
        return Error{Tr::tr("No character was found, since the background is neither transparent nor plain. "
                            "Cut the character out first.")};
    }
    QList<Parts::Part> pieces = partsOf(*keyed, keyed->rect());
    // A faint border or a haze is no part of anyone.
    pieces.removeIf([&](const Parts::Part& piece) {
        return medianOf(piece.points(), [&](QPoint point) { return qAlpha(keyed->pixel(point)); }) <
               solidAlpha;
    });
    std::ranges::stable_sort(pieces, std::greater(),
                             [](const Parts::Part& piece) { return piece.pixels.count; });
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
    // Small pieces near the body, such as a halo or a floating hand, are part of it. Dust and far marks are
    // not.
    PixelMask kept(keyed->size());
    QRect bounds;
    const int near = std::max(body.bounds.width(), body.bounds.height()) / 8;
    for (const Parts::Part& piece : std::as_const(pieces)) {
        if (400 * piece.pixels.count > body.count &&
            body.bounds.adjusted(-near, -near, near, 0).intersects(piece.pixels.bounds)) {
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
    return CutOut{pixels, texture, Placement{reduction}.then(toFigure)};
}

} // namespace skinsmith
