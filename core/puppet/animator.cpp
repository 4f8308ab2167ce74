#include "core/puppet/animator.h"

#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/layers/skeleton.h"
#include "core/model/look.h"
#include "core/puppet/casting.h"
#include "core/repair/fitting.h"
#include "core/rules/named_rules.h"

#include <QPolygonF>

namespace skinsmith {
namespace {

/// Adds a three-quarter turn to each key.
Motion turnedAside(Motion motion) {
    constexpr double look = 3.6;
    constexpr double twist = 14;
    for (MotionKey& key : motion.keys) {
        key.look.setX(std::min(widestLook, look + (key.look.x() / 2)));
        key.cues[Slot::Body].pose.twist += twist;
    }
    return motion;
}

/// `share` is how much of the motion there is room for.
QList<ActedFrame> act(const Motion& motion, const Puppet& puppet, const ProjectClip& clip, double energy,
                      double share) {
    QList<double> durationsMs;
    std::ranges::transform(clip.steps, std::back_inserter(durationsMs), &Step::durationMs);
    QList<ActedFrame> frames = actMotion(motion, puppet, durationsMs, share * energy);
    // The face and the arms are drawn in otherwise, if at all, since they say what the motion is.
    for (qsizetype step = 0; share < 1 && step < frames.size(); ++step) {
        Pose& pose = frames[step].pose;
        const Pose full = poseBetween({}, pose, 1 / share);
        pose.look = full.look;
        for (const int arm : share > 0.45 ? puppet.bonesOf(BoneRole::Arm) : QList<int>()) {
            pose.bones[puppet.bones[arm].name] = full.bones.value(puppet.bones[arm].name);
        }
    }
    // The directions are the viewer's, whichever way the puppet faces.
    if (motion.name == QLatin1String(lookClipId) && puppet.facesLeft) {
        std::reverse(frames.begin() + 1, frames.end());
    }
    return frames;
}

/// A part that has no such drawing shows the nearest that it has.
void showDrawingsOf(const ActedFrame& acted, Project& project, int frame) {
    static const QMap<QString, QString> standIns{{"crying", "sad"}, {"half", "down"}};
    const QMap<BoneRole, QString> names{
        {BoneRole::Eye, acted.eyes},
        {BoneRole::Mouth, acted.mouth},
        {BoneRole::Badge, project.frames[frame].placement.isFlipped ? "reversed" : ""}};
    for (const Layer& layer : QList(project.layers)) {
        const int bone = project.puppet->indexOf(layer.bone);
        if (bone < 0 || layer.drawings.isEmpty()) {
            continue;
        }
        QString wanted = names.value(project.puppet->bones[bone].role);
        if (!layer.drawings.contains(wanted)) {
            wanted = standIns.value(wanted);
        }
        showDrawing(project, frame, layer.id, layer.drawings.contains(wanted) ? wanted : usualDrawing);
    }
}

bool canBlink(const Project& project) {
    return std::ranges::any_of(project.layers,
                               [](const Layer& layer) { return layer.drawings.contains("shut"); });
}

bool runsLeft(const ProjectClip& clip, const Contract& contract) {
    const ClipSpec* spec = contract.atlas.clipNamed(clip.name);
    return spec != nullptr && spec->action == "walk-left";
}

} // namespace

std::optional<Placement> restingPlacementOf(const Project& project) {
    for (const ProjectClip& clip : project.clips) {
        if (const ProjectFrame frame = project.frames.value(clip.steps.first().frame);
            frame.pose && !frame.placement.isFlipped) {
            return frame.placement;
        }
    }
    return std::nullopt;
}

Animator::Animator(Project& project, const Contract& contract, const std::optional<Placement>& footing)
    : m_project(project),
      m_contract(contract),
      m_library(motionLibrary(m_troubles)),
      m_keepsFooting(footing && !contract.enforces(rule::geometryBaseline)) {
    const bool hasGeometry = project.cell == contract.atlas.cell && !contract.sprites;
    const QRect room = hasGeometry ? roomForArt(contract) : QRect({}, project.cell);
    m_anchor = hasGeometry ? QPointF(contract.geometry.anchor)
                           : QPointF(project.cell.width() / 2.0, project.cell.height());
    if (hasGeometry && !contract.enforces(rule::geometryBaseline)) {
        m_anchor.setY(room.bottom() - 2);
    }
    // Resampling spreads an edge by a pixel.
    m_room = hasGeometry ? QRectF(room).adjusted(1.2, 1.2, -1.2, 0) : room;
    for (const Layer& layer : std::as_const(project.layers)) {
        const int bone = project.puppet->indexOf(layer.bone);
        if (bone >= 0 && !project.puppet->bones[bone].isMark() && layer.drawings.contains(usualDrawing)) {
            findEdge(bone, project.cels.value(layer.drawings[usualDrawing]));
        }
    }
    m_stand = project.puppet->ground();
    m_soles = std::clamp(extentOf({}).bottom(), m_stand.y() - 1, m_stand.y() + 1);
    if (!m_keepsFooting && !contract.enforces(rule::geometryAnchor)) {
        m_stand.setX(extentOf({}).center().x());
    }
    if (m_keepsFooting) {
        m_anchor = footing->map(project.puppet->ground());
        m_room = QRectF(QRect({}, project.cell)).adjusted(2.2, 2.2, -2.2, 0) |
                 footing->transform().mapRect(extentOf({}));
    }
}

void Animator::findEdge(int bone, const Cel& part) {
    const QImage& pixels = part.image.pixels();
    const int stride = std::max(2, qRound(m_project.puppet->height() / 90));
    const auto isArt = [&](int x, int y) {
        return pixels.valid(x, y) && qAlpha(rowOf(pixels, y)[x]) >= solidAlpha / 2;
    };
    for (int y = 0, count = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x) {
            const bool isSole = isArt(x, y) && !isArt(x, y + 1);
            if ((isSole || (isArt(x, y) && (!isArt(x - 1, y) || !isArt(x + 1, y) || !isArt(x, y - 1)))) &&
                count++ % stride == 0) {
                m_edge.append({bone, QPointF(x + 0.5, y + (isSole ? 1 : 0)) + part.corner});
            }
        }
    }
}

