#include "core/puppet/animated_skin.h"

#include "core/base/text.h"
#include "core/data/yaml_parser.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/puppet_data.h"
#include "core/puppet/animator.h"
#include "core/puppet/limbs.h"
#include "core/puppet/rigging.h"
#include "core/repair/alignment.h"

#include <span>

namespace skinsmith {
namespace {

struct PlannedClip {
    const char* name;
    int frames;
    double stepMs;
};

constexpr auto avatarClips = std::to_array<PlannedClip>({{"idle", 6, 250},
                                                         {"running", 6, 125},
                                                         {"waiting", 6, 250},
                                                         {"review", 6, 250},
                                                         {"failed", 8, 200},
                                                         {"planning", 4, 400},
                                                         {"talking", 4, 125},
                                                         {"tired-idle", 4, 400},
                                                         {"tired-running", 4, 250}});
constexpr auto npcClips = std::to_array<PlannedClip>({{"idle", 6, 200},
                                                      {"walking", 8, 125},
                                                      {"running", 8, 80},
                                                      {"alert", 4, 250},
                                                      {"combat", 4, 125},
                                                      {"telegraph", 4, 100},
                                                      {"talking", 4, 125},
                                                      {"work", 6, 125}});

/// Each frame starts as a copy of `start`.
void addMissingClips(Project& project, bool isNpc, const ProjectFrame& start) {
    for (const PlannedClip& planned : isNpc ? std::span<const PlannedClip>(npcClips) : avatarClips) {
        if (std::ranges::count(project.clips, planned.name, &ProjectClip::name) > 0) {
            continue;
        }
        ProjectClip clip{.id = project.nextClipId(), .name = planned.name};
        for (int step = 0; step < planned.frames; ++step) {
            clip.steps.append({project.addFrame(start), planned.stepMs});
        }
        project.clips.append(clip);
    }
}

/// The contract goes by pixels, where the poses were placed by their outlines.
BakedProject aligned(BakedProject posed) {
    // An NPC is judged once it has been made small.
    if (posed.contract.sprites) {
        posed.findings.clear();
    }
    return align(posed, {[](const Finding& finding) { return finding.severity == Severity::Error; }}).after;
}

Project projectToAnimate(const Contract& contract, const SkinIdentity& identity) {
    constexpr QSize spriteCell(64, 64);
    Project project = blankProject(contract, identity);
    if (contract.sprites || contract.atlas.takesHalfBlock) {
        project.cell = contract.sprites ? spriteCell : project.cell;
        project.clips.clear();
        project.frames.clear();
        addMissingClips(project, contract.sprites.has_value(), {});
    }
    return project;
}

/// The project has a puppet, and clips with no poses yet.
Repair animateEveryClip(Project project, const Contract& contract) {
    const Puppet puppet = *project.puppet;
    // The layer that a blank project starts with is left for painting over the puppet.
    project.layers.move(0, project.layers.size() - 1);
    Animator animator(project, contract);
    for (ProjectClip& clip : project.clips) {
        clip.motion = animator.usualMotionOf(clip.name);
    }
    const double scale = animator.bestScale();
    for (int clip = 0; clip < project.clips.size(); ++clip) {
        animator.animate(clip, scale);
    }

    return {aligned(bake(project, contract)),
            {formatText(Tr::tr("Animated it with the %1 plan and %n joint(s).", nullptr,
                               static_cast<int>(puppet.bones.size()) - 2),
                        nameOf(puppet.plan, bodyPlanNames))},
            animator.advice()};
}

Bone jointIn(const Field& field, const CutOut& figure, const FigureMap& map) {
    field.allowOnly({"role", "joint", "middle", "tip", "flex", "lasso"});
    Bone bone{.role = field["role"].choice(boneRoleNames),
              .joint = figure.fromPicture.map(pointIn(field["joint"])),
              .tip = figure.fromPicture.map(pointIn(field["tip"]))};
    if (field["middle"]) {
        bone.middle = figure.fromPicture.map(pointIn(field["middle"]));
    }
    const QRectF near = QRectF(figure.pixels.rect()).adjusted(-20, -20, 20, 20);
    if (!near.contains(bone.joint) || !near.contains(bone.tip) || !near.contains(bone.middle)) {
        field.refuse(Tr::tr("lies outside the character"));
    }
    if (bone.isLimb()) {
        bone = limbAlong(bone, map);
    }
    if (field["flex"]) {
        bone.flex = field["flex"].choice(flexNames);
    }
    return bone;
}

} // namespace

Repair animateFigure(const Puppet& puppet, Texture texture, const Contract& contract,
                     const SkinIdentity& identity) {
    Project project = projectToAnimate(contract, identity);
    project.texture = texture;
    installPuppet(project, puppet);
    return animateEveryClip(project, contract);
}

Repair animateLayers(const Puppet& puppet, const LayeredFigure& figure, const Contract& contract) {
    Project project = projectToAnimate(contract, figure.project.identity);
    project.texture = figure.project.texture;
    installLayersAsParts(project, puppet, figure);
    return animateEveryClip(project, contract);
}

Result<Repair> withOwnDrawings(const Repair& animated, const OwnDrawings& drawings) {
    if (drawings.isEmpty()) {
        return animated;
    }
    Project project = animated.after.project;
    const Contract& contract = animated.after.contract;
    if (const Status given = giveOwnDrawings(project, contract, drawings); !given) {
        return given.error();
    }
    QStringList names;
    for (const ProjectClip& clip : std::as_const(project.clips)) {
        if (clip.motion.isEmpty()) {
            names.append(clip.name);
        }
    }
    return Repair{aligned(withProject(animated.after, project)),
                  animated.done +
                      QStringList{formatText(Tr::tr("These clips are acted by drawings of their own: %1."),
                                             names.join(", "))},
                  Animator(project, contract).advice()};
}

Project withSmallClips(Project project, const Contract& contract, bool isNpc) {
    const std::optional<Placement> resting = restingPlacementOf(project);
    const ProjectFrame start = project.frames.value(project.clips.first().steps.first().frame);
    if (!start.pose || !resting) {
        return project;
    }
    // In a skin, `running` is being busy. An NPC runs on its feet.
    if (isNpc && std::ranges::count(project.clips, "walking", &ProjectClip::name) == 0) {
        for (ProjectClip& clip : project.clips) {
            clip.name = clip.name == "running" ? "work" : clip.name;
        }
    }
    const qsizetype had = project.clips.size();
    addMissingClips(project, isNpc, start);
    Animator animator(project, contract, resting);
    for (auto clip = static_cast<int>(had); clip < project.clips.size(); ++clip) {
        const QString name = project.clips[clip].name;
        project.clips[clip].motion = isNpc && name == "running" ? "run" : animator.usualMotionOf(name);
        animator.animate(clip, resting->scale);
    }
    return project;
}

Result<Puppet> readJoints(const QString& path, const CutOut& figure) {
    return readFields(path, readYamlFile(path), [&](const Field& root) {
        root.requireVersion(2);
        root.allowOnly({"version", "plan", "facesLeft", "flex", "joints"});
        const QList<Field> fields = root["joints"].items();
        if (fields.size() > mostBones - 2) {
            root["joints"].refuse(formatText(Tr::tr("must have from %1 to %2 entries"), 0, mostBones - 2));
        }
        const FigureMap map(figure.pixels);
        QList<Bone> bones;
        std::ranges::transform(fields, std::back_inserter(bones),
                               [&](const Field& field) { return jointIn(field, figure, map); });
        for (int index = 0; index < fields.size(); ++index) {
            const QPolygonF lasso = figure.fromPicture.transform().map(lassoIn(fields[index]["lasso"]));
            giveCells(bones, index,
                      {map.pitch, {map.shape.size(), [&](QPoint cell) {
                                       return lasso.containsPoint(map.toDrawing(cell + QPointF(0.5, 0.5)),
                                                                  Qt::OddEvenFill);
                                   }}});
        }
        if (root["flex"]) {
            bones.append({.role = BoneRole::Body, .flex = root["flex"].choice(flexNames)});
        }
        return assembled({root["plan"].choice(bodyPlanNames), root["facesLeft"].booleanOr(false), bones,
                          StoredImage(figure.pixels)},
                         map);
    });
}

} // namespace skinsmith
