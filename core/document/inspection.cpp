#include "core/document/inspection.h"

#include "core/contracts/contract_reader.h"
#include "core/formats/package_reader.h"
#include "core/formats/pet_reader.h"
#include "core/formats/sheet_cutter.h"
#include "core/formats/sheet_reader.h"
#include "core/formats/sidecar.h"
#include "core/formats/strip_cutter.h"
#include "core/rules/validator.h"

#include <QDir>

namespace skinsmith {
namespace {

Skin readSkin(const SkinLocation& location) {
    switch (location.kind) {
    case SkinLocation::Kind::Pet: return readPet(location.entry);
    case SkinLocation::Kind::Package: return readPackage(location.entry);
    case SkinLocation::Kind::Image: break;
    }
    return readBareImage(location.entry);
}

const Contract& impliedContract(const Skin& skin) {
    if (skin.format == SkinFormat::Avatar) {
        return builtInContract(BuiltInContract::Clanker);
    }
    if (skin.manifest) {
        return builtInContract(BuiltInContract::CodexPet);
    }
    const Contract& smolForge = builtInContract(BuiltInContract::SmolForge);
    const bool isVersion2 = skin.sheet && skin.sheet->pixels.size() == smolForge.atlas.extendedSize();
    return isVersion2 ? builtInContract(BuiltInContract::CodexPet) : smolForge;
}

} // namespace

Findings Inspection::runtimeRefusals() const {
    Findings refusals = findings;
    refusals.removeIf([this](const Finding& finding) {
        return finding.severity != Severity::Error || !contract.runtimeRefuses.contains(finding.rule);
    });
    return refusals;
}

Error Inspection::whyUnopened() const {
    const QDir folder = QFileInfo(skin.entryPath).dir();
    QStringList causes;
    for (const Finding& finding : findings) {
        if (isMandatory(finding.rule) || finding.rule == Rule::ManifestField) {
            causes.append(errorIn(folder.filePath(finding.file), finding.detail, finding.line).message);
        }
    }
    constexpr int mostCauses = 3;
    return {causes.mid(0, mostCauses).join(' ')};
}

Inspection inspect(const SkinLocation& location, const std::optional<Contract>& chosen) {
    Skin skin = readSkin(location);
    const Result<Sidecar, Fault> sidecar = readSidecar(skin.entryPath);
    if (sidecar) {
        skin.mouth = sidecar->mouth;
    }
    if (chosen) {
        return inspect(skin, *chosen);
    }
    if (!sidecar) {
        skin.faults.append(sidecar.error());
        return inspect(skin, impliedContract(skin));
    }
    return inspect(skin, sidecar->contract ? *sidecar->contract : impliedContract(skin));
}

Inspection inspect(const Skin& skin, const Contract& contract) {
    Inspection inspection{skin.package ? cutStrips(skin, contract.atlas) : cutSheet(skin, contract.atlas),
                          contract};
    inspection.findings = validate(inspection.skin, contract);
    return inspection;
}

Result<Inspection> openSkin(const QString& path, const std::optional<Contract>& chosen) {
    const Result<SkinLocation> location = findOneSkin(path);
    if (!location) {
        return location.error();
    }
    Inspection inspection = inspect(*location, chosen);
    if (!inspection.skin.hasFrames()) {
        return inspection.whyUnopened();
    }
    return inspection;
}

} // namespace skinsmith
