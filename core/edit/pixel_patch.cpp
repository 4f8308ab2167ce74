#include "core/edit/pixel_patch.h"

#include "core/formats/skin_format.h"
#include "core/image/pixel_scan.h"
#include "core/image/pixels.h"

#include <cstring>

namespace skinsmith {

namespace {

/// Whatever of `difference` falls outside the target is left out.
void applyDifference(QImage& target, QPoint corner, const QImage& difference) {
    const QRect area = QRect(corner, difference.size()) & target.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const std::span<QRgb> row = writableRowOf(target, y).subspan(area.x(), area.width());
        std::ranges::transform(row, rowOf(difference, y - corner.y()).subspan(area.x() - corner.x()),
                               row.begin(), std::bit_xor());
    }
}

} // namespace

std::optional<PixelPatch> PixelPatch::between(const Skin& skin, int frame, const QImage& pixels) {
    QImage difference = pixels.copy();
    applyDifference(difference, {}, skin.frames[frame].pixels());
    PixelSet changed;
    for (int y = 0; y < difference.height(); ++y) {
        addMatches(changed, rowOf(difference, y), y, [](QRgb bits) { return bits != 0; });
    }
    if (changed.count == 0) {
        return std::nullopt;
    }
    const QImage region = difference.copy(changed.bounds);
    PixelPatch patch;
    patch.m_file = skin.places[frame].file;
    patch.m_region = changed.bounds.translated(skin.places[frame].corner);
    patch.m_difference = qCompress(region.constBits(), region.sizeInBytes(), 1);
    patch.m_difference.squeeze();
    return patch;
}

void PixelPatch::applyTo(Skin& skin) const {
    QImage difference(m_region.size(), QImage::Format_ARGB32);
    std::memcpy(difference.bits(), qUncompress(m_difference).constData(), difference.sizeInBytes());

    for (int frame = 0; frame < skin.frames.size(); ++frame) {
        const FramePlace& place = skin.places[frame];
        // A sheet is the only image, whatever it has been saved as since.
        if ((skin.sheet || place.file == m_file) &&
            QRect(place.corner, skin.frames[frame].size()).intersects(m_region)) {
            QImage pixels = skin.frames[frame].pixels().copy();
            applyDifference(pixels, m_region.topLeft() - place.corner, difference);
            skin.frames[frame] = Frame(pixels);
        }
    }
    formatOf(skin).changeImage(
        skin, m_file, [&](QImage& image) { applyDifference(image, m_region.topLeft(), difference); });
}

} // namespace skinsmith
