#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/model/rule_checks.h"
#include "core/rules/tile_seams.h"

#include <QVector3D>

#include <numeric>

namespace skinsmith {

namespace rule {
extern const Rule tileSeam;
extern const Rule tileFocal;
} // namespace rule

namespace {

std::optional<Fault> checkSeams(const Frame& tile, const SpriteRules& rules) {
    const Seam across = measureSeam(tile, Qt::Horizontal);
    const Seam down = measureSeam(tile, Qt::Vertical);
    const bool failsAcross = across.ratio >= rules.seamRatio;
    const bool failsDown = down.ratio >= rules.seamRatio;
    if (!failsAcross && !failsDown) {
        return std::nullopt;
    }
    const QSize size = tile.size();
    const PixelMask edges(size, [&](QPoint point) {
        const int x = point.x();
        const int y = point.y();
        return (failsAcross && (x == 0 || x == size.width() - 1) && across.standsOut[y]) ||
               (failsDown && (y == 0 || y == size.height() - 1) && down.standsOut[x]);
    });
    const QString oneWay = failsAcross ? Tr::tr("The right edge does not meet the left")
                                       : Tr::tr("The bottom edge does not meet the top");
    return faultOnPixels(
        rule::tileSeam,
        formatText(Tr::tr("%1: the step is %2 times the texture’s own. Paint across it, with "
                          "drawing set to wrap round the edges."),
                   failsAcross && failsDown ? Tr::tr("Neither pair of edges meets") : oneWay,
                   QString::number(std::max(across.ratio, down.ratio), 'f', 1)),
        tile, markedIn(edges));
}

std::optional<Fault> checkFill(const Frame& tile) {
    constexpr int faintAlpha = 16;
    constexpr double mostGapShare = 0.02;
    const double area = 1.0 * tile.size().width() * tile.size().height();
    const double gaps = area - findPixels(tile, {.minimumAlpha = faintAlpha + 1}).count;
    if (gaps <= mostGapShare * area) {
        return std::nullopt;
    }
    const PixelMask clear(tile.size(),
                          [&](QPoint point) { return qAlpha(pixelOf(tile.pixels(), point)) <= faintAlpha; });
    return faultOnPixels(rule::tileFocal,
                         formatText(Tr::tr("%1% of the cell is transparent. Terrain runs from edge to edge."),
                                    qRound(100 * gaps / area)),
                         tile, markedIn(clear));
}

/// A tile is judged in 8×8 blocks: the outermost are its ground, and the middle 4×4 its centre.
constexpr int tileBlocks = 8;

bool isGroundBlock(int column, int row) {
    return std::min(column, row) == 0 || std::max(column, row) == tileBlocks - 1;
}

bool isCentreBlock(int column, int row) {
    return std::min(column, row) >= tileBlocks / 4 && std::max(column, row) < tileBlocks * 3 / 4;
}

QPoint blockOf(int x, int y, QSize size) {
    return {x * tileBlocks / size.width(), y * tileBlocks / size.height()};
}

/// Whether the centre as a whole has another tone than the ground, beyond how much the ground itself varies.
bool centreStandsOut(const QImage& pixels, const SpriteRules& rules) {
    std::array<std::array<QVector3D, tileBlocks>, tileBlocks> sums;
    std::array<std::array<float, tileBlocks>, tileBlocks> counts{};
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; const QRgb pixel : rowOf(pixels, y)) {
            const QPoint block = blockOf(x++, y, pixels.size());
            sums[block.y()][block.x()] += QVector3D(qRed(pixel), qGreen(pixel), qBlue(pixel));
            ++counts[block.y()][block.x()];
        }
    }
    QList<QVector3D> ground;
    QList<QVector3D> centre;
    for (int index = 0; index < tileBlocks * tileBlocks; ++index) {
        const auto [row, column] = std::div(index, tileBlocks);
        if (isGroundBlock(column, row) || isCentreBlock(column, row)) {
            (isGroundBlock(column, row) ? ground : centre).append(sums[row][column] / counts[row][column]);
        }
    }
    const auto meanOf = [](const QList<QVector3D>& tones) {
        return std::accumulate(tones.begin(), tones.end(), QVector3D()) / tones.size();
    };
    const QVector3D usual = meanOf(ground);
    const QVector3D shift = meanOf(centre) - usual;
    const auto along = [&](QVector3D tone) {
        return QVector3D::dotProduct(tone - usual, shift.normalized());
    };
    double variance = 0;
    for (const QVector3D tone : std::as_const(ground)) {
        variance += along(tone) * along(tone) / ground.size();
    }
    // A few scattered flowers move the mean too, but leave most blocks as they were.
    const auto moved =
        std::ranges::count_if(centre, [&](QVector3D tone) { return along(tone) > shift.length() / 3; });
    const double levels = std::max({std::abs(shift.x()), std::abs(shift.y()), std::abs(shift.z())});
    const double effect = shift.length() / (std::sqrt(variance) + 2);
    return moved * 3 >= centre.size() * 2 && levels >= 10 && effect >= 1.2 &&
           levels * effect >= rules.focalContrast;
}