const ClipSpec* Animator::specOf(const QString& clipName) const {
    return m_project.cell == m_contract.atlas.cell ? m_contract.atlas.clipNamed(clipName) : nullptr;
}

QString Animator::usualMotionOf(const QString& clipName) const {
    static const QMap<QString, QString> others{{"walk-right", "run"}, {"walk-left", "run"},
                                               {"celebrate", "jump"}, {"running", "work"},
                                               {"waiting", "wait"},   {"failed", "fail"}};
    const ClipSpec* spec = specOf(clipName);
    const QString action = spec != nullptr && !spec->action.isEmpty() ? spec->action : clipName;
    const QString name = m_contract.sprites && action == "running" ? "run" : others.value(action, action);
    return motionFor(m_library, name, *m_project.puppet) != nullptr ? name : QString();
}

QRectF Animator::extentOf(const Pose& pose) const {
    const PosedSkeleton skeleton(*m_project.puppet, pose);
    QPolygonF points;
    for (const auto& [bone, point] : m_edge) {
        points.append(skeleton.map(bone, point));
    }
    return points.boundingRect();
}

QRectF Animator::standOnGround(Pose& pose, const Placement& placement) const {
    const Puppet& puppet = *m_project.puppet;
    const QString root = puppet.bones.first().name;
    const double lift = placement.scale * std::max(0.0, -pose.bones.value(root).move.y());
    QRectF extent = extentOf(pose);
    const auto sticksOut = [&] {
        const QRectF placed = placement.transform().mapRect(extent);
        return placed.left() < m_room.left() || placed.right() > m_room.right() ||
               placed.bottom() + lift > m_anchor.y() + 2;
    };
    const Pose wide = pose;
    for (int fifth = 1; fifth <= 5 && sticksOut(); ++fifth) {
        pose = withArmsDrawnIn(wide, puppet, fifth / 5.0);
        extent = extentOf(pose);
    }
    if (const Pose sound = withoutStrain(pose, puppet); std::exchange(pose, sound) != sound) {
        extent = extentOf(pose);
    }
    pose.bones[root].move.ry() += m_soles - extent.bottom();
    return placement.transform().mapRect(extent.translated(0, puppet.ground().y() - extent.bottom()));
}

