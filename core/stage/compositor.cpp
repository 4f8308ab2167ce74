#include "core/stage/compositor.h"

#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/model/look.h"
#include "core/render/frame_pictures.h"

#include <QPainter>
#include <QRadialGradient>

#include <cmath>
#include <numbers>

namespace skinsmith {
namespace {

template <typename Item>
QString idsOf(const QList<Item>& items) {
    QStringList ids;
    for (const Item& item : items) {
        ids.append(item.id);
    }
    return ids.join(", ");
}

/// The same for every skin, since it belongs to the stage.
void paintContactShadow(QPainter& painter, const Scene& scene) {
    QRadialGradient shade(QPointF(), 1);
    shade.setStops({{0, QColor(14, 6, 2, 150)}, {0.55, QColor(14, 6, 2, 105)}, {1, QColor(14, 6, 2, 0)}});
    painter.save();
    painter.translate(scene.ground);
    painter.scale(58 * scene.scale, 11 * scene.scale);
    painter.fillRect(QRectF(-1, -1, 2, 2), shade);
    painter.restore();
}

/// `phase` runs from 0 to 1 over the clip, so an effect loops with it and depends only on the frame.
void paintEffect(QPainter& painter, const PropEffect& effect, QPoint corner, double phase) {
    constexpr int risePixels = 14;
    const double swing = std::cos(2 * std::numbers::pi * phase);
    switch (effect.motion) {
    case PropEffect::Motion::Steady: break;
    case PropEffect::Motion::Pulse: painter.setOpacity(0.775 + (0.225 * swing)); break;
    case PropEffect::Motion::Rise:
        painter.setOpacity(1 - (0.7 * phase));
        corner.ry() -= qRound(risePixels * phase);
        break;
    }
    painter.drawImage(corner, effect.art);
    painter.setOpacity(1);
}

/// A picture with no cell around it stands on its lowest solid pixels, shrunk if it is larger than a skin.
void paintStill(QPainter& painter, const Frame& whole, const Geometry& geometry, const Scene& scene) {
    const QSize room(geometry.safeBounds.width(), geometry.height.high);
    const QRect art = whole.metrics().visible.bounds;
    if (art.isEmpty()) {
        return;
    }
    const QPointF bottomCentre(art.x() + (art.width() / 2.0), art.y() + art.height());
    const QPointF foot = whole.metrics().contactPoint().value_or(bottomCentre) - art.topLeft();
    const double scale =
        scene.scale * std::min({1.0, 1.0 * room.width() / art.width(), 1.0 * room.height() / art.height()});
    painter.drawImage(scene.ground - (foot * scale).toPoint(),
                      scaledPictureOf(Frame(sharedCrop(whole.pixels(), art)), art.size() * scale));
}

void paintCharacter(QPainter& painter, const Inspection& inspection, const Frame& frame, const Scene& scene) {
    const QSize cell = inspection.contract.atlas.cell;
    if (inspection.skin.isStill()) {
        paintStill(painter, frame, inspection.contract.geometry, scene);
        return;
    }
    // Frames of another size, as in a half-size atlas, stand in for whole cells.
    const QSize size = frame.size().scaled(cell, Qt::KeepAspectRatio);
    const QPoint anchor = inspection.contract.geometry.anchor;
    const QPointF foot(1.0 * anchor.x() * size.width() / cell.width(),
                       1.0 * anchor.y() * size.height() / cell.height());
    painter.drawImage(scene.ground - (foot * scene.scale).toPoint(),
                      scaledPictureOf(frame, size * scene.scale));
}

} // namespace

void paintProp(QPainter& painter, const Prop& prop, Plane plane, QPoint corner, double phase) {
    painter.drawImage(corner, plane == Plane::Back ? prop.back : prop.front);
    if (prop.effect && prop.effect->plane == plane) {
        paintEffect(painter, *prop.effect, corner, phase);
    }
}

Status checkSetup(const StagePack& pack, const StageSetup& setup) {
    if (!setup.scene.isEmpty() && pack.findScene(setup.scene) == nullptr) {
        return Error{formatText(Tr::tr("The stage pack has no scene “%1”. It has: %2."), setup.scene,
                                idsOf(pack.scenes))};
    }
    if (setup.prop.kind == PropChoice::Kind::Chosen && pack.findProp(setup.prop.id) == nullptr) {
        return Error{formatText(Tr::tr("The stage pack has no prop “%1”. It has: %2."), setup.prop.id,
                                idsOf(pack.props))};
    }
    return Done{};
}

Result<FrameRef> poseFor(const Skin& skin, const StagePreset& preset) {
    if (skin.isStill()) {
        return FrameRef();
    }
    const std::optional<int> index = preset.clip.isEmpty() ? 0 : skin.findClip(preset.clip);
    if (!index) {
        return skin.noSuchClip(preset.clip);
    }
    const Clip& clip = skin.clips[*index];
    const FrameRef pose{*index, preset.frame.value_or(clip.poster)};
    const SpareCell* spare = clip.spareCellAt(pose.index);
    if (!skin.contains(pose) || (spare != nullptr && spare->purpose.isEmpty())) {
        return errorIn(skin.entryPath, formatText(Tr::tr("“%1” has no frame %2. Its frames are 0 to %3."),
                                                  clip.name(), pose.index, clip.stepCount() - 1));
    }
    return pose;
}

const Scene& sceneOf(const StagePack& pack, const StageSetup& setup) {
    const Scene* scene = pack.findScene(setup.scene);
    return scene != nullptr ? *scene : pack.scenes.first();
}

const Prop* propOf(const StagePack& pack, const StageSetup& setup, const Skin& skin, int clip) {
    switch (setup.prop.kind) {
    case PropChoice::Kind::None: return nullptr;
    case PropChoice::Kind::Chosen: return pack.findProp(setup.prop.id);
    case PropChoice::Kind::Paired: break;
    }
    return pack.pairedProp(sceneOf(pack, setup), skin.isStill() || clip == lookClipOf(skin)
                                                     ? Clip{.id = "idle"}
                                                     : skin.clips[clip]);
}

StageWords wordsOf(const StagePack& pack, const StageSetup& setup, const Skin& skin, int clip) {
    const Scene& scene = sceneOf(pack, setup);
    return {.title = setup.texts.title.value_or(scene.title),
            .name = setup.texts.name.value_or(skin.identity.name),
            .state = setup.texts.state.value_or(skin.clips[clip].id),
            .status = setup.texts.status.value_or(scene.caption)};
}

QImage composeStage(const StagePack& pack, const StageSetup& setup, const Inspection& inspection,
                    FrameRef frame) {
    const Scene& scene = sceneOf(pack, setup);
    const Skin& skin = inspection.skin;
    const Clip& clip = skin.clips[frame.clip];
    const Prop* prop =
        setup.layers.testFlag(StageLayer::Props) ? propOf(pack, setup, skin, frame.clip) : nullptr;
    const double phase = clip.startOf(frame.index) / clip.durationMs();

    const bool hasStage = setup.layers.testFlag(StageLayer::Stage);
    QImage image = scene.backdrop;
    if (!hasStage) {
        image.fill(Qt::transparent);
    }
    QPainter painter(&image);
    if (hasStage) {
        paintContactShadow(painter, scene);
    }
    if (prop != nullptr) {
        paintProp(painter, *prop, Plane::Back, scene.ground + prop->position, phase);
    }
    if (setup.layers.testFlag(StageLayer::Character)) {
        paintCharacter(painter, inspection, skin.frameAt(frame), scene);
    }
    if (prop != nullptr) {
        paintProp(painter, *prop, Plane::Front, scene.ground + prop->position, phase);
    }
    if (setup.layers.testFlag(StageLayer::Ui)) {
        paintStageUi(painter, wordsOf(pack, setup, skin, frame.clip));
    }
    painter.end();
    return image;
}

} // namespace skinsmith