/// The pixels whose colour the ground hardly has.
PixelMask foreignPixels(const QImage& pixels) {
    constexpr int bins = 16;
    const auto binOf = [](QRgb pixel) {
        return ((qRed(pixel) / bins) * bins * bins) + ((qGreen(pixel) / bins) * bins) + (qBlue(pixel) / bins);
    };
    const auto isGround = [&](int x, int y) {
        const QPoint block = blockOf(x, y, pixels.size());
        return isGroundBlock(block.x(), block.y());
    };
    std::vector<int> counts(size_t{bins} * bins * bins);
    int total = 0;
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; const QRgb pixel : rowOf(pixels, y)) {
            const int weight = isGround(x++, y) ? 1 : 0;
            counts[binOf(pixel)] += weight;
            total += weight;
        }
    }
    // Each bin also counts its neighbours, along one channel after another.
    for (const size_t stride : {1, bins, bins * bins}) {
        const std::vector<int> own = counts;
        for (size_t bin = 0; bin < own.size(); ++bin) {
            const size_t level = bin / stride % bins;
            counts[bin] += (level > 0 ? own[bin - stride] : 0) + (level < bins - 1 ? own[bin + stride] : 0);
        }
    }
    constexpr int rareIn = 50;
    return {pixels.size(),
            [&](QPoint point) { return counts[binOf(pixelOf(pixels, point))] * rareIn < total; }};
}

std::optional<Fault> checkFocalPoint(const Frame& tile, const SpriteRules& rules) {
    const QSize size = tile.size();
    if (std::min(size.width(), size.height()) < tileBlocks) {
        return std::nullopt;
    }
    const QString detail = Tr::tr("One feature in the middle stands out, and repeats as a grid on the map. "
                                  "Spread the texture evenly, or make the feature a sprite of its own.");
    const auto isCentre = [&](QPoint point) {
        const QPoint block = blockOf(point.x(), point.y(), size);
        return isCentreBlock(block.x(), block.y());
    };
    const PixelMask foreign = foreignPixels(tile.pixels());
    constexpr double smallestFeature = 0.035;
    if (const double enough = smallestFeature * size.width() * size.height(); areaOf(foreign) >= enough) {
        Fault fault = faultOnPixels(rule::tileFocal, detail, tile,
                                    markedIn(maskOf(foreign.size(), piecesOf(foreign).value(0).points())));
        if (*fault.count >= std::max(enough, 0.6 * areaOf(foreign)) && isCentre(fault.rect.center())) {
            return fault;
        }
    }
    if (centreStandsOut(tile.pixels(), rules)) {
        return faultOnPixels(rule::tileFocal, detail, tile, markedIn({size, isCentre}));
    }
    return std::nullopt;
}

Faults checkTile(const Frame& frame, const Skin& skin, const Contract& contract) {
    if (skin.kind != SpriteKind::Terrain || !contract.sprites) {
        return {};
    }
    const SpriteRules& rules = *contract.sprites;
    const std::optional<Fault> unfilled = checkFill(frame);
    Faults faults;
    for (const std::optional<Fault>& fault :
         {checkSeams(frame, rules), unfilled ? unfilled : checkFocalPoint(frame, rules)}) {
        if (fault) {
            faults.append(*fault);
        }
    }
    return faults;
}

} // namespace

const Rule rule::tileSeam = registerRule(
    {.order = 540,
     .id = "tile.seam",
     .title = QT_TRANSLATE_NOOP("Rule", "Seam"),
     .summary = QT_TRANSLATE_NOOP("Rule", "Terrain does not wrap, judged against its own texture.")},
    {.frame = checkTile});

const Rule rule::tileFocal = registerRule(
    {.order = 550,
     .id = "tile.focal",
     .title = QT_TRANSLATE_NOOP("Rule", "Uneven terrain"),
     .summary = QT_TRANSLATE_NOOP("Rule", "Terrain has one central feature, or does not fill its cell.")},
    {.frame = checkTile});

} // namespace skinsmith
