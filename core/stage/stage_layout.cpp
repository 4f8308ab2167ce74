#include "core/stage/stage_layout.h"

#include "core/base/median.h"
#include "core/model/look.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace {

/// A picture with no cell around it stands on its lowest solid pixels, shrunk if it is larger than a skin.
std::pair<QPointF, double> footAndSizeOfStill(const Frame& still, const Geometry& geometry) {
    const QRect art = still.metrics().visible.bounds;
    if (art.isEmpty()) {
        return {{}, 1};
    }
    return {still.metrics().contactPoint().value_or(
                QPointF(art.x() + (art.width() / 2.0), art.y() + art.height())),
            std::min({1.0, 1.0 * geometry.safeBounds.width() / art.width(),
                      1.0 * geometry.height.high / art.height()})};
}

std::pair<QPointF, double> footAndSizeOf(const Inspection& inspection, const Frame& frame) {
    const Skin& skin = inspection.skin;
    const Contract& contract = inspection.contract;
    if (skin.isStill()) {
        return footAndSizeOfStill(frame, contract.geometry);
    }
    // Frames of another size, as in a half-size atlas, stand in for whole cells.
    const QSize cell = contract.atlas.cell;
    const double size = 1.0 * frame.size().scaled(cell, Qt::KeepAspectRatio).width() / frame.size().width();
    QList<QPointF> contacts;
    if (!contract.enforces(rule::geometryBaseline)) {
        for (const Step& step : skin.clips.first().steps) {
            const FrameMetrics& metrics = skin.frames[step.frame].metrics();
            // A pet that lies down has its lowest paws far from its middle.
            if (metrics.contactPoint()) {
                contacts.append(
                    QPointF(QRectF(metrics.solid.bounds).center().x(), metrics.contactPoint()->y()));
            }
        }
    }
    // One point serves the whole skin, so that its motion is kept.
    return {contacts.isEmpty()
                ? QPointF(1.0 * contract.geometry.anchor.x() * frame.size().width() / cell.width(),
                          1.0 * contract.geometry.anchor.y() * frame.size().height() / cell.height())
                : QPointF(std::round(medianOf(contacts, &QPointF::x)), medianOf(contacts, &QPointF::y)),
            size};
}

PropPlace placeOfProp(const Prop& prop, QPointF corner, const Adjustment& adjustment) {
    const QPointF artFoot(prop.solid.x() + (prop.solid.width() / 2.0), prop.solid.bottom() + 1);
    const QPointF foot = corner + (prop.scale * artFoot) + adjustment.move;
    Placement placement = Placement::movedBy(-artFoot).then(
        {prop.scale * adjustment.scale, foot, prop.isFlipped != adjustment.isFlipped});
    placement.offset = placement.offset.toPoint();
    return {.prop = &prop, .placement = placement, .foot = foot, .plane = adjustment.plane};
}

/// How far right the clip's art reaches, where the scene alone puts it.
double reachOf(const StagePack& pack, const StageSetup& setup, const Inspection& inspection, int clip) {
    const Skin& skin = inspection.skin;
    double reach = 0;
    // A pet that follows the pointer must not push its prop about.
    const int own = clip == lookClipOf(skin) ? 0 : clip;
    const Placement placement =
        characterPlaceOf(pack, {.scene = setup.scene}, inspection, {own, 0}).placement;
    for (const Step& step : skin.clips[own].steps) {
        reach = std::max(
            reach, placement.map(QPointF(skin.frames[step.frame].metrics().solid.bounds.right() + 1, 0)).x());
    }
    return reach;
}

} // namespace

CharacterPlace characterPlaceOf(const StagePack& pack, const StageSetup& setup, const Inspection& inspection,
                                FrameRef frame, double travel) {
    const Scene& scene = sceneOf(pack, setup);
    const auto [ownFoot, size] = footAndSizeOf(inspection, inspection.skin.frameAt(frame));
    const QPointF foot = scene.ground + setup.character.move + QPointF(std::round(travel), 0);
    Placement placement = Placement::movedBy(-ownFoot).then(
        {size * scene.scale * setup.character.scale, foot, setup.character.isFlipped});
    placement.offset = placement.offset.toPoint();
    return {placement, foot};
}

QList<PropPlace> propPlacesOf(const StagePack& pack, const StageSetup& setup, const Inspection& inspection,
                              int clip) {
    constexpr int clearance = 6;
    const Scene& scene = sceneOf(pack, setup);
    QList<PropPlace> places;
    if (!setup.layers.testFlag(StageLayer::Props)) {
        return places;
    }
    if (const Prop* prop = propOf(pack, setup, inspection.skin, clip)) {
        const QPoint corner = scene.ground + prop->position;
        const double left = placeOfProp(*prop, corner, {}).placement.mapRect(prop->upper).left();
        const double way =
            prop->makesWay
                ? std::max(0.0, std::ceil(reachOf(pack, setup, inspection, clip) + clearance - left))
                : 0;
        places.append(placeOfProp(*prop, corner + QPointF(way, 0), setup.propAdjustment));
    }
    for (int index = 0; index < setup.addedProps.size(); ++index) {
        if (const Prop* prop = pack.findProp(setup.addedProps[index].id)) {
            places.append(
                placeOfProp(*prop, scene.ground + prop->position, setup.addedProps[index].adjustment));
            places.last().added = index;
        }
    }
    return places;
}

QList<LineUpSpot> lineUpSpots(const Scene& scene, int count) {
    // The furniture stands at the sides.
    constexpr double margin = 110;
    constexpr int longestRow = 4;
    constexpr double nameHeight = 28;
    constexpr double widestCell = 300;
    const double floor = stageSize.width() - (2 * margin);
    const bool hasTwoRows = count > longestRow;
    const double step = floor / (hasTwoRows ? count + 1 : count);
    const double pitch = hasTwoRows ? 2 * step : step;
    const double width = std::min(widestCell, hasTwoRows ? 0.86 * pitch : pitch);
    const double front =
        std::min(scene.ground.y() + (hasTwoRows ? 66.0 : 20.0), stageSize.height() - nameHeight - 12);
    QList<LineUpSpot> spots;
    for (int index = 0; index < count; ++index) {
        const bool isBehind = hasTwoRows && index % 2 == 0;
        const QPointF foot(margin + (pitch / 2) + (index * step), isBehind ? front - 96 : front);
        // Under the back row, a name would be hidden by the front one.
        const double top = isBehind ? foot.y() - (1.08 * width) - nameHeight : foot.y() + 6;
        spots.append({index, foot, width, {foot.x() - (pitch / 2) + 2, top, pitch - 4, nameHeight}});
    }
    std::ranges::stable_sort(spots, {}, [](const LineUpSpot& spot) { return spot.foot.y(); });
    return spots;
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

} // namespace skinsmith
