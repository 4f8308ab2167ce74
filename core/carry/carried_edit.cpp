#include "core/carry/carried_edit.h"

#include "core/carry/edit_pieces.h"
#include "core/edit/cel_edits.h"
#include "core/edit/ink.h"
#include "core/image/inpainting.h"

namespace skinsmith {

namespace {

/// A colour this near to one of a palette's is a shade of the same thing.
constexpr int shadeGap = 30;

void drawOver(QImage& picture, const QImage& top) {
    if (picture.isNull()) {
        picture = top;
        return;
    }
    for (int y = 0; y < top.height(); ++y) {
        const std::span<QRgb> row = writableRowOf(picture, y);
        std::ranges::transform(rowOf(top, y), row, row.begin(), blended);
    }
}

template <typename ColourAt>
QImage pictureWithin(const PixelMask& mask, const ColourAt& colourAt) {
    QImage picture = blankImage(mask.size());
    mask.forEach([&](QPoint point) {
        if (mask[point]) {
            writableRowOf(picture, point.y())[point.x()] = colourAt(point);
        }
    });
    return picture;
}

} // namespace

CarriedEdit::CarriedEdit(const Project& project, int layer, int source)
    : m_body(project, source, layer),
      m_isClipped(project.layer(layer)->isClipped),
      m_texture(project.texture) {
    const QImage& before = m_body.cell().pixels();
    const QImage ink = layerPixels(project, source, layer);
    const QImage inkInCell = placed(ink, m_body.area().toCell, before.size(), project.texture);
    const PixelMask drawn(before.size(), [&](QPoint point) { return qAlpha(pixelOf(inkInCell, point)) > 0; });
    const Layer& own = *project.layer(layer);
    if (own.blend == BlendMode::Erase) {
        addRegion({drawn.size(),
                   [&](QPoint point) {
                       return qAlpha(pixelOf(inkInCell, point)) >= solidAlpha &&
                              qAlpha(pixelOf(before, point)) > 0;
                   }},
                  &CarriedEdit::erasure);
        return;
    }
    QImage after = before.copy();
    drawOver(after, inkInCell);
    // A shadow or a glaze is paint whatever its shape, since its own colour is not what shows.
    const bool isGlaze = own.blend != BlendMode::Normal || own.opacityPercent < 100;
    const EditPieces pieces =
        piecesOfEdit(before, after, drawn, isGlaze ? Carry::Kind::Paint : own.carry->kind);
    m_recoloured.emplace(before, after, pieces.recoloured);
    m_withRim = m_recoloured;
    const PixelMask grown = grownBy(pieces.recoloured, 2);
    m_withRim->extend(
        {before, before, {drawn.size(), [&](QPoint point) { return grown[point] && !drawn[point]; }}});
    m_ground.emplace(after, after, pieces.healed);
    addRegion(pieces.recoloured, &CarriedEdit::recolouring);
    addRegion(pieces.healed, &CarriedEdit::healing);
    for (const PixelMask& piece : pieces.paint) {
        m_paint.append({m_body, ink, piece, project.texture});
        notePiece(piece);
    }
}

void CarriedEdit::notePiece(const PixelMask& piece) {
    m_samples += samplesOf(piece);
    if (const int area = areaOf(piece); area > m_largestArea) {
        m_largestArea = area;
        m_middle = QRectF(boundsOf(piece)).center();
    }
}

void CarriedEdit::addRegion(const PixelMask& mask, Redraw redraw) {
    if (areaOf(mask) > 0) {
        m_regions.append({Region(m_body.cell(), mask), redraw});
        notePiece(mask);
    }
}

QImage CarriedEdit::recolouring(const Body& target, const PixelMask& found) const {
    const QImage body = target.inArea();
    const PixelMask inside = inArea(found, target.area());
    const std::function<QRgb(QRgb)> changed = m_withRim->changes();
    const std::function<int(QRgb)> distanceOf = m_recoloured->distances();
    const bool isFiner = !target.area().toCell.isExact();
    // A pixel further out may be a mix of the cloth and its outline. One that is all cloth belongs to
    // something else.
    return pictureWithin(inArea(grownBy(found, 1), target.area()), [&](QPoint point) -> QRgb {
        const QRgb pixel = pixelOf(body, point);
        const bool isCloth = distanceOf(pixel) < shadeGap;
        const QRgb result = changed(pixel);
        if (qAlpha(pixel) == 0 || result == pixel ||
            (!inside[point] && !isFiner && (isCloth || m_texture == Texture::PixelArt))) {
            return 0;
        }
        return m_isClipped ? withAlphaOf(result, 255) : result;
    });
}

QImage CarriedEdit::healing(const Body& target, const PixelMask& found) const {
    // A mark's soft rim has to go too, or a ring would be left.
    constexpr int rimWidth = 2;
    const QImage& body = target.cell().pixels();
    const std::function<int(QRgb)> distanceOf = m_ground->distances();
    const PixelMask hole = grownBy(withHolesFilled(found), rimWidth, [&](QPoint /*from*/, QPoint to) {
        return qAlpha(pixelOf(body, to)) == 255;
    });
    const PixelMask known(hole.size(), [&](QPoint point) {
        return !hole[point] && distanceOf(pixelOf(body, point)) < shadeGap;
    });
    if (areaOf(known) == 0) {
        return blankImage(target.area().size);
    }
    const QImage filled = inpainted(body, hole, known);
    const QImage patch = pictureWithin(hole, [&](QPoint point) { return pixelOf(filled, point); });
    return placed(patch, target.area().toCell.inverted(), target.area().size, m_texture);
}

QImage CarriedEdit::erasure(const Body& target, const PixelMask& found) const {
    // What is left beside it and is no thicker than this was its outline or its tail.
    constexpr double crumbRadius = 1.5;
    constexpr int crumbReach = 3;
    const QImage& body = target.cell().pixels();
    const PixelMask thing = withHolesFilled(found);
    const PixelMask left(thing.size(), [&](QPoint point) {
        return !thing[point] && qAlpha(pixelOf(body, point)) >= solidAlpha;
    });
    const PixelMask stays = grownBy(opened(depthIn(left), crumbRadius), 1);
    const PixelMask erased =
        grownBy(thing, crumbReach, [&](QPoint /*from*/, QPoint to) { return !stays[to]; });
    return pictureWithin(inArea(erased, target.area()), [](QPoint /*point*/) { return qRgb(0, 0, 0); });
}

CarriedEdit::Drawing CarriedEdit::drawnOn(const Body& target, const Followed& followed,
                                          const std::optional<Pin>& pin) const {
    using enum CarryNote::State;
    if (!followed.isMatched()) {
        return {Absent};
    }
    QImage pixels;
    bool isDoubtful = false;
    for (const auto& [region, redraw] : m_regions) {
        const Region::Found found = region.in(target.cell(), followed);
        isDoubtful = isDoubtful || found.kind == Region::Found::Kind::Doubtful;
        if (found.kind == Region::Found::Kind::There) {
            drawOver(pixels, (this->*redraw)(target, found.mask));
        }
    }
    for (const CarriedPaint& paint : m_paint) {
        if (followed.isSureOf(paint.samples())) {
            drawOver(pixels, paint.drawnOn(target, followed, pin));
        } else {
            isDoubtful = true;
        }
    }
    if (isDoubtful) {
        return {Doubtful, pixels};
    }
    if (pixels.isNull() || Frame(pixels).metrics().visible.count == 0) {
        return {Absent};
    }
    return {Done, pixels};
}

} // namespace skinsmith
