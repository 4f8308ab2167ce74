#include "core/formats/project/project_format.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_file.h"
#include "core/model/bake_info.h"

namespace skinsmith {
namespace {

class ProjectFormat final : public SkinFormat {
public:
    ProjectFormat()
        : SkinFormat({"project", QT_TRANSLATE_NOOP("Format", "Skinsmith project"),
                      Capability::OneFile | Capability::Layers | Capability::Conversion}) {}

    bool claims(const QString& path) const override {
        return QFileInfo(path).suffix().compare("skinsmith", Qt::CaseInsensitive) == 0;
    }

    Skin read(const QString& entryPath, const SkinFiles& /*held*/,
              const SpriteHints& /*hints*/) const override {
        const QString name = QFileInfo(entryPath).completeBaseName();
        return {.format = this, .identity = {name, name}, .entryPath = entryPath};
    }

    Skin cut(Skin skin, const Contract& contract) const override {
        const AtlasExtension extension = contract.atlas.extension.value_or(AtlasExtension());
        for (Clip& clip : skin.clips) {
            clip.aliases.clear();
            if (const ClipSpec* spec = contract.atlas.clipNamed(clip.id);
                spec != nullptr && skin.medium == Medium::Cells) {
                clip.aliases = QStringList{spec->id, spec->action} + spec->aliases;
                clip.aliases.removeDuplicates();
                clip.aliases.removeAll(clip.id);
            }
            if (const auto added = std::ranges::find(extension.clips, clip.id, &ClipSpec::id);
                added != extension.clips.end()) {
                clip.stepNames = added->frameNames;
                clip.role = extension.accepted ? Clip::Role::Animation : Clip::Role::Foreign;
            }
        }
        return skin;
    }

    const Contract& contractFor(const Skin& skin) const override {
        return skin.bakeInfo ? skin.bakeInfo->contract : contract();
    }

    FormatLabel labelOf(const Skin& /*skin*/) const override { return {id(), Tr::tr("Project")}; }

    SkinFiles files(const Skin& /*skin*/) const override { return {}; }

    ClipRules clipRules(const Inspection& inspection) const override {
        if (inspection.skin.medium == Medium::Cells) {
            return SkinFormat::clipRules(inspection);
        }
        ClipRules rules = (inspection.skin.isSprite() ? flatlandFormat() : formatFor(inspection.contract, {}))
                              .clipRules(inspection);
        rules.hasOneRate = false;
        return rules;
    }

    FileSet create(Start start, const SkinIdentity& identity, const QString& output) const override {
        Project project = start == Start::Blank ? blankProject(contract(), identity) : sampleProject();
        project.identity = identity;
        return {{QFileInfo(output).fileName(),
                 encodeProject(project, QFileInfo(output).dir()).value_or(QByteArray())}};
    }
};

} // namespace

const SkinFormat& projectFormat() {
    static const ProjectFormat format;
    return format;
}

ReadResult<Project> readProjectFile(const QString& path) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::zipBytes);
    return bytes ? decodeProject(*bytes, QFileInfo(path).dir()) : bytes.error();
}

QString untitledPath() {
    return ":/untitled/untitled.skinsmith";
}

bool isUntitled(const Skin& skin) {
    return skin.entryPath == untitledPath();
}

Project sampleProject() {
    return *readProjectFile(":/samples/thunder-smith.skinsmith");
}

} // namespace skinsmith
