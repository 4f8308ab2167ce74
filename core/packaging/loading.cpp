#include "core/packaging/loading.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/model/look.h"
#include "core/repair/look_rows.h"
#include "core/rules/inspect.h"

#include <QDir>

namespace skinsmith {
namespace {

constexpr const char* copySuffix = "-v1";

QStringList stopsUnder(BuiltInContract which, const Skin& skin) {
    // The other rules cannot stop it, and some are slow.
    Contract contract = builtInContract(which);
    for (const auto& [rule, setting] : contract.rules.asKeyValueRange()) {
        if (!contract.runtimeRefuses.contains(rule)) {
            setting = {};
        }
    }
    contract.definition += "refusals";
    QStringList stops;
    for (const Finding& finding : inspect(skin, contract).runtimeRefusals()) {
        stops.append(finding.message());
    }
    return stops;
}

} // namespace

QList<Loading> loadingsOf(const Skin& skin) {
    using enum BuiltInContract;
    const QStringList ofCodex = stopsUnder(CodexPet, skin);
    QStringList inTerminal = ofCodex;
    if (lookClipOf(skin)) {
        inTerminal.append(Tr::tr("It is a version 2 pet. Export it with a version 1 copy."));
    }
    return {{Tr::tr("Codex desktop app"), ofCodex},
            {Tr::tr("Codex in a terminal"), inTerminal},
            {"Clanker Code", inTerminal},
            {"OpenPets", stopsUnder(OpenPets, skin)},
            {"clawd-on-desk", stopsUnder(ClawdOnDesk, skin)},
            {Tr::tr("hatch-pet’s validator"), stopsUnder(HatchPet, skin)}};
}

QString folderOfVersion1Copy(const QString& output) {
    return QDir::cleanPath(QDir(output).absolutePath()) + copySuffix;
}

Inspection version1CopyOf(const Inspection& source, const QString& id) {
    Inspection copy = source;
    if (source.skin.sheet) {
        copy = static_cast<const Inspection&>(withoutLookRows(bakedProjectOf(source)));
    } else {
        copy.skin.clips.removeIf([](const Clip& clip) {
            return clip.id == QLatin1String(lookClipId) || clip.id == QLatin1String(neutralPoseId);
        });
    }
    copy.skin.identity.id = id + copySuffix;
    return copy;
}

Outcome convertWithVersion1Copy(const Inspection& source, const ConversionRequest& request) {
    Outcome outcome = convertSkin(source, request);
    if (!outcome.didWork()) {
        return outcome;
    }
    ConversionRequest second = request;
    second.output = folderOfVersion1Copy(request.output);
    const QString id = std::exchange(second.identity.id, {}).trimmed();
    const Outcome copy =
        convertSkin(version1CopyOf(source, id.isEmpty() ? source.skin.identity.id : id), second);
    outcome.kind = std::max(outcome.kind, copy.kind);
    outcome.isPartial = !copy.didWork();
    outcome.summary += ' ' + copy.summary;
    return outcome;
}

} // namespace skinsmith
