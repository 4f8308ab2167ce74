#include "core/rules/inspect.h"

#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/files/files.h"
#include "core/formats/review_file.h"
#include "core/formats/sidecar.h"
#include "core/formats/skin_format.h"
#include "core/rules/catalog_inspection.h"
#include "core/rules/validator.h"

#include <QDir>
#include <QFileInfo>

namespace skinsmith {
namespace {

const Contract& contractFor(const Skin& skin, const Result<Sidecar, Fault>& sidecar) {
    return sidecar && sidecar->contract ? *sidecar->contract : formatOf(skin).contractFor(skin);
}

/// A skin that does not fit in memory is one more finding, so that a gallery's other skins are still checked.
Inspection inspectionOfTooLarge(const SkinLocation& location, const std::optional<Contract>& chosen) {
    const QFileInfo entry(location.entry);
    const Skin unread{.identity = {entry.completeBaseName(), entry.completeBaseName()},
                      .entryPath = entry.absoluteFilePath(),
                      .faults = {{.rule = rule::fileLimit,
                                  .detail = Tr::tr("There is not enough memory to open it."),
                                  .file = entry.fileName()}}};
    const Contract contract = chosen.value_or(formatOfFile(location.entry).contract());
    return {unread, contract, validate(unread, contract)};
}

} // namespace

Inspection inspect(const SkinLocation& location, const std::optional<Contract>& chosen,
                   const SpriteHints& hints) {
    const ZipHold zip = holdZipOf(location.entry);
    try {
        if (location.isCatalog()) {
            return inspectAllSheets(catalogAt(location, hints), chosen);
        }
        return inspectAsRead(formatOfFile(location.entry).read(location.entry, {}, hints), chosen);
    } catch (const std::bad_alloc&) {
        return inspectionOfTooLarge(location, chosen);
    }
}

Inspection inspectAsRead(Skin skin, const std::optional<Contract>& chosen) {
    skin.zip = holdZipOf(skin.entryPath);
    const Result<Sidecar, Fault> sidecar = readSidecar(skin.entryPath);
    if (sidecar && !formatOf(skin).has(Capability::Layers)) {
        skin.mouth = sidecar->mouth;
        skin.badgeMark = sidecar->badge;
        skin.isWithoutEmblem = sidecar->isWithoutEmblem;
    }
    const StoredReview stored = readReview(skin.entryPath);
    skin.review = stored.review;
    skin.faults += !sidecar && !chosen ? Faults{sidecar.error()} : stored.faults;
    return inspect(skin, chosen ? *chosen : contractFor(skin, sidecar));
}

bool isContractFor(const Contract& contract, const Skin& skin) {
    if (skin.isHalfBlock()) {
        return contract.atlas.takesHalfBlock;
    }
    return contract.sprites ? skin.medium == Medium::Map || formatOf(skin).has(Capability::OneImage)
                            : !skin.isInCatalog();
}

Contract usualContractOf(const Skin& skin) {
    // A catalog may list a sheet that lies outside it, and so would that sheet's sidecar.
    const bool isOutside = formatOf(skin).has(Capability::Catalog) &&
                           whyPathEscapes(skin.folder(), skin.entryPath.mid(skin.folder().size() + 1));
    return contractFor(skin, isOutside ? Sidecar() : readSidecar(skin.entryPath));
}

Inspection inspect(const Skin& skin, const Contract& contract) {
    Inspection inspection{formatOf(skin).cut(skin, contract), contract};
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
