#include "core/puppet/own_drawings.h"

#include "core/bake/baked_project.h"
#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/carry/retiming.h"
#include "core/image/pixels.h"
#include "core/import/extraction.h"
#include "core/import/size_matching.h"
#include "core/model/look.h"
#include "core/puppet/animator.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/rig_edits.h"

namespace skinsmith {
namespace {

std::optional<int> clipActing(const char* action, const Project& project, const Contract& contract) {
    for (int clip = 0; clip < project.clips.size(); ++clip) {
        if (const ClipSpec* spec = contract.atlas.clipNamed(project.clips[clip].name);
            spec != nullptr && spec->action == action) {
            return clip;
        }
    }
    return std::nullopt;
}

/// Whether the two marks are of one size in the cell, and of much the same colours.
bool isSameEye(const Puppet& one, int eye, double scale, const Puppet& other, int otherEye) {
    constexpr int side = 5;
    constexpr int mostGap = 42;
    const auto patchOf = [](const Puppet& puppet, int mark) {
        return puppet.drawing.pixels()
            .copy(puppet.bones[mark].box().toRect())
            .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = patchOf(one, eye);
    const QImage second = patchOf(other, otherEye);
    int gap = 0;
    for (int index = 0; index < side * side; ++index) {
        gap += colourGap(first.pixel(index % side, index / side), second.pixel(index % side, index / side));
    }
    return gap < mostGap * side * side &&
           std::abs(std::log(scale * one.bones[eye].length() / other.bones[otherEye].length())) < 0.3;
}

/// A stride's legs are too unlike to be found as a pair, but its feet are what reaches furthest down each
/// way.
Puppet withLowestEndsAsFeet(Puppet puppet) {
    for (const double side : {-0.6, 0.6}) {
        const RigEditor editor(puppet);
        const QPoint foot = std::ranges::max(rimOf(editor.map().shape), {},
                                             [&](QPoint cell) { return (side * cell.x()) + cell.y(); });
        puppet = editor.withPartAt(BoneRole::Leg, editor.map().toDrawing(foot));
    }
    return puppet;
}

/// A pose has shut eyes, props and folded arms, which pass for other things. So it keeps a face only if that
/// is the first drawing's, which is `scale` times as large, and only the limbs that its motion lives on.
Puppet posedPuppetOf(const QImage& drawing, const Puppet& first, double scale, const QString& motion) {
    Puppet puppet = proposePuppet(drawing);
    const QList<int> eyes = puppet.bonesOf(BoneRole::Eye);
    const QList<int> known = first.bonesOf(BoneRole::Eye);
    const bool isKnown =
        eyes.size() == known.size() && std::ranges::equal(eyes, known, [&](int eye, int other) {
            return isSameEye(puppet, eye, scale, first, other);
        });
    const auto isWanted = [&](const Bone& bone) {
        switch (bone.role) {
        case BoneRole::Arm: return motion == "wave" && bone.tip.y() < bone.joint.y() + (0.3 * bone.length());
        case BoneRole::Leg: return motion == "run";
        case BoneRole::Ear:
        case BoneRole::Tail: return first.has(bone.role);
        default: return isKnown || !bone.isMark();
        }
    };
    for (auto index = static_cast<int>(puppet.bones.size()) - 1; index > 1; --index) {
        if (!isWanted(puppet.bones[index])) {
            puppet = RigEditor(puppet).withoutPart(index);
        }
    }
    if (motion == "run" && first.has(BoneRole::Leg) && !puppet.has(BoneRole::Leg)) {
        return withLowestEndsAsFeet(puppet);
    }
    return puppet;
}

/// A project of only that clip, acted by a puppet of the drawing.
Project actedBy(const CutOut& drawing, const Project& project, const Contract& contract, int clip,
                const QString& motion, bool facesLeft) {
    Project own{.contract = project.contract,
                .cell = project.cell,
                .texture = drawing.texture,
                .clips = {project.clips[clip]}};
    own.clips.first().motion = posedPrefix + motion;
    own.clips.first().energy = 1;
    for (Step& step : own.clips.first().steps) {
        step.frame = own.addFrame({});
    }
    const Puppet first = puppetToRig(project);
    const double toFirst = sizeToMatch({{Frame(drawing.pixels)}}, {{Frame(first.drawing.pixels())}});
    Puppet puppet = posedPuppetOf(drawing.pixels, first, toFirst, motion);
    puppet.heightInCell = std::max(1, qRound(toFirst * restingPlacementOf(project)->scale * puppet.height()));
    puppet.facesLeft = facesLeft;
    installPuppet(own, puppet);
    Animator animator(own, contract);
    if (animator.usualMotionOf(own.clips.first().motion).isEmpty()) {
        own.clips.first().motion = posedPrefix + QString("idle");
    }
    animator.animate(0, animator.scaleWithRoom());
    return own;
}

/// Bends the clip's first frame toward its middle one and back. It changes nothing if they are too unlike.
void joinByInBetweens(Project& project, const Contract& contract, int clip) {
    const QList<Step> steps = project.clips[clip].steps;
    Project ends = project;
    ends.clips[clip].steps = {steps.first(), steps[steps.size() / 2]};
    const Result<Retimed> joined = retime(bake(ends, contract), clip, static_cast<int>(steps.size()));
    if (!joined || !joined->tooDifferent.isEmpty()) {
        return;
    }
    project = joined->project;
    for (qsizetype step = 0; step < steps.size(); ++step) {
        project.clips[clip].steps[step].durationMs = steps[step].durationMs;
    }
}

void replaceFrames(Project& project, const Contract& contract, int clip, const QList<Project>& acted) {
    QStringList troubles;
    const QList<Motion> library = motionLibrary(troubles);
    const int layer = layerForOwnDrawings(project);
    QList<Step> steps = project.clips[clip].steps;
    const QList<MotionKey> keys =
        motionFor(library, acted.first().clips.first().motion, *acted.first().puppet)->keys;
    for (qsizetype step = 0; step < steps.size(); ++step) {
        const bool keepsPuppet = acted.size() == 1 &&
                                 keys[step * keys.size() / steps.size()].showsFirstDrawing &&
                                 project.frames[steps[step].frame].pose;
        if (!keepsPuppet) {
            const Project& source = step < steps.size() / 2 ? acted.first() : acted.last();
            steps[step].frame = project.addFrame(
                plainFrameOf(source, source.clips.first().steps[step].frame, project, layer));
        }
    }
    project.clips[clip].steps = steps;
    project.clips[clip].motion.clear();
    if (acted.size() > 1 && steps.size() > 2) {
        joinByInBetweens(project, contract, clip);
    }
    project.removeUnused();
}

} // namespace

int layerForOwnDrawings(Project& project) {
    const QString name = Tr::tr("Poses");
    const auto found = std::ranges::find_if(project.layers, [&](const Layer& layer) {
        return layer.name == name && layer.kind == Layer::Kind::Paint && layer.bone.isEmpty();
    });
    if (found != project.layers.end()) {
        return found->id;
    }
    const int id = project.addLayer({.name = name});
    project.layers.move(project.layers.size() - 1, 0);
    return id;
}

ProjectFrame plainFrameOf(const Project& source, int id, Project& project, int layer) {
    const ProjectFrame frame = source.frames[id];
    const int fineness =
        source.texture == Texture::PixelArt ? 1 : std::clamp(qFloor(1 / frame.placement.scale), 1, 3);
    const QImage pixels = renderFrame(source, frame, {1.0 * fineness}, source.cell * fineness);
    return {.placement = {1.0 / fineness},
            .cels = {{layer, {project.addCel(Cel::cropped(pixels))}}},
            .tuckedInto = frame.tuckedInto,
            .hardensEdges = frame.hardensEdges};
}

Result<QList<CutOut>> cutOutPoses(const QImage& picture) {
    const Result<CutOut> alone = cutOutFigure(picture);
    if (alone) {
        return QList{*alone};
    }
    const Result<Extracted> sheet =
        extractPoses({.pictures = {{picture}}, .isStrip = true}, {}, std::nullopt);
    if (!sheet || sheet->found.poses.size() < 2) {
        return alone.error();
    }
    QList<CutOut> poses;
    for (const LooseFrame& pose : sheet->found.poses) {
        const QImage& pixels = pose.frame.pixels();
        const Result<CutOut> figure =
            cutOutFigure(pixels.copy(pixels.rect().adjusted(-4, -4, 4, 4)), {KeyChoice::Kind::None});
        if (!figure) {
            return alone.error();
        }
        poses.append({figure->pixels, figure->texture,
                      Placement::movedBy(QPoint(4, 4) - pose.corner).then(figure->fromPicture)});
    }
    return poses;
}

Result<OwnDrawings> ownDrawingsOfSheet(const Project& project, const Contract& contract,
                                       const QList<CutOut>& poses) {
    QList<int> clips;
    for (int clip = 0; clip < project.clips.size(); ++clip) {
        if (project.clips[clip].name != QLatin1String(lookClipId)) {
            clips.append(clip);
        }
    }
    const qsizetype wanted = clips.size();
    if (const std::optional<int> left = clipActing("walk-left", project, contract);
        left && poses.size() == wanted - 1) {
        clips.removeOne(*left);
    }
    if (poses.size() != clips.size()) {
        return Error{formatText(Tr::tr("This picture seems to hold %1 characters. Crop it to one, or give a "
                                       "model sheet with a pose for each of the %2 clips."),
                                poses.size(), wanted)};
    }
    OwnDrawings drawings;
    for (qsizetype index = 1; index < clips.size(); ++index) {
        drawings.insert(clips[index], {poses[index]});
    }
    return drawings;
}

Status giveOwnDrawings(Project& project, const Contract& contract, OwnDrawings drawings) {
    if (!restingPlacementOf(project)) {
        return Error{
            Tr::tr("No clip is acted by the puppet, so there is nothing to match this drawing’s size to.")};
    }
    const std::optional<int> right = clipActing("walk-right", project, contract);
    const std::optional<int> left = clipActing("walk-left", project, contract);
    // A run's drawing faces the way that it goes.
    QMap<int, bool> facesLeft;
    if (left) {
        facesLeft.insert(*left, true);
    }
    for (const auto& [given, other] : right&& left ? QList{std::pair(*right, *left), std::pair(*left, *right)}
                                                   : QList<std::pair<int, int>>()) {
        if (drawings.contains(given) && !drawings.contains(other) && !project.clips[other].motion.isEmpty()) {
            drawings.insert(other, drawings[given]);
            facesLeft.insert(other, given == left);
        }
    }
    Project unchanged = project;
    const Animator usual(unchanged, contract);
    const QList<int> clips = drawings.keys();
    const QList<QList<Project>> acted = mapAcrossCores(clips, [&](int clip) {
        QList<Project> own;
        for (const CutOut& drawing : drawings.value(clip)) {
            own.append(actedBy(drawing, unchanged, contract, clip,
                               usual.usualMotionOf(unchanged.clips.at(clip).name), facesLeft.value(clip)));
        }
        return own;
    });
    for (qsizetype index = 0; index < clips.size(); ++index) {
        replaceFrames(project, contract, clips[index], acted[index]);
    }
    const std::optional<QString> excess = whyPastLimits(project);
    return excess ? Status(Error{*excess}) : Done{};
}

} // namespace skinsmith
