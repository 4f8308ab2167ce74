#include "core/formats/project/project_format.h"

#include "core/bake/bake.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/formats/atlas/atlas_format.h"
#include "core/formats/draft.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_file.h"

namespace skinsmith {

namespace {

struct BakedProject {
    Project project;
    BakedFrames baked;
    Contract contract;
};

const BakedProject* bakedProjectOf(const Skin& skin) {
    const auto& data = formatDataOf<std::shared_ptr<const BakedProject>>(skin);
    return data ? data->get() : nullptr;
}

Skin unbakedSkinAt(const QString& entryPath) {
    const QString name = QFileInfo(entryPath).completeBaseName();
    return {.format = &projectFormat(), .identity = {name, name}, .entryPath = entryPath};
}

Skin bakedSkinOf(const Project& project, const QString& entryPath, const BakedProject* earlier) {
    const QString file = QFileInfo(entryPath).fileName();
    Skin skin = unbakedSkinAt(entryPath);
    const bool keepsContract = earlier != nullptr && earlier->contract.reference() == project.contract;
    const Result<Contract> contract = keepsContract ? earlier->contract : loadContract(project.contract);
    if (!contract) {
        skin.faults.append({.rule = rule::manifestField, .detail = contract.error().message, .file = file});
    }
    const auto data = std::make_shared<const BakedProject>(
        BakedProject{project, BakedFrames(project, earlier != nullptr ? earlier->baked : BakedFrames()),
                     contract ? *contract : projectFormat().contract()});
    skin.formatData = std::optional(data);
    skin.identity = project.identity;
    skin.frameSize = project.cell;
    skin.frames = data->baked.frames();
    skin.places.fill({file}, skin.frames.size());
    skin.medium = project.cell == halfBlockSize ? Medium::HalfBlocks : Medium::Cells;
    skin.mouth = project.mouth;
    skin.badgeMark = project.badgeMark;
    skin.isWithoutEmblem = project.isWithoutEmblem;
    const QList<int> ids = project.frames.keys();
    for (const ProjectClip& own : project.clips) {
        Clip clip{.id = own.name,
                  .variant = own.variant,
                  .hasSiblings = !own.variant.isEmpty() &&
                                 std::ranges::count(project.clips, own.name, &ProjectClip::name) > 1,
                  .file = file,
                  .steps = own.steps,
                  .playback = own.playback,
                  .fallback = own.fallback,
                  .poster = own.poster};
        for (Step& step : clip.steps) {
            step.frame = static_cast<int>(std::ranges::lower_bound(ids, step.frame) - ids.begin());
        }
        skin.clips.append(clip);
    }
    return skin;
}

/// A frame that was added is a copy of another, or blank at the resolution of the frame before it.
Project rearranged(Project project, const Arrangement& arrangement) {
    QList<int> ids = project.frames.keys();
    const QList<ProjectClip> before = std::exchange(project.clips, {});
    int nextId = std::ranges::max(before, {}, &ProjectClip::id).id + 1;
    ids.resize(arrangement.frames.size());
    for (const Arrangement::EditedClip& edited : arrangement.clips) {
        ProjectClip clip = edited.origin ? before[*edited.origin] : ProjectClip{.id = nextId++};
        clip.name = edited.id;
        clip.variant = edited.variant;
        clip.playback = edited.playback;
        clip.fallback = edited.fallback;
        clip.poster = edited.poster;
        clip.steps = edited.steps;
        for (int neighbour = ids.first(); Step & step : clip.steps) {
            if (ids[step.frame] == 0) {
                ids[step.frame] =
                    project.addFrame(arrangement.originals.contains(step.frame)
                                         ? project.copyOf(ids[arrangement.originals[step.frame]])
                                         : ProjectFrame{project.frames.value(neighbour).placement});
            }
            neighbour = step.frame = ids[step.frame];
        }
        project.clips.append(clip);
    }
    project.identity = arrangement.identity;
    project.removeUnused();
    return project;
}

class ProjectFormat final : public SkinFormat {
public:
    ProjectFormat()
        : SkinFormat({"project", QT_TRANSLATE_NOOP("Format", "Skinsmith project"),
                      Capability::OneFile | Capability::Layers | Capability::Conversion}) {}

    bool claims(const QString& path) const override {
        return QFileInfo(path).suffix().compare("skinsmith", Qt::CaseInsensitive) == 0;
    }

    Skin read(const QString& entryPath, const SkinFiles& held, const SpriteHints& /*hints*/) const override {
        if (!held.projects.isEmpty()) {
            return bakedSkinOf(held.projects.first(), entryPath, nullptr);
        }
        const ReadResult<QByteArray> bytes = readFile(entryPath, limits::zipBytes);
        const ReadResult<Project> project =
            bytes ? decodeProject(*bytes, QFileInfo(entryPath).dir()) : bytes.error();
        if (project) {
            return bakedSkinOf(*project, entryPath, nullptr);
        }
        Skin skin = unbakedSkinAt(entryPath);
        skin.faults.append(faultOf(project.error(), QFileInfo(entryPath).fileName()));
        return skin;
    }

