#include "core/rules/inspect.h"

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/formats/project/project_format.h"
#include "core/formats/review_file.h"
#include "core/formats/sidecar.h"
#include "core/rules/catalog_inspection.h"
#include "core/rules/validator.h"

#include <QFileInfo>

namespace skinsmith {
namespace {

const Contract& contractFor(const Skin& skin, const Result<Sidecar, Fault>& sidecar) {
    return sidecar && sidecar->contract ? *sidecar->contract : formatOf(skin).contractFor(skin);
}

/// Gives the skin its marks and its review.
Result<Sidecar, Fault> addSidecar(Skin& skin, const std::optional<Contract>& chosen) {
    skin.zip = holdZipOf(skin.entryPath);
    Result<Sidecar, Fault> sidecar = readSidecar(skin.entryPath);
    if (sidecar) {
        skin.mouth = sidecar->mouth;
        skin.badgeMark = sidecar->badge;
        skin.isWithoutEmblem = sidecar->isWithoutEmblem;
    }
    const StoredReview stored = readReview(skin.entryPath);
    skin.review = stored.review;
    skin.faults += !sidecar && !chosen ? Faults{sidecar.error()} : stored.faults;
    return sidecar;
}

BakedProject openProjectFile(const QString& path, const std::optional<Contract>& chosen) {
    Skin stored = projectFormat().read(path, {}, {});
    const Result<Sidecar, Fault> sidecar = addSidecar(stored, chosen);
    const std::optional<Contract> contract = chosen || !sidecar ? chosen : sidecar->contract;
    const ReadResult<Project> project = readProjectFile(path);
    if (project) {
        return bake(*project, stored, contract);
    }
    stored.faults.prepend(faultOf(project.error(), QFileInfo(path).fileName()));
    return {inspect(stored, contract.value_or(projectFormat().contract())), {}, stored};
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
        const SkinFormat& format = formatOfFile(location.entry);
        if (format.has(Capability::Layers)) {
            return openProjectFile(location.entry, chosen);
        }
        return inspectAsRead(format.read(location.entry, {}, hints), chosen);
    } catch (const std::bad_alloc&) {
        return inspectionOfTooLarge(location, chosen);
    }
}

Inspection inspectAsRead(Skin skin, const std::optional<Contract>& chosen) {
    const Result<Sidecar, Fault> sidecar = addSidecar(skin, chosen);
    return inspect(skin, chosen ? *chosen : contractFor(skin, sidecar));
}

BakedProject openProject(const SkinLocation& location, const std::optional<Contract>& chosen,
                         const SpriteHints& hints) {
    if (!formatOfFile(location.entry).has(Capability::Layers)) {
        return bakedProjectOf(inspect(location, chosen, hints));
    }
    const ZipHold zip = holdZipOf(location.entry);
    try {
        return openProjectFile(location.entry, chosen);
    } catch (const std::bad_alloc&) {
        return {inspectionOfTooLarge(location, chosen)};
    }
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
