#include "widgets/canvas/canvas_scene.h"

#include "core/base/text.h"
#include "core/image/bands.h"
#include "core/image/pixels.h"
#include "core/model/bake_info.h"
#include "core/render/evidence.h"
#include "widgets/common/painting.h"
#include "widgets/common/thumbnails.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QPixmapCache>
#include <QtMath>

#include <cmath>
#include <ranges>

namespace skinsmith {
namespace {

/// How many times the exported size a ghost is worth drawing at.
int ghostDetailOf(const CanvasScene& scene) {
    constexpr int finest = 4;
    const std::shared_ptr<const BakeInfo>& baked = scene.inspection.skin.bakeInfo;
    if (scene.master == nullptr || !baked || !baked->redraw) {
        return 1;
    }
    return std::clamp(qCeil(std::min(1 / scene.master->toCell().scale, scene.viewport.zoom())), 1, finest);
}

/// Cached, since a stroke composes the same ghosts again at every move.
QPixmap ghostPictureOf(const Skin& skin, const Ghost& ghost, int detail, bool isOutline) {
    Frame pose = skin.frameAt(ghost.frame);
    const QString key = formatText("ghost %1 %2 %3 %4", pose.pixels().cacheKey(),
                                   static_cast<int>(ghost.side), detail, static_cast<int>(isOutline));
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        if (detail > 1) {
            pose = Frame(
                skin.bakeInfo->redraw(skin.poolIndexOf(ghost.frame), {1.0 * detail}, detail * pose.size())
                    .convertToFormat(QImage::Format_ARGB32));
        }
        picture =
            QPixmap::fromImage((isOutline ? outlinePictureOf : tintedPictureOf)(pose, tintOf(ghost.side)));
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

/// The frame that the finding pairs with the present one, in a card in the margin at the top left.
void paintCounterpart(QPainter& painter, const CanvasScene& scene, FrameRef other) {
    const ThemeColours& colours = themeColours();
    const int width = std::min(164, qFloor(scene.viewport.artRect().left()) - 12);
    if (width < 60 || !scene.viewport.isUpright()) {
        return;
    }
    const QRect card(6, 6, width, width + 32);
    drawCard(painter, card, colours.window, counterpartColour);
    drawThumbnail(painter, card.adjusted(4, 4, -4, -24), scene.inspection.skin.frameAt(other));
    drawElided(painter, card.adjusted(4, card.height() - 24, -4, -2), scene.inspection.skin.placeOf(other),
               smaller(painter.font()), colours.text, Qt::AlignHCenter);
}

QColor plainBackdropColour(const CanvasOptions& options) {
    switch (options.backdrop) {
    case Backdrop::Light: return 0xfafafa;
    case Backdrop::Dark: return 0x0c0c0e;
    case Backdrop::Checker:
    case Backdrop::Custom: break;
    }
    return options.customBackdrop;
}

} // namespace

bool CanvasScene::isOnDark() const {
    if (options.channel == Channel::Alpha) {
        return true;
    }
    return options.backdrop == Backdrop::Checker ? themeColours().dark
                                                 : qGray(plainBackdropColour(options).rgb()) < 140;
}

CanvasScene sceneOf(const DocumentManager& documents, const CanvasOptions& options,
                    const Viewport& viewport) {
    const FrameRef current = documents.player().frame();
    CanvasScene scene{documents.inspection(), options, viewport, current};
    for (const Finding& finding : documents.findings()) {
        if (finding.rule == documents.spotlight() && finding.clip == current.clip &&
            finding.frame.value_or(current.index) == current.index) {
            scene.lit.append(finding);
        }
    }
    // The onion skin would be taken for the finding's own ghost.
    const auto hasCounterpart = [](const Finding& finding) { return finding.counterpart.has_value(); };
    if (options.channel == Channel::Colour && std::ranges::none_of(scene.lit, hasCounterpart)) {
        scene.ghosts = ghostsAround(documents.skin(), current, options.onion);
    }
    return scene;
}

QImage composeArt(const CanvasScene& scene) {
    QImage frame = pictureOf(scene.frame(), scene.options.channel);
    // The other channels are there to show values, which a highlight would cover.
    const bool lightsPixels =
        scene.options.channel == Channel::Colour && std::ranges::any_of(scene.lit, marksPixels);
    if (lightsPixels) {
        QPainter painter(&frame);
        paintEvidence(painter, scene.inspection.skin, scene.frame(), scene.current.index, scene.lit,
                      scene.isOnDark());
    }
    return frame;
}

void paintGhosts(QPainter& painter, const CanvasScene& scene) {
    const bool areOutlines = scene.options.onion.style == OnionStyle::Outlines;
    const int detail = ghostDetailOf(scene);
    // All the ghosts have to stay cached, beside what else is.
    constexpr int otherKilobytes = 10 * 1024;
    const QSize size = detail * scene.frame().size();
    const int ghostKilobytes = size.width() * size.height() / 256;
    QPixmapCache::setCacheLimit(otherKilobytes + (ghostKilobytes * static_cast<int>(scene.ghosts.size())));
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scene.viewport.zoom() < detail);
    for (const Ghost& ghost : std::views::reverse(scene.ghosts)) {
        const Frame& pose = scene.inspection.skin.frameAt(ghost.frame);
        // A thin line needs more opacity than a whole figure to be seen as well.
        painter.setOpacity(std::min(1.0, ghost.opacity * (areOutlines ? 1.8 : 1)));
        const QPixmap picture = ghostPictureOf(scene.inspection.skin, ghost, detail, areOutlines);
        painter.drawPixmap(
            scene.viewport.toView(QRectF(bottomCentreOffset(pose.size(), scene.frame().size()), pose.size())),
            picture, picture.rect());
    }
    painter.restore();
}

void paintBackdrop(QPainter& painter, const CanvasScene& scene, const QRect& dirty) {
    const QRectF cell = scene.viewport.artRect();
    // Once art pixels are large, squares of any other size would pass for them.
    const double scale = scene.viewport.scale();
    const int square = scale >= 4 && scale == std::floor(scale) ? qRound(scale * std::ceil(12 / scale)) : 12;
    painter.setBrushOrigin(cell.topLeft());
    const QBrush brush = scene.options.backdrop == Backdrop::Checker
                             ? checkerboard(square, themeColours().dark)
                             : QBrush(plainBackdropColour(scene.options));
    for (const QRect& band : bandsOf(dirty)) {
        painter.fillRect(cell & band, brush);
    }
}

void paintPixelGrid(QPainter& painter, const CanvasScene& scene) {
    // Any closer together, the lines would hide the art.
    constexpr double smallestGridScale = 4;
    const Viewport& viewport = scene.viewport;
    const Placement toCell = scene.master != nullptr ? scene.master->toCell() : Placement();
    const double devicePitch = viewport.zoom() * toCell.scale;
    if (!scene.options.pixelGrid || viewport.scale() * toCell.scale < smallestGridScale ||
        devicePitch != std::floor(devicePitch)) {
        return;
    }
    // One tiled fill: hundreds of separate lines take longer than a display frame.
    constexpr int cellsPerTile = 8;
    const int pitch = qRound(devicePitch);
    const QRgb line = qPremultiply(qRgba(128, 128, 128, viewport.scale() * toCell.scale < 8 ? 45 : 90));
    QImage tile(pitch * cellsPerTile, pitch * cellsPerTile, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < tile.height(); ++y) {
        for (int x = 0; QRgb & pixel : writableRowOf(tile, y)) {
            pixel = x++ % pitch == 0 || y % pitch == 0 ? line : 0;
        }
    }
    tile.setDevicePixelRatio(viewport.zoom() / viewport.scale());
    painter.setBrushOrigin(viewport.toView(toCell.offset));
    painter.fillRect(viewport.artRect() & viewport.viewRect(), tile);
}

void paintSpotlight(QPainter& painter, const CanvasScene& scene) {
    for (const Finding& finding : scene.lit) {
        if (const std::optional<FrameRef> other = counterpartOf(finding, scene.current.index)) {
            paintCounterpart(painter, scene, *other);
        }
        // The box leads the eye to a single stray pixel.
        const QRect bounds = finding.pixels ? findPixels(scene.frame(), *finding.pixels).bounds : QRect();
        if (!bounds.isEmpty()) {
            drawCard(painter, scene.viewport.toView(QRectF(bounds)).adjusted(-4, -4, 4, 4), {},
                     spotlightColour, 3);
        }
    }
}

} // namespace skinsmith