    Skin reread(const Skin& skin, const SkinFiles& held) const override {
        return held.projects.isEmpty()
                   ? skin
                   : bakedSkinOf(held.projects.first(), skin.entryPath, bakedProjectOf(skin));
    }

    Skin cut(Skin skin, const Contract& contract) const override {
        const std::optional<AtlasExtension>& extension = contract.atlas.extension;
        for (Clip& clip : skin.clips) {
            const ClipSpec* spec = skin.isHalfBlock() ? nullptr : contract.atlas.clipNamed(clip.id);
            clip.aliases =
                spec != nullptr ? QStringList{spec->id, spec->action} + spec->aliases : QStringList();
            clip.aliases.removeDuplicates();
            clip.aliases.removeAll(clip.id);
            for (const ClipSpec& added : extension ? extension->clips : QList<ClipSpec>()) {
                clip.stepNames = added.id == clip.id ? added.frameNames : clip.stepNames;
                clip.role = added.id == clip.id && !extension->accepted ? Clip::Role::Foreign
                            : added.id == clip.id                       ? Clip::Role::Animation
                                                                        : clip.role;
            }
        }
        return skin;
    }

    const Contract& contractFor(const Skin& skin) const override {
        return bakedProjectOf(skin) != nullptr ? bakedProjectOf(skin)->contract : contract();
    }

    FormatLabel labelOf(const Skin& /*skin*/) const override { return {id(), Tr::tr("Project")}; }

    SkinFiles files(const Skin& skin) const override {
        return projectOf(skin) != nullptr
                   ? SkinFiles{.projects = {{QFileInfo(skin.entryPath).fileName(), *projectOf(skin)}}}
                   : SkinFiles();
    }

    std::optional<QString> whyFixed(const Inspection& inspection, int clip, Ability ability) const override {
        return ability == Ability::Kind ? SkinFormat::whyFixed(inspection, clip, ability) : std::nullopt;
    }

    bool isMisread(const Inspection& inspection) const override {
        return projectOf(inspection.skin) == nullptr;
    }

    ClipRules clipRules(const Inspection& inspection) const override {
        if (inspection.skin.isHalfBlock()) {
            return formatFor(inspection.contract, {}).clipRules(inspection);
        }
        ClipRules rules{1, inspection.skin.clips.value(0).id};
        std::ranges::transform(inspection.contract.atlas.clips, std::back_inserter(rules.usualNames),
                               &ClipSpec::id);
        for (const Profile& profile : inspection.contract.profiles) {
            std::ranges::copy_if(profile.actions, std::back_inserter(rules.usualNames),
                                 [&](const QString& action) {
                                     return inspection.contract.atlas.clipNamed(action) == nullptr;
                                 });
        }
        return rules;
    }

    Result<SkinFiles> pack(const Inspection& inspection, const Arrangement& arrangement) const override {
        const Project project = rearranged(*projectOf(inspection.skin), arrangement);
        const std::optional<QString> excess = whyPastLimits(project);
        return excess ? Result<SkinFiles>(Error{*excess})
                      : SkinFiles{.projects = {{QFileInfo(inspection.skin.entryPath).fileName(), project}}};
    }

    FileSet create(Start start, const SkinIdentity& identity, const QString& output) const override {
        Project project = start == Start::Blank ? blankProject(contract(), identity) : sampleProject();
        project.identity = identity;
        return {{QFileInfo(output).fileName(),
                 encodeProject(project, QFileInfo(output).dir()).value_or(QByteArray())}};
    }

    Skin blank(const QString& output, const SkinIdentity& identity, const Contract& contract) const override {
        return skinOfProject(blankProject(contract, identity), output);
    }

    Draft convert(const Inspection& source, const SkinIdentity& identity,
                  const QString& output) const override {
        return {.files = {{atlasDraftFile,
                           encodeProject(projectFrom(source, identity), QFileInfo(output).absoluteDir())
                               .value_or(QByteArray())}},
                .omissions = leftOutOfProject(source.skin)};
    }
};

} // namespace

const SkinFormat& projectFormat() {
    static const ProjectFormat format;
    return format;
}

const Project* projectOf(const Skin& skin) {
    return bakedProjectOf(skin) != nullptr ? &bakedProjectOf(skin)->project : nullptr;
}

Skin withProject(const Skin& skin, const Project& project) {
    return rereadSkin(skin, {.projects = {{QFileInfo(skin.entryPath).fileName(), project}}});
}

QString untitledPath() {
    return ":/untitled/untitled.skinsmith";
}

bool isUntitled(const Skin& skin) {
    return skin.entryPath == untitledPath();
}

Skin skinOfProject(const Project& project, const QString& entryPath) {
    return bakedSkinOf(project, entryPath, nullptr);
}

Project sampleProject() {
    return *decodeProject(*readFile(":/samples/thunder-smith.skinsmith", limits::fileBytes), {});
}

} // namespace skinsmith
