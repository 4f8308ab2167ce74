#include "core/stage/compositor.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/image/pixels.h"
#include "core/image/sketch.h"
#include "core/model/bake_info.h"
#include "core/render/enlarge.h"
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

void paintContactShadow(QPainter& painter, QPointF centre, QSizeF radii, double strength) {
    QRadialGradient shade(QPointF(), 1);
    shade.setStops({{0, QColor(14, 6, 2, qRound(150 * strength))},
                    {0.55, QColor(14, 6, 2, qRound(105 * strength))},
                    {1, QColor(14, 6, 2, 0)}});
    painter.save();
    painter.translate(centre);
    painter.scale(radii.width(), radii.height());
    painter.fillRect(QRectF(-1, -1, 2, 2), shade);
    painter.restore();
}

/// It is as wide as the body, and shrinks and fades as that leaves the ground.
void paintShadowOf(QPainter& painter, const Frame& frame, const CharacterPlace& place, int scale) {
    if (frame.metrics().solid.count > 0) {
        const QRectF body = place.placement.transform().mapRect(QRectF(frame.metrics().solid.bounds));
        const QRectF feet = place.placement.transform().mapRect(QRectF(frame.metrics().feet));
        const double nearness =
            1 - std::clamp(2.2 * (place.foot.y() - body.bottom()) / body.height(), 0.0, 0.5);
        const double radius = nearness * ((0.36 * body.width()) + (0.3 * feet.width()));
        paintContactShadow(
            painter, scale * QPointF((body.center().x() + feet.center().x()) / 2, place.foot.y() - 2),
            scale * QSizeF(radius, (0.1 * radius) + (0.025 * nearness * body.height())), nearness);
    }
}

void paintArt(QPainter& painter, const StageArt& art, const Placement& placement) {
    const QImage picture = art.at(placement.scale);
    painter.drawImage(placement.offset.toPoint() - QPoint(placement.isFlipped ? picture.width() : 0, 0),
                      picture.mirrored(placement.isFlipped, false));
}

/// `phase` runs from 0 to 1 over the clip, so an effect loops with it and depends only on the frame.
void paintEffect(QPainter& painter, const PropEffect& effect, Placement placement, double phase) {
    constexpr int risePixels = 14;
    const double swing = std::cos(2 * std::numbers::pi * phase);
    switch (effect.motion) {
    case PropEffect::Motion::Steady: break;
    case PropEffect::Motion::Pulse: painter.setOpacity(0.775 + (0.225 * swing)); break;
    case PropEffect::Motion::Rise:
        painter.setOpacity(1 - (0.7 * phase));
        placement.offset.ry() -= qRound(placement.scale * risePixels * phase);
        break;
    }
    paintArt(painter, effect.art, placement);
    painter.setOpacity(1);
}

/// The part `area` of a frame, at `size`.
QImage sharpPictureOf(const Skin& skin, FrameRef ref, const QRect& area, QSize size) {
    if (skin.bakeInfo && skin.bakeInfo->redraw) {
        return skin.bakeInfo->redraw(
            skin.poolIndexOf(ref),
            Placement::movedBy(-area.topLeft()).then({1.0 * size.width() / area.width()}), size);
    }
    const Frame& first = skin.frameAt({});
    const Frame part(sharedCrop(skin.frameAt(ref).pixels(), area));
    if (size.width() <= area.width()) {
        return scaledPictureOf(part, size);
    }
    const bool isPixelArt = first.size().height() <= largestPixelArt ||
                            first.measuredAgainst(0, [&] { return textureOf({first}); }) == Texture::PixelArt;
    return isPixelArt ? pictureOf(part).scaled(size) : enlargeAlongEdges(pictureOf(part), size);
}

void paintCharacter(QPainter& painter, const Skin& skin, FrameRef ref, const Placement& placement) {
    const Frame& frame = skin.frameAt(ref);
    const QRect art = frame.metrics().visible.bounds;
    const QRect area = art.adjusted(-2, -2, 2, 2) & frame.pixels().rect();
    if (!art.isEmpty()) {
        const QRectF box = placement.transform().mapRect(QRectF(area));
        const QSize size = box.size().toSize().expandedTo({1, 1});
        const QImage picture = sharpPictureOf(skin, ref, area, size);
        painter.drawImage(box.topLeft().toPoint(), picture.mirrored(placement.isFlipped, false));
    }
}

