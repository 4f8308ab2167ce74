#include "core/formats/pet/runtime_demands.h"

#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/formats/draft.h"
#include "core/formats/manifest_edits.h"
#include "core/formats/pet/pet_format.h"
#include "core/model/look.h"
#include "core/model/rule_checks.h"

#include <QDir>
#include <QRegularExpression>

namespace skinsmith {
namespace {

constexpr int longestPlainId = 64;

/// A skin that is no pet yet is judged by what its pet would be given.
DataNode manifestToJudge(const Skin& skin) {
    if (petManifestOf(skin)) {
        return manifestDataOf(skin);
    }
    return dataMap(
        {{"displayName", dataOf(skin.identity.name)}, {"description", dataOf(skin.identity.description)}});
}

Faults checkDemands(const Skin& skin, const Contract& contract) {
    const std::optional<PetManifest>& pet = petManifestOf(skin);
    if (pet && !pet->complete) {
        return {};
    }
    const ManifestDemands& demands = contract.manifest;
    const DataNode manifest = manifestToJudge(skin);
    const auto nodeAt = [&](const QString& key) {
        return manifest.member(key) != nullptr ? *manifest.member(key) : DataNode();
    };
    Faults faults;
    const auto report = [&](const QString& key, const QString& detail) {
        faults.append({.detail = detail, .file = pet ? pet->file : QString(), .line = nodeAt(key).line});
    };
    for (const auto& [key, longest] : demands.longest.asKeyValueRange()) {
        if (nodeAt(key).text.size() > longest) {
            report(key, formatText(Tr::tr("“%1” has %2 characters. Shorten it to %3."), key,
                                   nodeAt(key).text.size(), longest));
        }
    }
    if (!pet) {
        return faults;
    }
    for (const QString& key : demands.requiredKeys) {
        if (nodeAt(key).text.trimmed().isEmpty()) {
            report(key, formatText(Tr::tr("“%1” is missing. Add it, or export the pet again."), key));
        }
    }
    if (const QString sheet = nodeAt("spritesheetPath").text;
        !demands.sheet.isEmpty() && !sheet.isEmpty() && sheet != demands.sheet) {
        report("spritesheetPath",
               formatText(
                   Tr::tr("The sheet is “%1”, and must be “%2”. Export the pet again under this contract."),
                   sheet, demands.sheet));
    }
    if (const QString id = nodeAt("id").text; demands.idIsFolderName && !id.isEmpty()) {
        const QString folder = QDir(skin.folder()).dirName();
        if (!isPlainPetId(id)) {
            report("id",
                   formatText(
                       Tr::tr("The id “%1” must be plain, such as “%2”. Change it, and the folder’s name."),
                       id, plainPetIdOf(id)));
        } else if (id != folder) {
            report(
                "id",
                formatText(
                    Tr::tr("The id is “%1”, and the folder is “%2”. Rename the folder, or install the pet."),
                    id, folder));
        }
    }
    if (demands.refusesVersion1Key && manifest.member("spriteVersionNumber") != nullptr &&
        pet->spriteVersion == 1) {
        report(
            "spriteVersionNumber",
            Tr::tr(
                "A version 1 pet must have no “spriteVersionNumber”. Remove it, or export the pet again."));
    }
    return faults;
}

Faults checkNeutralCell(const Skin& skin, const Contract& /*contract*/) {
    if (!skin.sheet || !lookClipOf(skin) || neutralPoseOf(skin) != FrameRef()) {
        return {};
    }
    return {{.detail = Tr::tr(
                 "The neutral cell, after the last frame of idle, is empty. Some runtimes show it at rest. "
                 "Copy a frame of idle into it, or export the pet under hatch-pet or openpets."),
             .file = skin.sheet->file}};
}

} // namespace

bool isPlainPetId(const QString& id) {
    return id == plainPetIdOf(id);
}

QString plainPetIdOf(const QString& text) {
    static const QRegularExpression others("[^a-z0-9_-]+");
    static const QRegularExpression start("^[_-]+");
    const QString id = text.toLower().replace(others, "-").remove(start).left(longestPlainId);
    // OpenPets keeps that one for its own pet.
    return id.isEmpty() || id == "builtin" ? "pet" : id;
}

QString usualDescriptionOf(const QString& name) {
    return formatText("%1, an animated pet.", name);
}

const Rule rule::manifestRuntime = registerRule(
    {.order = 85,
     .id = "manifest.runtime",
     .title = QT_TRANSLATE_NOOP("Rule", "The runtime asks more of the manifest"),
     .summary = QT_TRANSLATE_NOOP("Rule", "A key is missing, too long or not as this runtime wants it.")},
    {.skin = checkDemands});

const Rule rule::atlasNeutral =
    registerRule({.order = 105,
                  .id = "atlas.neutral",
                  .title = QT_TRANSLATE_NOOP("Rule", "No neutral pose"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A version 2 sheet leaves its neutral cell empty.")},
                 {.skin = checkNeutralCell});

} // namespace skinsmith
