#include "core/rules/inspect.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/atlas/sheet_cutter.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/flatland/catalog_finder.h"
#include "core/formats/flatland/catalog_reader.h"
#include "core/formats/flatland/sprite_reader.h"
#include "core/formats/package/package_reader.h"
#include "core/formats/package/strip_cutter.h"
#include "core/formats/pet/pet_reader.h"
#include "core/formats/review_file.h"
#include "core/formats/sidecar.h"
#include "core/rules/catalog_inspection.h"
#include "core/rules/validator.h"

#include <QDir>

namespace skinsmith {
namespace {

Skin readImage(const QString& path, const SpriteHints& hints) {
    constexpr QSize heroSize(128, 64);
    Skin skin = readBareImage(path);
    std::optional<QString> root = catalogAround(path);
    const bool isHero =
        !hints.kind && isHeroName(path) && skin.sheet && skin.sheet->pixels.size() == heroSize;
    root = root || !isHeroName(path) ? root : catalogBesideHero(path);
    if (root) {
        skin.catalog = std::make_shared<const Catalog>(readCatalog(*root, hints.contentPath));
    }
    if (root || isHero || hints.kind) {
        skin.sprite = sheetOfLoneCell(path, skin.catalog.get());
        skin.sprite->isKnownAsOne = true;
        skin.sprite->kind = hints.kind ? hints.kind : skin.sprite->kind;
    }
    return skin;
}

Skin readSkin(const SkinLocation& location, const SpriteHints& hints) {
    switch (location.kind) {
    case SkinLocation::Kind::Pet: return readPet(location.entry);
    case SkinLocation::Kind::Package: return readPackage(location.entry);
    case SkinLocation::Kind::SpriteSheet: return readSpriteFile(location.entry, hints.contentPath);
    case SkinLocation::Kind::Catalog:
    case SkinLocation::Kind::Image: break;
    }
    return readImage(location.entry, hints);
}

Skin cutFor(const Skin& skin, const Contract& contract) {
    if (skin.package) {
        return cutStrips(skin, contract.atlas);
    }
    const bool isBareImage = !skin.manifest && (skin.sheet || (skin.sprite && !skin.isSpriteSheet()));
    return isBareImage && contract.sprites ? cutAsSprite(skin, contract.atlas)
                                           : cutSheet(skin, contract.atlas);
}

const Contract& impliedContract(const Skin& skin) {
    if (skin.catalog || (skin.sprite && skin.sprite->isKnownAsOne)) {
        return builtInContract(BuiltInContract::Flatland);
    }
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

const Contract& contractFor(const Skin& skin, const Result<Sidecar, Fault>& sidecar) {
    if (sidecar && sidecar->contract) {
        return *sidecar->contract;
    }
    return skin.catalog && skin.catalog->contract ? *skin.catalog->contract : impliedContract(skin);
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
    const QDir folder(skin.folder());
    QStringList causes;
    for (const Finding& finding : findings) {
        if (isMandatory(finding.rule) || finding.rule == Rule::ManifestField ||
            finding.rule == Rule::CatalogEntry) {
            causes.append(errorIn(folder.filePath(finding.file), finding.detail, finding.line).message);
        }
    }
    constexpr int mostCauses = 3;
    return causes.isEmpty() ? errorIn(skin.entryPath, Tr::tr("It has no frames."))
                            : Error{causes.mid(0, mostCauses).join(' ')};
}

std::optional<QPointF> Inspection::anchorOf(FrameRef frame) const {
    if (skin.isSprite() && isCutOut(skin.sprite->kind.value_or(SpriteKind::Other))) {
        const QSize size = skin.frameAt(frame).size();
        return QPointF(size.width() / 2.0, size.height());
    }
    return fitsGeometry(frame) ? std::optional<QPointF>(contract.geometry.anchor) : std::nullopt;
}

Inspection inspect(const SkinLocation& location, const std::optional<Contract>& chosen,
                   const SpriteHints& hints) {
    if (location.kind == SkinLocation::Kind::Catalog) {
        return inspectAllSheets(catalogAt(location, hints), chosen);
    }
    const ZipHold zip = holdZipOf(location.entry);
    return inspectAsRead(readSkin(location, hints), chosen);
}

Inspection inspectAsRead(Skin skin, const std::optional<Contract>& chosen) {
    skin.zip = holdZipOf(skin.entryPath);
    const Result<Sidecar, Fault> sidecar = readSidecar(skin.entryPath);
    if (sidecar) {
        skin.mouth = sidecar->mouth;
        skin.badgeMark = sidecar->badge;
        skin.isWithoutEmblem = sidecar->isWithoutEmblem;
    }
    const Result<Review, Fault> review = readReview(skin.entryPath);
    if (review) {
        skin.review = *review;
    }
    if (!sidecar && !chosen) {
        skin.faults.append(sidecar.error());
    } else if (!review) {
        skin.faults.append(review.error());
    }
    return inspect(skin, chosen ? *chosen : contractFor(skin, sidecar));
}

bool isContractFor(const Contract& contract, const Skin& skin) {
    if (skin.isHalfBlock()) {
        return contract.atlas.takesHalfBlock;
    }
    return contract.sprites ? !skin.manifest && !skin.package : skin.catalog == nullptr;
}

Contract usualContractOf(const Skin& skin) {
    // A sheet that was not opened may lie outside its catalog, and so would its sidecar.
    return contractFor(skin, skin.isSpriteSheet() && !skin.sprite->complete ? Sidecar()
                                                                            : readSidecar(skin.entryPath));
}

Inspection inspect(const Skin& skin, const Contract& contract) {
    Inspection inspection{cutFor(skin, contract), contract};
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