QImage groundOf(const Scene& scene, const StageSetup& setup, int scale) {
    QImage image = scene.backdrop.at(scale);
    if (!setup.layers.testFlag(StageLayer::Stage)) {
        image.fill(Qt::transparent);
    }
    return image;
}

/// "running" is what an atlas calls the work clip, and would read as a run.
QString stateNameOf(const Clip& clip) {
    return clip.id == "running" && clip.aliases.contains("work") ? "work" : clip.id;
}

} // namespace

void paintProp(QPainter& painter, const Prop& prop, Plane plane, const Placement& placement, double phase) {
    paintArt(painter, plane == Plane::Back ? prop.back : prop.front, placement);
    if (prop.effect && prop.effect->plane == plane) {
        paintEffect(painter, *prop.effect, placement, phase);
    }
}

QStringList stageWarningsOf(const StagePack& pack, const StageSetup& setup, const Skin& skin, int clip) {
    const Contract& usual = builtInContract(BuiltInContract::SmolForge);
    const auto isKnown = [&](const QString& name) {
        return skin.findClip(name) ||
               std::ranges::any_of(
                   usual.atlas.clips,
                   [&](const ClipSpec& spec) { return spec.id == name || spec.aliases.contains(name); }) ||
               std::ranges::any_of(usual.profiles,
                                   [&](const Profile& profile) { return profile.actions.contains(name); });
    };
    QStringList warnings = pack.warnings;
    for (const QString& name : pack.pairings.keys() + sceneOf(pack, setup).pairings.keys()) {
        if (!isKnown(name)) {
            warnings.append(
                formatText(Tr::tr("The pack pairs a prop with “%1”, and no clip is called that."), name));
        }
    }
    return setup.layers.testFlag(StageLayer::Ui) ? warnings + wordWarningsOf(wordsOf(pack, setup, skin, clip))
                                                 : warnings;
}

Status checkSetup(const StagePack& pack, const StageSetup& setup) {
    if (!setup.scene.isEmpty() && pack.findScene(setup.scene) == nullptr) {
        return Error{formatText(Tr::tr("The stage pack has no scene “%1”. It has: %2."), setup.scene,
                                idsOf(pack.scenes))};
    }
    QList<PropChoice> choices{setup.prop};
    std::ranges::transform(setup.story, std::back_inserter(choices), &Beat::prop);
    for (const AddedProp& added : setup.addedProps) {
        choices.append({PropChoice::Kind::Chosen, added.id});
    }
    for (const PropChoice& choice : std::as_const(choices)) {
        if (choice.kind == PropChoice::Kind::Chosen && pack.findProp(choice.id) == nullptr) {
            return Error{formatText(Tr::tr("The stage pack has no prop “%1”. It has: %2."), choice.id,
                                    idsOf(pack.props))};
        }
    }
    return Done{};
}

FrameRef stillOf(const Skin& skin, int clip) {
    const FrameRef still{clip, skin.clips[clip].poster};
    // The first clip is the rest itself, and its least usual frame is a blink. A sprite's clips are no
    // actions.
    if (still.index != 0 || clip == 0 || skin.isSprite()) {
        return still;
    }
    QList<int> drawn;
    for (int index = 0; index < skin.clips[clip].stepCount(); ++index) {
        if (skin.frameAt({clip, index}).metrics().solid.count > 0) {
            drawn.append(index);
        }
    }
    if (drawn.isEmpty()) {
        return still;
    }
    // A crouch is as unlike the rest as a leap is, so leaving the ground comes first.
    const auto feetOf = [&](int index) {
        return skin.frameAt({clip, index}).metrics().solid.bounds.bottom();
    };
    const auto [highest, lowest] = std::ranges::minmax(drawn, {}, feetOf);
    constexpr double leastLeap = 0.03;
    if (feetOf(lowest) - feetOf(highest) >= leastLeap * skin.frameSize.height()) {
        return {clip, highest};
    }
    const CellSketch rest(skin.frameAt({0, 0}));
    return {clip, std::ranges::max(drawn, {}, [&](int index) {
                return CellSketch(skin.frameAt({clip, index})).distanceTo(rest);
            })};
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
    const FrameRef pose = preset.frame ? FrameRef{*index, *preset.frame} : stillOf(skin, *index);
    const SpareCell* spare = clip.spareCellAt(pose.index);
    if (!skin.contains(pose) || (spare != nullptr && spare->purpose.isEmpty())) {
        return errorIn(skin.entryPath, formatText(Tr::tr("“%1” has no frame %2. Its frames are 0 to %3."),
                                                  clip.name(), pose.index, clip.stepCount() - 1));
    }
    return pose;
}

