#include "core/formats/pet/pet_format.h"

#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/formats/atlas/atlas_format.h"
#include "core/formats/atlas/sheet_cutter.h"
#include "core/formats/pet/manifest_rules.h"
#include "core/formats/pet/pet_draft.h"
#include "core/formats/pet/pet_packer.h"
#include "core/formats/pet/pet_reader.h"
#include "core/formats/pet/runtime_demands.h"
#include "core/image/pixels.h"
#include "core/playback/state_wheel.h"

#include <QFileInfo>

namespace skinsmith {

namespace {

bool hasOwnGrid(const Skin& skin) {
    return skin.sheet && skin.sheet->fit == SheetFit::Declared;
}

} // namespace

bool PetFormat::claims(const QString& path) const {
    const QFileInfo file(path);
    return file.suffix().compare("json", Qt::CaseInsensitive) == 0 &&
           !file.fileName().startsWith("skin.", Qt::CaseInsensitive);
}

Skin PetFormat::read(const QString& entryPath, const SkinFiles& held, const SpriteHints& /*hints*/) const {
    return readPet(entryPath, held);
}

Skin PetFormat::cut(Skin skin, const Contract& contract) const {
    return cutSheet(std::move(skin), contract.atlas);
}

FormatLabel PetFormat::labelOf(const Skin& skin) const {
    return {id(),
            skin.sheet && skin.sheet->fit == SheetFit::Extended ? Tr::tr("Pet, version 2") : Tr::tr("Pet")};
}

SkinFiles PetFormat::files(const Skin& skin) const {
    SkinFiles files = atlasFormat().files(skin);
    files.texts.insert(petManifestOf(skin)->file, petManifestOf(skin)->source);
    return files;
}

bool PetFormat::isMisread(const Inspection& inspection) const {
    return SkinFormat::isMisread(inspection) ||
           std::ranges::count(inspection.findings, rule::avatarAnimation, &Finding::rule) > 0;
}

ClipRules PetFormat::clipRules(const Inspection& inspection) const {
    if (!hasOwnGrid(inspection.skin) && !inspection.skin.isHalfBlock()) {
        return SkinFormat::clipRules(inspection);
    }
    ClipRules rules{.shortestStepMs = 1000 / DeclaredAnimation::highestFps,
                    .requiredClip = "idle",
                    .usualNames = listNames(agentStateNames).split(", "),
                    .hasOneRate = true};
    for (const auto& [tier, tierName] : tierNames) {
        for (const auto& [state, stateName] : agentStateNames) {
            rules.usualNames << candidatesFor(state, tier).constFirst();
        }
    }
    return rules;
}

Result<SkinFiles> PetFormat::store(const Inspection& origin, const Skin& art) const {
    if (hasOwnGrid(origin.skin)) {
        return packGrid(origin, art);
    }
    return withPetIdentity(withCellsFilled(origin.skin, art), origin.skin, art.identity);
}

FileSet PetFormat::create(Start start, const SkinIdentity& identity, const QString& output) const {
    return convert(templateAtlas(start), identity, output).files;
}

Skin PetFormat::blank(const QString& output, const SkinIdentity& identity, const Contract& contract) const {
    const QString sheet = "spritesheet.webp";
    const DataNode manifest = dataMap({{"id", dataOf(plainPetIdOf(identity.id))},
                                       {"displayName", dataOf(identity.name)},
                                       {"description", dataOf(usualDescriptionOf(identity.name))},
                                       {"spritesheetPath", dataOf(sheet)}});
    SkinFiles held{.texts = {{manifests().first(), toJson(manifest)}}};
    held.setImage(sheet, blankImage(contract.atlas.size()));
    return readPet(entryIn(output), held);
}

Draft PetFormat::convert(const Inspection& source, const SkinIdentity& identity,
                         const QString& /*output*/) const {
    return draftPet(source, identity, *this);
}

const SkinFormat& petFormat() {
    static const PetFormat format({"pet",
                                   QT_TRANSLATE_NOOP("Format", "Codex pet"),
                                   Capability::Identity | Capability::NamedSheet | Capability::Conversion,
                                   BuiltInContract::CodexPet,
                                   {"pet.json"}});
    return format;
}

} // namespace skinsmith
