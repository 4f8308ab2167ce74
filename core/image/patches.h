#pragma once

#include "core/image/frame.h"
#include "core/image/mask.h"

namespace skinsmith {

/// For each bin of colour, the share of a body that is flat and has about that colour.
using PatchShares = std::vector<float>;

/// The flat stretches of colour in a frame, without its lines and its texture. Points are those of a grid of
/// samples, and not pixels.
struct Patches {
    static constexpr int pitch = 2;
    static constexpr qint16 noBin = -1;

    explicit Patches(const Frame& frame);

    static bool areNeighbours(int bin, int other);
    static QPointF toPixels(QPointF sample) { return (sample * pitch) + QPointF(0.5, 0.5); }
    static QPoint fromPixels(QPointF pixel) { return ((pixel - QPointF(0.5, 0.5)) / pitch).toPoint(); }

    /// The stretches whose bins `holds`, the largest first. A thin line does not part one.
    template <typename Predicate>
    QList<Parts::Part> where(const Predicate& holds) const {
        QList<Parts::Part> found = partsWhere(box, 2, [&](int y, std::span<char> flags) {
            std::ranges::transform(bins.row(y).subspan(box.left(), box.width()), flags.begin(),
                                   [&](qint16 bin) { return bin != noBin && holds(bin); });
        });
        std::ranges::stable_sort(found, std::greater(),
                                 [](const Parts::Part& part) { return part.pixels.count; });
        return found;
    }

    double shareOf(const Parts::Part& patch) const { return 1.0 * patch.pixels.count / std::max(1, area); }

    /// Clear where the body is not solid.
    PixelMap<QRgb> colours;
    /// Only flat samples have one.
    PixelMap<qint16> bins;
    PatchShares shares;
    /// These two are of the solid samples.
    QRect box;
    int area = 0;
};

/// The bin that the patch's samples have in the middle.
int usualBinOf(const Parts::Part& patch, const Patches& patches);

/// Of the sample that is in the middle by lightness. There is at least one.
QRgb middleColourAt(const QList<QPoint>& samples, const Patches& patches);

/// Of what is flat a little beyond the patch, and so beyond its outline. It is clear if nothing is.
QRgb colourAround(const Parts::Part& patch, const Patches& patches);

} // namespace skinsmith