StageWords wordsOf(const StagePack& pack, const StageSetup& setup, const Skin& skin, int clip) {
    const Scene& scene = sceneOf(pack, setup);
    return {.title = setup.texts.title.value_or(scene.title),
            .name = setup.texts.name.value_or(skin.identity.name),
            .state = setup.texts.state.value_or(stateNameOf(skin.clips[clip])),
            .status = setup.texts.status.value_or(scene.caption)};
}

QImage composeStage(const StagePack& pack, const StageSetup& setup, const Inspection& inspection,
                    FrameRef frame, int scale, double travel) {
    const Scene& scene = sceneOf(pack, setup);
    const Skin& skin = inspection.skin;
    const Clip& clip = skin.clips[frame.clip];
    const QList<PropPlace> props = propPlacesOf(pack, setup, inspection, frame.clip);
    const CharacterPlace character = characterPlaceOf(pack, setup, inspection, frame, travel);
    const Placement toPicture{1.0 * scale};

    QImage image = groundOf(scene, setup, scale);
    QPainter painter(&image);
    const auto paintProps = [&](Plane side) {
        for (const PropPlace& place : props) {
            for (const Plane plane : {Plane::Back, Plane::Front}) {
                if (place.plane.value_or(plane) == side) {
                    paintProp(painter, *place.prop, plane, place.placement.then(toPicture),
                              clip.startOf(frame.index) / clip.durationMs());
                }
            }
        }
    };
    if (setup.layers.testFlag(StageLayer::Stage)) {
        paintShadowOf(painter, skin.frameAt(frame), character, scale);
    }
    paintProps(Plane::Back);
    if (setup.layers.testFlag(StageLayer::Character)) {
        paintCharacter(painter, skin, frame, character.placement.then(toPicture));
    }
    paintProps(Plane::Front);
    if (setup.layers.testFlag(StageLayer::Ui)) {
        painter.scale(scale, scale);
        paintStageUi(painter, wordsOf(pack, setup, skin, frame.clip));
    }
    painter.end();
    return image;
}

QImage composeLineUp(const StagePack& pack, const StageSetup& setup, const QList<Inspection>& skins,
                     const QList<FrameRef>& frames, int scale) {
    const Scene& scene = sceneOf(pack, setup);
    QImage image = groundOf(scene, setup, scale);
    QPainter painter(&image);
    QList<NameTag> tags;
    for (const LineUpSpot& spot : lineUpSpots(scene, static_cast<int>(skins.size()))) {
        const Inspection& inspection = skins[spot.index];
        const FrameRef frame = frames[spot.index];
        const QRectF cell = inspection.skin.frameAt(frame).pixels().rect();
        StageSetup own{
            .scene = setup.scene,
            .character = {
                .scale = std::min(1.0, spot.width / (scene.scale * inspection.contract.atlas.cell.width()))}};
        const Placement first = characterPlaceOf(pack, own, inspection, {frame.clip, 0}).placement;
        own.character.move = (spot.foot - QPointF(first.map(cell.center()).x(), scene.ground.y())).toPoint();
        const CharacterPlace place = characterPlaceOf(pack, own, inspection, frame);
        if (setup.layers.testFlag(StageLayer::Stage)) {
            paintShadowOf(painter, inspection.skin.frameAt(frame), place, scale);
        }
        if (setup.layers.testFlag(StageLayer::Character)) {
            paintCharacter(painter, inspection.skin, frame, place.placement.then({1.0 * scale}));
        }
        tags.append({inspection.skin.identity.name, spot.nameBox});
    }
    if (setup.layers.testFlag(StageLayer::Ui)) {
        painter.scale(scale, scale);
        paintStageUi(painter, {.title = setup.texts.title.value_or(scene.title)});
        paintNameTags(painter, tags);
    }
    painter.end();
    return image;
}

} // namespace skinsmith