double Animator::slackOf(const ClipSpec* spec, bool isRun) const {
    if (isRun) {
        return m_room.width();
    }
    return spec != nullptr ? std::max(0.0, m_contract.thresholds.anchorTolerance - 3) : 0.1 * m_room.width();
}

Animator::FittedClip Animator::stage(const ProjectClip& clip, double scale) const {
    constexpr double weakest = 0.1;
    const Puppet& puppet = *m_project.puppet;
    const Motion* found = motionFor(m_library, clip.motion, puppet);
    const ClipSpec* spec = specOf(clip.name);
    const bool isLook = clip.motion == QLatin1String(lookClipId);
    const bool isRun = spec != nullptr && spec->grounding == Grounding::LowestFrame && !spec->lands;
    // A front view turns to the left, so that a badge keeps its side. Any other has to be flipped.
    const bool turnsRound = isRun && runsLeft(clip, m_contract) != puppet.facesLeft;
    const bool isFlipped = turnsRound && (!puppet.isFrontView() || clip.motion.startsWith(posedPrefix));
    Puppet actor = puppet;
    actor.facesLeft = puppet.facesLeft != (turnsRound && !isFlipped);
    Motion motion = found != nullptr ? *found : Motion{.keys = {{}}};
    if (puppet.standsTurned && puppet.isFrontView() && !isRun && !isLook) {
        motion = turnedAside(motion);
    }
    // In a small cell, a slight movement would be lost between the pixels.
    const double boost = m_project.cell.height() < 48 ? 1.6 : 1;
    const double slack = isLook ? 0 : slackOf(spec, isRun);
    const QString root = puppet.bones.first().name;
    for (double share = 1;; share *= 0.9) {
        FittedClip staging{act(motion, actor, clip, boost * clip.energy, share),
                           Placement::movedBy(-m_stand).then({scale, m_anchor, isFlipped}), share};
        // Each pose is stood on the ground, and then lifted by as much of its lift as there is room for.
        QList<double> lifts;
        QRectF all;
        double liftShare = 1 / share;
        for (ActedFrame& frame : staging.frames) {
            lifts.append(std::max(0.0, -frame.pose.bones.value(root).move.y()));
            const QRectF inCell = standOnGround(frame.pose, staging.placement);
            all |= inCell;
            liftShare = lifts.last() > 0
                            ? std::min(liftShare, (inCell.top() - m_room.top()) / (scale * lifts.last()))
                            : liftShare;
        }
        const double highest = scale * std::ranges::max(lifts);
        const double shift = std::clamp(std::ceil(std::max(0.0, m_room.left() - all.left())) -
                                            std::ceil(std::max(0.0, all.right() - m_room.right())),
                                        -slack, slack);
        const bool hasArc =
            spec == nullptr || !spec->lands || liftShare * highest >= std::min(highest, 2.0 * shortestArc);
        if ((m_room.adjusted(-0.01, -0.01, 0.01, 1).contains(all.translated(shift, 0)) && hasArc) ||
            share < weakest) {
            for (qsizetype step = 0; step < lifts.size(); ++step) {
                staging.frames[step].pose.bones[root].move.ry() -=
                    std::floor(std::max(0.0, liftShare) * lifts[step] * scale) / scale;
            }
            staging.placement.offset.rx() += std::round(shift);
            return staging;
        }
    }
}

double Animator::bestScale() const {
    // A size that was asked for is kept, and the gestures give way.
    return m_project.puppet->heightInCell ? wantedScale() : scaleWithRoom();
}

