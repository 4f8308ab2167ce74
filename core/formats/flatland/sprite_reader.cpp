#include "core/formats/flatland/sprite_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/formats/atlas/sheet_cutter.h"
#include "core/formats/flatland/catalog_finder.h"
#include "core/formats/flatland/catalog_reader.h"
#include "core/image/image_reader.h"
#include "core/image/pixels.h"

#include <QDir>

namespace skinsmith {

namespace {

constexpr double millisecondsASecond = 1000;

/// Decodes each file once, and no more pixels than one image may have.
class CellPool {
public:
    CellPool(Skin& skin, Sprite& sprite, const SkinFiles& held)
        : m_skin(skin), m_sprite(sprite), m_held(held) {}

    int frameFor(const SpriteCell& cell, FrameRef place) {
        const QString key = QDir::cleanPath(cell.path);
        if (!m_frames.contains(key)) {
            m_frames.insert(key, static_cast<int>(m_images.size()));
            const std::optional<DecodedImage> image = decode(cell, place);
            m_images.append(image ? image->pixels : QImage());
            m_skin.places.append({key});
            if (!image) {
                m_skin.unreadFrames.insert(m_frames.value(key));
            }
            m_sprite.cellFiles.append({cell, image ? std::optional(image->header) : std::nullopt});
        }
        return m_frames.value(key);
    }

    /// False if no cell was read.
    bool finish() {
        QSize largest(0, 0);
        for (const QImage& image : std::as_const(m_images)) {
            if (image.width() * image.height() > largest.width() * largest.height()) {
                largest = image.size();
            }
        }
        if (largest.isEmpty()) {
            return false;
        }
        m_skin.frameSize = largest;
        std::optional<Frame> blank;
        for (const QImage& image : std::as_const(m_images)) {
            if (image.isNull() && !blank) {
                blank.emplace(blankImage(largest));
            }
            m_skin.frames.append(image.isNull() ? *blank : Frame(image));
        }
        return true;
    }

private:
    std::optional<DecodedImage> decode(const SpriteCell& cell, FrameRef place) {
        if (const std::optional<QString> reason = whyPathEscapes(m_sprite.root, cell.path)) {
            m_skin.faults.append(
                {.rule = rule::manifestPath,
                 .detail = formatText(Tr::tr("“%1” %2, so it was not opened. Keep cells inside the catalog."),
                                      cell.path, *reason),
                 .file = m_sprite.file,
                 .line = cell.line});
            return std::nullopt;
        }
        if (m_pixels > limits::imagePixels) {
            return std::nullopt;
        }
        const ReadResult<DecodedImage> image = m_held.readImage(m_sprite.root + '/' + cell.path, cell.path);
        if (image) {
            m_pixels += image->header.width * image->header.height;
        }
        if (image && m_pixels <= limits::imagePixels) {
            return *image;
        }
        const ReadFailure overBudget{ReadFailure::Kind::TooLarge,
                                     Tr::tr("With this cell the sheet is over the limit of 64 megapixels, so "
                                            "it and the rest were not read.")};
        Fault fault = faultOf(image ? overBudget : image.error(), cell.path);
        fault.clip = place.clip;
        fault.frame = place.index;
        fault.listedIn = m_sprite.file;
        fault.listedAt = cell.line;
        m_skin.faults.append(fault);
        return std::nullopt;
    }

    Skin& m_skin;
    Sprite& m_sprite;
    const SkinFiles& m_held;
    QHash<QString, int> m_frames;
    QList<QImage> m_images;
    qint64 m_pixels = 0;
};

} // namespace

Skin readSprite(const std::shared_ptr<const Catalog>& catalog, const CatalogEntry& entry,
                const SkinFiles& held) {
    Skin skin{.format = &flatlandFormat(),
              .identity = {entry.id, entry.id},
              .entryPath = catalog->pathOf(entry),
              .medium = Medium::Map,
              .kind = entry.sheet.kind,
              .faults = entry.faults};
    Sprite sprite{entry.sheet, catalog->root, {}, entry.uses};
    CellPool pool(skin, sprite, held);
    for (const SpriteMode& mode : entry.sheet.modes) {
        Clip clip{.id = mode.id, .file = entry.sheet.file};
        for (const SpriteCell& cell : mode.cells) {
            clip.steps.append({pool.frameFor(cell, {skin.clipCount(), clip.stepCount()}),
                               millisecondsASecond / entry.sheet.fpsOf(mode)});
        }
        if (!clip.steps.isEmpty()) {
            skin.clips.append(clip);
        }
    }
    setSpriteData(skin, sprite, catalog);
    if (!pool.finish()) {
        skin.clips.clear();
        for (Fault& fault : skin.faults) {
            fault.clip.reset();
            fault.frame.reset();
        }
    }
    return skin;
}

Skin readSpriteFile(const QString& path, const QString& contentPath) {
    const auto catalog = std::make_shared<const Catalog>(readCatalogOfSheet(path, contentPath));
    const QString file =
        QDir(catalog->root).relativeFilePath(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    Skin skin = readSprite(catalog, *catalog->entryInFile(file));
    skin.faults += catalog->contentFaults;
    return skin;
}

Skin cutAsSprite(Skin skin, const AtlasLayout& heroLayout) {
    Sprite sprite = spriteOf(skin) ? *spriteOf(skin) : sheetOfLoneCell(skin.entryPath, nullptr);
    const bool hasHeroSize = skin.sheet && skin.sheet->pixels.size() == heroLayout.size();
    if (!sprite.kind && (hasHeroSize || isHeroName(skin.entryPath))) {
        sprite.form = Sprite::Form::Hero;
        sprite.kind = SpriteKind::Npc;
    }
    if (sprite.form == Sprite::Form::Hero && hasHeroSize) {
        skin = cutSheet(skin, heroLayout);
    } else if (skin.sheet) {
        skin.sheet->fit = SheetFit::Declared;
        skin.frames = {Frame(skin.sheet->pixels)};
        skin.places = {{skin.sheet->file}};
        skin.frameSize = skin.sheet->pixels.size();
        skin.clips = {
            {.id = "idle", .file = skin.sheet->file, .steps = {{0, millisecondsASecond / sprite.fps}}}};
    }
    skin.medium = Medium::Map;
    skin.kind = sprite.kind;
    setSpriteData(skin, sprite, catalogOf(skin));
    return skin;
}

Sprite sheetOfLoneCell(const QString& path, const Catalog* catalog) {
    const QFileInfo file(path);
    Sprite sprite{.root = file.absolutePath(), .form = Sprite::Form::LoneCell};
    sprite.kind = kindByPrefix(file.fileName());
    if (!sprite.kind) {
        sprite.kind = valueNamed(file.absoluteDir().dirName(), spriteKindNames);
    }
    if (catalog == nullptr) {
        return sprite;
    }
    const QString listedAs = QDir(catalog->root).relativeFilePath(file.absoluteFilePath());
    if (const CatalogEntry* entry = catalog->entryWithCell(listedAs)) {
        sprite.id = entry->id;
        sprite.kind = entry->sheet.kind;
        sprite.cellSize = entry->sheet.cellSize;
    }
    return sprite;
}

} // namespace skinsmith
