#include "core/formats/flatland/flatland_format.h"

#include "core/base/text.h"
#include "core/formats/flatland/catalog_finder.h"
#include "core/formats/flatland/catalog_reader.h"
#include "core/formats/flatland/catalog_writer.h"
#include "core/formats/flatland/sheet_yaml.h"
#include "core/formats/flatland/sprite_packer.h"
#include "core/formats/flatland/sprite_reader.h"
#include "core/formats/flatland/state_resolver.h"

namespace skinsmith {

namespace {

struct SpriteData {
    std::optional<Sprite> sprite;
    SharedCatalog catalog;
};

const SpriteData& spriteDataOf(const Skin& skin) {
    static const SpriteData none;
    const std::optional<SpriteData>& data = formatDataOf<SpriteData>(skin);
    return data ? *data : none;
}

QString spriteFormatText(const Skin& skin) {
    if (!spriteOf(skin)) {
        return Tr::tr("Flatland3 catalog");
    }
    const QString kind =
        spriteOf(skin)->kind ? nameOf(*spriteOf(skin)->kind, spriteKindNames) : Tr::tr("of no known kind");
    switch (spriteOf(skin)->form) {
    case Sprite::Form::Hero: return Tr::tr("Flatland3 player atlas");
    case Sprite::Form::LoneCell: return formatText(Tr::tr("Flatland3 cell, %1"), kind);
    case Sprite::Form::Sheet:
    case Sprite::Form::Baked: break;
    }
    return formatText(Tr::tr("Flatland3 sheet, %1"), kind);
}

QString usersText(const Skin& skin) {
    QStringList names;
    if (spriteOf(skin)) {
        std::ranges::transform(spriteOf(skin)->uses, std::back_inserter(names), &SpriteUse::name);
    }
    return names.join(", ");
}

std::optional<QString> whyBadModeName(const QString& name) {
    if (isSoundSheetId(name)) {
        return std::nullopt;
    }
    return Tr::tr("A mode’s name has only a-z, 0-9, “_”, “.” and “-”.");
}

class FlatlandFormat final : public SkinFormat {
public:
    FlatlandFormat()
        : SkinFormat({"flatland", QT_TRANSLATE_NOOP("Format", "Flatland3 sprites"), Capability::Catalog,
                      BuiltInContract::Flatland}) {}

    bool claims(const QString& path) const override { return isYamlName(path); }

    Skin read(const QString& entryPath, const SkinFiles& held, const SpriteHints& hints) const override {
        return rereadSkin(readSpriteFile(entryPath, hints.contentPath), held);
    }

    Skin reread(const Skin& skin, const SkinFiles& files) const override {
        CatalogEntry entry = *catalogOf(skin)->entryInFile(spriteOf(skin)->file);
        entry.faults.removeIf([&](const Fault& fault) {
            return fault.file == entry.sheet.file && fault.rule != rule::catalogUnlisted;
        });
        entry.sheet = readSheetYaml(catalogOf(skin)->root, entry.sheet.file, entry.faults, files);
        return readSprite(catalogOf(skin), entry, files);
    }

    const Contract& contractFor(const Skin& skin) const override {
        return catalogOf(skin) && catalogOf(skin)->contract ? *catalogOf(skin)->contract : contract();
    }

    FormatLabel labelOf(const Skin& skin) const override {
        return {id(), spriteFormatText(skin), usersText(skin)};
    }

    SkinFiles files(const Skin& skin) const override {
        if (!isSpriteSheet(skin)) {
            return {};
        }
        const Sprite& sprite = *spriteOf(skin);
        SkinFiles files{.texts = {{sprite.file, sprite.source}}};
        for (int frame = 0; frame < skin.frames.size(); ++frame) {
            if (skin.wasRead(frame)) {
                files.images.insert(skin.places[frame].file,
                                    {*sprite.cellFiles[frame].header, skin.frames[frame].pixels()});
            }
        }
        return files;
    }

    QStringList neighbours(const Skin& skin) const override {
        QStringList cells;
        if (catalogOf(skin)) {
            for (const CatalogEntry& entry : catalogOf(skin)->entries) {
                for (const QString& cell : entry.sheet.cellPaths()) {
                    cells.append(catalogOf(skin)->root + '/' + cell);
                }
            }
        }
        return cells;
    }

    bool isMisread(const Inspection& inspection) const override {
        return !spriteOf(inspection.skin)->isWhollyRead;
    }

    ClipRules clipRules(const Inspection& inspection) const override {
        const Sprite sprite = spriteOf(inspection.skin).value_or(Sprite());
        ClipRules rules{.usualNames = usualModesOf(sprite.kind.value_or(SpriteKind::Other), sprite.id),
                        .whyBadName = whyBadModeName,
                        .hasOneRate = true};
        if (sprite.kind == SpriteKind::Npc) {
            rules.usualNames += statesOf(sprite, sprite.uses.isEmpty() ? nullptr : &sprite.uses.first());
        }
        return rules;
    }

    Result<SkinFiles> store(const Inspection& origin, const Skin& art) const override {
        return packSprite(origin.skin, art);
    }

    Result<CopyLayout> layOutCopy(const Skin& skin, const QString& folder) const override {
        const Result<QByteArray> manifest = manifestListing(folder, *spriteOf(skin));
        return manifest ? Result<CopyLayout>({.updates = {{Catalog::manifestName, *manifest}}})
                        : manifest.error();
    }

    /// A blank sheet needs an id and a kind, and is addSheet()'s to make.
    FileSet create(Start /*start*/, const SkinIdentity& /*identity*/,
                   const QString& /*output*/) const override {
        return sampleFiles("meadow");
    }
};

} // namespace

const SkinFormat& flatlandFormat() {
    static const FlatlandFormat format;
    return format;
}

const std::optional<Sprite>& spriteOf(const Skin& skin) {
    return spriteDataOf(skin).sprite;
}

const SharedCatalog& catalogOf(const Skin& skin) {
    return spriteDataOf(skin).catalog;
}

void setSpriteData(Skin& skin, const std::optional<Sprite>& sprite, const SharedCatalog& catalog) {
    skin.root = sprite ? sprite->root : QString();
    skin.extraKeys = sprite ? sprite->extraKeys : QStringList();
    skin.catalogPath = catalog ? catalog->manifestPath() : QString();
    skin.formatData = std::optional(SpriteData{sprite, catalog});
}

Skin withCatalogAround(Skin image, const SpriteHints& hints) {
    constexpr QSize heroSize(128, 64);
    const QString path = image.entryPath;
    std::optional<QString> root = catalogAround(path);
    const bool isHero =
        !hints.kind && isHeroName(path) && image.sheet && image.sheet->pixels.size() == heroSize;
    if (!root && isHeroName(path)) {
        root = catalogBesideHero(path);
    }
    const SharedCatalog catalog =
        root ? std::make_shared<const Catalog>(readCatalog(*root, hints.contentPath)) : nullptr;
    if (root || isHero || hints.kind) {
        Sprite sprite = sheetOfLoneCell(path, catalog.get());
        sprite.isKnownAsOne = true;
        if (hints.kind) {
            sprite.kind = hints.kind;
        }
        setSpriteData(image, sprite, catalog);
    }
    return image;
}

} // namespace skinsmith