double Animator::wantedScale() const {
    // Most pets fill this much of their cell.
    constexpr double usualPetShare = 0.95;
    const QRectF rest = extentOf({});
    const bool hasHeights = m_project.cell == m_contract.atlas.cell && !m_contract.sprites;
    // A little above the shortest that a contract wants leaves the most room to jump.
    double height = 0.92 * m_room.height();
    if (hasHeights) {
        height = m_contract.enforces(rule::geometryHeight) ? m_contract.geometry.height.low + 4.0
                                                           : usualPetShare * m_project.cell.height();
    }
    const std::optional<int> asked = m_project.puppet->heightInCell;
    return std::min(std::min<double>(asked.value_or(qRound(height)), m_room.height()) / rest.height(),
                    0.94 * m_room.width() / rest.width());
}

double Animator::scaleWithRoom() const {
    constexpr double leastShare = 0.6;
    double scale = wantedScale();
    const auto hasRoom = [&](const ProjectClip& clip) {
        return clip.motion.isEmpty() || stage(clip, scale).share >= leastShare;
    };
    int tries = 0;
    for (const ProjectClip& clip : std::as_const(m_project.clips)) {
        for (; tries < 16 && !hasRoom(clip); ++tries) {
            scale *= 0.975;
        }
    }
    return scale;
}

double Animator::animate(int clip, double scale) {
    const ProjectClip own = m_project.clips[clip];
    const FittedClip staging = stage(own, scale);
    const bool isHalfBlock = m_contract.atlas.takesHalfBlock && m_project.cell != m_contract.atlas.cell;
    for (qsizetype step = 0; step < own.steps.size(); ++step) {
        const int id = own.steps[step].frame;
        ProjectFrame& frame = m_project.frames[id];
        // In a frame that had no pose, what lies under the puppet is the figure that it replaces.
        for (auto layer = m_project.layers.cbegin();
             !frame.pose && layer != m_project.layers.cend() && layer->bone.isEmpty(); ++layer) {
            frame.cels.remove(layer->id);
        }
        // What is painted over the puppet keeps its place in the cell, unless it is carried by the body.
        for (const auto& [layer, use] : frame.cels.asKeyValueRange()) {
            if (m_project.layer(layer)->bone.isEmpty() && !m_project.layer(layer)->carry) {
                use.placement =
                    use.placement.then(frame.placement).then(staging.placement.inverted()).snapped();
            }
        }
        frame.placement = staging.placement;
        frame.pose = staging.frames[step].pose;
        frame.tuckedInto = m_project.cell == m_contract.atlas.cell && !m_keepsFooting
                               ? std::optional(roomForArt(m_contract))
                               : std::nullopt;
        frame.hardensEdges = isHalfBlock;
        showDrawingsOf(staging.frames[step], m_project, id);
    }
    return staging.share;
}

QStringList Animator::advice() const {
    QMap<BoneRole, QStringList> clipsByRole;
    for (const ProjectClip& clip : std::as_const(m_project.clips)) {
        for (const BoneRole role : bonesWantedFor(m_library, clip.motion, *m_project.puppet)) {
            clipsByRole[role].append(clip.name);
        }
    }
    QStringList lines = m_troubles;
    for (const auto& [role, clips] : clipsByRole.asKeyValueRange()) {
        lines.append(formatText(role == BoneRole::Leg
                                    ? Tr::tr("It has no legs, so these clips act with the whole body: %1. "
                                             "Add leg joints if it has any.")
                                    : Tr::tr("It has no arms, so these clips act with the whole body: %1. "
                                             "Add an arm joint if it has one."),
                                clips.join(", ")));
    }
    if (m_project.puppet->bonesOf(BoneRole::Eye).isEmpty()) {
        lines.append(Tr::tr("No eyes are marked, so it cannot blink or look sad."));
    } else if (!canBlink(m_project)) {
        lines.append(
            Tr::tr("Its eyes are left open, since lids might spoil the face. Fit each eye’s box to the "
                   "whole eye, or import a drawing of it shut."));
    }
    return lines;
}

} // namespace skinsmith
