#include "core/puppet/animated_skin.h"

#include "core/base/text.h"
#include "core/data/yaml_parser.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/puppet_data.h"
#include "core/puppet/animator.h"
#include "core/puppet/joint_finder.h"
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

Project projectToAnimate(const Contract& contract, const SkinIdentity& identity) {
    constexpr QSize spriteCell(64, 64);
    Project project = blankProject(contract, identity);
    if (contract.sprites || contract.atlas.takesHalfBlock) {
        project.cell = contract.sprites ? spriteCell : project.cell;
        project.clips.clear();
        project.frames.clear();
        for (const PlannedClip& planned :
             contract.sprites ? std::span<const PlannedClip>(npcClips) : avatarClips) {
            ProjectClip clip{.id = project.nextClipId(), .name = planned.name};
            for (int step = 0; step < planned.frames; ++step) {
                clip.steps.append({project.addFrame({}), planned.stepMs});
            }
            project.clips.append(clip);
        }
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

    BakedProject posed = bake(project, contract);
    // An NPC is judged once it has been made small.
    if (contract.sprites) {
        posed.findings.clear();
    }
    // The contract goes by pixels, where the poses were placed by their outlines.
    return {align(posed, {[](const Finding& finding) { return finding.severity == Severity::Error; }}).after,
            {formatText(Tr::tr("Animated it with the %1 plan and %n joint(s).", nullptr,
                               static_cast<int>(puppet.bones.size()) - 2),
                        nameOf(puppet.plan, bodyPlanNames))},
            animator.advice()};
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

Result<Puppet> readJoints(const QString& path, const CutOut& figure) {
    return readFields(path, readYamlFile(path), [&](const Field& root) {
        root.requireVersion(1);
        root.allowOnly({"version", "plan", "facesLeft", "joints"});
        QList<Bone> bones;
        for (const Field& field : root["joints"].items()) {
            field.allowOnly({"role", "joint", "tip", "lasso"});
            bones.append({.role = field["role"].choice(boneRoleNames),
                          .joint = figure.fromPicture.map(pointIn(field["joint"])),
                          .tip = figure.fromPicture.map(pointIn(field["tip"])),
                          .lasso = figure.fromPicture.transform().map(lassoIn(field["lasso"]))});
            const QRectF near = QRectF(figure.pixels.rect()).adjusted(-20, -20, 20, 20);
            if (!near.contains(bones.last().joint) || !near.contains(bones.last().tip)) {
                field.refuse(Tr::tr("lies outside the character"));
            }
            if (bones.size() > mostBones - 2) {
                root["joints"].refuse(
                    formatText(Tr::tr("must have from %1 to %2 entries"), 0, mostBones - 2));
            }
        }
        return puppetOf(figure.pixels, root["plan"].choice(bodyPlanNames), root["facesLeft"].booleanOr(false),
                        bones);
    });
}

} // namespace skinsmith
