#include "core/rules/catalog_inspection.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/contracts/contract_reader.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/flatland/catalog_reader.h"
#include "core/formats/flatland/sprite_reader.h"
#include "core/formats/review_file.h"

#include <QFileInfo>

namespace skinsmith {

namespace {

/// The game never loads a sheet that is not listed, so only that is held against the catalog.
Findings findingsForCatalog(const Catalog& catalog, const CatalogEntry& entry, Findings findings) {
    findings.removeIf([&](const Finding& finding) {
        return !catalog.loads(entry) && finding.rule != rule::catalogUnlisted;
    });
    return findings;
}

Contract contractOf(const Catalog& catalog, const std::optional<Contract>& chosen) {
    return chosen.value_or(catalog.contract ? *catalog.contract : builtInContract(BuiltInContract::Flatland));
}

void addSheetTo(Inspection& whole, const Inspection& sheet) {
    Skin& skin = whole.skin;
    for (Finding finding : sheet.findings) {
        finding.clip = finding.clip ? std::optional(*finding.clip + skin.clipCount()) : std::nullopt;
        finding.counterpart.reset();
        whole.findings.append(finding);
    }
    for (Clip clip : sheet.skin.clips) {
        clip.aliases = {sheet.skin.identity.id, clip.id};
        clip.id = clip.aliases.join('/');
        for (Step& step : clip.steps) {
            step.frame += static_cast<int>(skin.frames.size());
        }
        skin.clips.append(clip);
    }
    for (ClipVerdict verdict : sheet.skin.review.verdicts) {
        verdict.clip.prepend(sheet.skin.identity.id + '/');
        skin.review.verdicts.append(verdict);
    }
    for (ReviewNote note : sheet.skin.review.notes) {
        note.clip.prepend(sheet.skin.identity.id + '/');
        skin.review.notes.append(note);
    }
    skin.frames += sheet.skin.frames;
    skin.frameSize = skin.frameSize.expandedTo(sheet.skin.frameSize);
}

} // namespace

SharedCatalog catalogAt(const SkinLocation& location, const SpriteHints& hints) {
    return std::make_shared<const Catalog>(readCatalog(QFileInfo(location.entry).path(), hints.contentPath));
}

Inspection inspectSheet(const SharedCatalog& catalog, const CatalogEntry& entry,
                        const std::optional<Contract>& chosen) {
    const Skin skin = readSprite(catalog, entry);
    return entry.sheet.complete ? inspectAsRead(skin, chosen)
                                : inspect(skin, chosen.value_or(usualContractOf(skin)));
}

Inspection inspectHero(const SharedCatalog& catalog, const std::optional<Contract>& chosen) {
    Skin skin = readBareImage(catalog->heroPath);
    setSpriteData(skin, sheetOfLoneCell(catalog->heroPath, nullptr), catalog);
    return inspectAsRead(skin, chosen);
}

Inspection inspectManifest(const SharedCatalog& catalog, const std::optional<Contract>& chosen) {
    const QString name = catalog->name();
    const StoredReview stored = readReview(catalog->manifestPath());
    Skin skin{.format = &flatlandFormat(),
              .identity = {name, name},
              .entryPath = catalog->manifestPath(),
              .medium = Medium::Map,
              .review = stored.review,
              .faults = catalog->faults + stored.faults};
    setSpriteData(skin, std::nullopt, catalog);
    return inspect(skin, contractOf(*catalog, chosen));
}

Inspection inspectPart(const SharedCatalog& catalog, const QString& path,
                       const std::optional<Contract>& chosen) {
    if (!path.isEmpty() && path == catalog->heroPath) {
        return inspectHero(catalog, chosen);
    }
    const QString file = path.mid(catalog->root.size() + 1);
    const CatalogEntry* entry = catalog->entryInFile(file);
    if (entry == nullptr) {
        entry = catalog->entryWithCell(file);
    }
    if (entry == nullptr && file != Catalog::manifestName) {
        entry = catalog->featuredEntry();
    }
    return entry != nullptr ? inspectSheet(catalog, *entry, chosen) : inspectManifest(catalog, chosen);
}

Inspection validateCatalog(const SharedCatalog& catalog, const std::optional<Contract>& chosen,
                           const std::function<void(qsizetype)>& progress) {
    Inspection whole = inspectManifest(catalog, chosen);
    qsizetype done = 0;
    const auto judge = [&](const CatalogEntry& entry) {
        Findings findings =
            findingsForCatalog(*catalog, entry, inspectSheet(catalog, entry, chosen).findings);
        for (Finding& finding : findings) {
            finding.pixels.reset();
        }
        return findings;
    };
    mapInOrder(catalog->entries, judge, [&](const Findings& findings) {
        whole.findings += findings;
        if (progress) {
            progress(++done);
        }
        return true;
    });
    std::ranges::stable_sort(whole.findings, {}, &Finding::rule);
    return whole;
}

Inspection inspectAllSheets(const SharedCatalog& catalog, const std::optional<Contract>& chosen) {
    Inspection whole = inspectManifest(catalog, chosen);
    qint64 pixels = 0;
    // One by one, since finished sheets that waited their turn would count against no limit.
    for (const CatalogEntry& entry : catalog->entries) {
        const Inspection sheet = inspectSheet(catalog, entry, chosen);
        pixels += sheet.skin.frames.size() * sheet.skin.frameSize.width() * sheet.skin.frameSize.height();
        if (pixels > limits::imagePixels / 8) {
            Skin bare = inspectManifest(catalog, chosen).skin;
            bare.faults = {
                {.rule = rule::fileLimit,
                 .detail = Tr::tr("The catalog has too many cells for one picture. Name one sheet’s YAML."),
                 .file = Catalog::manifestName}};
            return inspect(bare, whole.contract);
        }
        addSheetTo(whole, sheet);
    }
    return whole;
}

BakedProject openAgain(const Skin& skin, const Contract& contract, const SpriteHints& hints) {
    const bool isPart = formatOf(skin).has(Capability::Catalog);
    if (isPart && catalogOf(skin)->hasManifest) {
        const SharedCatalog catalog = catalogAt(locationOfEntry(skin.catalogPath), hints);
        if (Inspection part = inspectPart(catalog, skin.entryPath, contract);
            part.skin.entryPath == skin.entryPath) {
            return bakedProjectOf(part);
        }
    }
    const SkinLocation location = locationOfEntry(skin.entryPath);
    return location.isCatalog() ? bakedProjectOf(inspectManifest(catalogAt(location, hints), contract))
                                : openProject(location, contract, hints);
}

Inspection inspectOneOfMany(const SkinLocation& location, const std::optional<Contract>& chosen) {
    const Inspection whole = inspectWhole(location, chosen);
    return !chosen || isContractFor(*chosen, whole.skin) ? whole : inspectWhole(location, std::nullopt);
}

Inspection inspectWhole(const SkinLocation& location, const std::optional<Contract>& chosen) {
    Inspection whole = inspect(location, chosen);
    if (location.isCatalog() && !whole.skin.hasFrames()) {
        return validateCatalog(catalogOf(whole.skin), chosen);
    }
    return whole;
}

} // namespace skinsmith
