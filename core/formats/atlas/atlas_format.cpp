#include "core/formats/atlas/atlas_format.h"

#include "core/base/text.h"
#include "core/formats/atlas/atlas_draft.h"
#include "core/formats/atlas/sheet_cutter.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/flatland/sprite_reader.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"

#include <QDir>

namespace skinsmith {

namespace {

class AtlasFormat final : public SkinFormat {
public:
    AtlasFormat()
        : SkinFormat({"atlas", QT_TRANSLATE_NOOP("Format", "Bare atlas"),
                      Capability::OneFile | Capability::OneImage | Capability::Conversion}) {}

    Skin read(const QString& entryPath, const SkinFiles& held, const SpriteHints& hints) const override {
        return withCatalogAround(readBareImage(entryPath, held), hints);
    }

    Skin reread(const Skin& skin, const SkinFiles& held) const override {
        Skin fresh = readBareImage(skin.entryPath, held);
        setSpriteData(fresh, spriteOf(skin), catalogOf(skin));
        return fresh;
    }

    Skin cut(Skin skin, const Contract& contract) const override {
        if (contract.sprites && (skin.sheet || spriteOf(skin))) {
            return cutAsSprite(skin, contract.atlas);
        }
        skin.medium = Medium::Cells;
        skin.kind.reset();
        return cutSheet(skin, contract.atlas);
    }

    const Contract& contractFor(const Skin& skin) const override {
        if (skin.isInCatalog() || (spriteOf(skin) && spriteOf(skin)->isKnownAsOne)) {
            return flatlandFormat().contractFor(skin);
        }
        const bool isVersion2 = skin.sheet && skin.sheet->pixels.size() == contract().atlas.extendedSize();
        return isVersion2 ? builtInContract(BuiltInContract::CodexPet) : contract();
    }

    FormatLabel labelOf(const Skin& skin) const override {
        if (skin.medium == Medium::Map) {
            return flatlandFormat().labelOf(skin);
        }
        if (skin.sheet && skin.sheet->fit == SheetFit::Unrelated) {
            return {"image", Tr::tr("Standalone image")};
        }
        return {id(), skin.sheet && skin.sheet->fit == SheetFit::Extended ? Tr::tr("Atlas, version 2")
                                                                          : Tr::tr("Atlas")};
    }

    SkinFiles files(const Skin& skin) const override {
        return skin.sheet ? SkinFiles{.images = {{QDir::cleanPath(skin.sheet->file), *skin.sheet}}}
                          : SkinFiles();
    }

    QStringList neighbours(const Skin& skin) const override { return flatlandFormat().neighbours(skin); }

    FileSet create(Start start, const SkinIdentity& /*identity*/, const QString& output) const override {
        return {{QFileInfo(output).fileName(), encodeFor(output, templateAtlas(start).skin.sheet->pixels)}};
    }

    Skin blank(const QString& output, const SkinIdentity& /*identity*/,
               const Contract& contract) const override {
        SkinFiles held;
        held.setImage(QFileInfo(output).fileName(), blankImage(contract.atlas.size()));
        return readBareImage(output, held);
    }

    Draft convert(const Inspection& source, const SkinIdentity& /*identity*/,
                  const QString& output) const override {
        return draftAtlas(source, formatByExtension(output).value_or(ImageFormat::Png));
    }
};

} // namespace

const SkinFormat& atlasFormat() {
    static const AtlasFormat format;
    return format;
}

Inspection templateAtlas(Start start) {
    const Contract& contract = atlasFormat().contract();
    const QString sample = ":/samples/thunder-smith/spritesheet.webp";
    const Skin skin =
        start == Start::Blank ? atlasFormat().blank(sample, {}, contract) : readBareImage(sample);
    return {cutSheet(skin, contract.atlas), contract};
}

} // namespace skinsmith
