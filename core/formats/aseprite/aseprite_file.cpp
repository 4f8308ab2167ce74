#include "core/formats/aseprite/aseprite_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/byte_reader.h"
#include "core/formats/aseprite/aseprite_blend.h"
#include "core/image/pixels.h"

#include <QHash>

#include <array>

namespace skinsmith {

namespace {

class AsepriteParser {
public:
    /// Measuring reads all but the pixels, so that a file past the limit is refused before any is decoded.
    enum class Pass { Measure, Decode };

    AsepriteParser(const QByteArray& bytes, AsepriteCels wanted, Pass pass) : m_wanted(wanted), m_pass(pass) {
        LittleEndianReader file(bytes);
        LittleEndianReader header = file.part(128);
        header.dword();
        if (header.word() != 0xa5e0) {
            throw BinaryRefusal({.cause = Tr::tr("This is not an Aseprite file.")});
        }
        const int frames = header.word();
        sprite.size = QSize{header.word(), header.word()};
        m_depth = header.word() / 8;
        const qint64 flags = header.dword();
        m_hasLayerOpacity = (flags & 1) != 0;
        sprite.isolatesGroups = (flags & 2) != 0;
        const int usualMs = header.word();
        header.take(8);
        m_clearIndex = header.byte();
        requireSound(frames > 0 && !sprite.size.isEmpty() && (m_depth == 1 || m_depth == 2 || m_depth == 4));
        spend(frames * pixelsIn(sprite.size));
        for (int frame = 0; frame < frames; ++frame) {
            readFrame(file.part(file.dword() - 4), usualMs);
        }
        if (sprite.isolatesGroups) {
            const qint64 groups =
                std::ranges::count_if(sprite.layers, [](const AsepriteSprite::Layer& layer) {
                    return layer.isShown && layer.kind == Kind::Group;
                });
            spend(groups * pixelsIn(sprite.size) * std::max(1, frames / reuseDiscount));
        }
    }

    qint64 spent() const { return m_spent; }

    AsepriteSprite sprite;

private:
    using Kind = AsepriteSprite::Layer::Kind;

    /// Pixels that are only drawn again take time but no memory, and count for less.
    static constexpr int reuseDiscount = 8;

    struct Tileset {
        QSize tile;
        qint64 count = 0;
        /// The tiles one below another, in the file's colour depth.
        QByteArray bytes;
    };

    static qint64 pixelsIn(QSize size) { return qint64{size.width()} * size.height(); }
    static QString textIn(LittleEndianReader& chunk) { return QString::fromUtf8(chunk.take(chunk.word())); }

    void spend(qint64 pixels) {
        if (m_spent += pixels; m_spent > limits::asepritePixels) {
            throw BinaryRefusal(
                {ReadFailure::Kind::TooLarge,
                 formatText(Tr::tr("Its frames and layers have over %1 megapixels, which is the limit."),
                            limits::asepritePixels / 1'000'000)});
        }
    }

    void readColourProfile(LittleEndianReader chunk) {
        constexpr int embedded = 2;
        if (chunk.word() == embedded) {
            chunk.take(14);
            sprite.colourSpace = QColorSpace::fromIccProfile(chunk.take(chunk.dword()).toByteArray());
        }
    }

    void readFrame(LittleEndianReader frame, int usualMs) {
        requireSound(frame.word() == 0xf1fa);
        frame.word();
        const int durationMs = frame.word();
        frame.take(6);
        sprite.frames.append({{}, static_cast<double>(durationMs > 0 ? durationMs : usualMs)});
        while (!frame.rest().isEmpty()) {
            LittleEndianReader chunk = frame.part(frame.dword() - 4);
            switch (const int type = chunk.word()) {
            case 0x0004:
            case 0x0011: readOldPalette(chunk, type == 0x0004 ? 255 : 63); break;
            case 0x2004: readLayer(chunk); break;
            case 0x2005: readCel(chunk); break;
            case 0x2007: readColourProfile(chunk); break;
            case 0x2018: readTags(chunk); break;
            case 0x2019: readPalette(chunk); break;
            case 0x2023: readTileset(chunk); break;
            default: break;
            }
        }
        for (AsepriteSprite::Cel& cel : sprite.frames.last().cels) {
            applyPalette(cel);
        }
    }

    void readOldPalette(LittleEndianReader& chunk, int fullLevel) {
        size_t index = 0;
        for (int packets = m_hasNewPalette ? 0 : chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            for (int count = ((chunk.byte() + 255) % 256) + 1; count > 0; --count, ++index) {
                const std::array levels{chunk.byte(), chunk.byte(), chunk.byte()};
                requireSound(index < m_palette.size());
                m_palette.at(index) = qRgb(levels[0] * 255 / fullLevel, levels[1] * 255 / fullLevel,
                                           levels[2] * 255 / fullLevel);
            }
        }
    }

    void readPalette(LittleEndianReader& chunk) {
        m_hasNewPalette = true;
        chunk.dword();
        const qint64 first = chunk.dword();
        const qint64 last = std::min<qint64>(chunk.dword(), std::ssize(m_palette) - 1);
        chunk.take(8);
        for (qint64 index = first; index <= last; ++index) {
            const bool isNamed = (chunk.word() & 1) != 0;
            const std::array levels{chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            m_palette.at(index) = qRgba(levels[0], levels[1], levels[2], levels[3]);
            chunk.take(isNamed ? chunk.word() : 0);
        }
    }

    void readLayer(LittleEndianReader& chunk) {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        const int flags = chunk.word();
        AsepriteSprite::Layer layer{.kind = static_cast<Kind>(std::min(chunk.word(), 2)),
                                    .isVisible = (flags & visible) != 0,
                                    .isReference = (flags & reference) != 0,
                                    .isBackground = (flags & background) != 0};
        const int level = chunk.word();
        chunk.take(4);
        const int mode = chunk.word();
        const int opacity = chunk.byte();
        const bool isGroup = layer.kind == Kind::Group;
        layer.blendMode = sprite.isolatesGroups || !isGroup ? mode : 0;
        layer.opacity = (isGroup ? sprite.isolatesGroups : m_hasLayerOpacity) ? opacity : 255;
        chunk.take(3);
        layer.name = textIn(chunk);
        layer.tileset = layer.kind == Kind::Tilemap ? chunk.dword() : 0;
        requireSound(level <= m_openGroups.size() && level <= limits::projectLayers);
        m_openGroups.resize(level);
        layer.parent = m_openGroups.value(level - 1, -1);
        layer.isShown =
            layer.isVisible && !layer.isReference && (level == 0 || sprite.layers[layer.parent].isShown);
        if (layer.blendMode >= asepriteBlendModeCount && isWanted(layer)) {
            refuseLayer(layer, formatText(Tr::tr("has the blend mode %1"), mode));
        }
        if (isGroup) {
            m_openGroups.append(static_cast<int>(sprite.layers.size()));
        }
        sprite.layers.append(layer);
    }

    bool isWanted(const AsepriteSprite::Layer& layer) const {
        return layer.isShown || m_wanted == AsepriteCels::All;
    }

    [[noreturn]] static void refuseLayer(const AsepriteSprite::Layer& layer, const QString& what) {
        throw BinaryRefusal(
            {.cause = formatText(Tr::tr("The layer “%1” %2, which Skinsmith cannot draw. Flatten or hide "
                                        "it, or export a sheet with JSON."),
                                 layer.name, what)});
    }

    void readCel(LittleEndianReader& chunk) {
        enum CelKind { Raw, Linked, Compressed, Tiles };
        AsepriteSprite::Cel cel{.layer = chunk.word()};
        const QPoint corner{chunk.signedWord(), chunk.signedWord()};
        cel.opacity = chunk.byte();
        const int kind = chunk.word();
        cel.zIndex = chunk.signedWord();
        chunk.take(5);
        requireSound(cel.layer < sprite.layers.size() && kind <= Tiles);
        const AsepriteSprite::Layer& layer = sprite.layers[cel.layer];
        if (!isWanted(layer) || layer.kind == Kind::Group) {
            return;
        }
        if (kind == Linked) {
            const QList<AsepriteSprite::Cel> earlier = sprite.frames.value(chunk.word()).cels;
            const auto linked = std::ranges::find(earlier, cel.layer, &AsepriteSprite::Cel::layer);
            requireSound(linked != earlier.end());
            cel = {cel.layer, cel.zIndex, linked->area, linked->opacity, linked->pixels};
            spend(pixelsIn(cel.area.size()) / reuseDiscount);
        } else if (kind == Tiles) {
            cel.area.moveTopLeft(corner);
            readTiles(chunk, cel);
        } else {
            cel.area = QRect(corner, QSize{chunk.word(), chunk.word()});
            const qint64 pixels = pixelsIn(cel.area.size());
            spend(pixels);
            if (m_pass == Pass::Decode) {
                cel.pixels = imageOf(kind == Raw ? chunk.take(pixels * m_depth).toByteArray()
                                                 : inflatedBytes(chunk.rest(), pixels * m_depth),
                                     cel.area.size());
            }
        }
        sprite.frames.last().cels.append(cel);
    }

    void readTileset(LittleEndianReader& chunk) {
        constexpr int linksFile = 1;
        constexpr int holdsTiles = 2;
        const qint64 id = chunk.dword();
        const qint64 flags = chunk.dword();
        Tileset tileset{.count = std::min(chunk.dword(), limits::asepritePixels)};
        tileset.tile = QSize{chunk.word(), chunk.word()};
        chunk.take(16);
        textIn(chunk);
        chunk.take((flags & linksFile) != 0 ? 8 : 0);
        if ((flags & holdsTiles) != 0) {
            requireSound(!tileset.tile.isEmpty());
            const qint64 pixels = tileset.count * pixelsIn(tileset.tile);
            spend(pixels);
            const QByteArrayView packed = chunk.take(chunk.dword());
            tileset.bytes = m_pass == Pass::Decode ? inflatedBytes(packed, pixels * m_depth) : QByteArray();
            m_tilesets.insert(id, tileset);
        }
    }

    void readTiles(LittleEndianReader& chunk, AsepriteSprite::Cel& cel) {
        const AsepriteSprite::Layer& layer = sprite.layers[cel.layer];
        if (!m_tilesets.contains(layer.tileset)) {
            refuseLayer(layer, Tr::tr("has its tiles in another file"));
        }
        const Tileset tileset = m_tilesets.value(layer.tileset);
        const QSize tile = tileset.tile;
        const QSize grid{chunk.word(), chunk.word()};
        requireSound(chunk.word() == 32 && !grid.isEmpty());
        const TileMasks masks{chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
        chunk.take(10);
        spend(std::min(pixelsIn(grid), limits::asepritePixels + 1) * pixelsIn(tile));
        cel.area.setSize({grid.width() * tile.width(), grid.height() * tile.height()});
        if (m_pass == Pass::Measure) {
            return;
        }
        const QByteArray map = inflatedBytes(chunk.rest(), 4 * pixelsIn(grid));
        LittleEndianReader entries(map);
        QByteArray bytes(pixelsIn(cel.area.size()) * m_depth,
                         static_cast<char>(m_depth == 1 ? m_clearIndex : 0));
        for (int top = 0; top < cel.area.height(); top += tile.height()) {
            for (int left = 0; left < cel.area.width(); left += tile.width()) {
                layTile(tileset, entries.dword(), masks,
                        bytes.data() + (((qsizetype{top} * cel.area.width()) + left) * m_depth),
                        cel.area.width());
            }
        }
        cel.pixels = imageOf(bytes, cel.area.size());
    }

    /// Which bits of a map's entry say what.
    struct TileMasks {
        qint64 index = 0;
        qint64 flipsX = 0;
        qint64 flipsY = 0;
        qint64 flipsDiagonally = 0;
    };

    void layTile(const Tileset& tileset, qint64 entry, const TileMasks& masks, char* corner,
                 qsizetype stride) const {
        const QRect tile({}, tileset.tile);
        const qint64 index = entry & masks.index;
        for (int y = 0; y < tile.height() && index < tileset.count; ++y) {
            for (int x = 0; x < tile.width(); ++x) {
                const QPoint flipped((entry & masks.flipsX) != 0 ? tile.right() - x : x,
                                     (entry & masks.flipsY) != 0 ? tile.bottom() - y : y);
                const QPoint own = (entry & masks.flipsDiagonally) != 0 ? flipped.transposed() : flipped;
                if (tile.contains(own)) {
                    const qint64 pixel = (((index * tile.height()) + own.y()) * tile.width()) + own.x();
                    std::copy_n(tileset.bytes.constData() + (pixel * m_depth), m_depth,
                                corner + (((y * stride) + x) * m_depth));
                }
            }
        }
    }

    void readTags(LittleEndianReader& chunk) {
        int count = chunk.word();
        for (chunk.take(8); count > 0; --count) {
            TaggedFrames::Tag tag{.first = chunk.word(),
                                  .last = chunk.word(),
                                  .direction = static_cast<TaggedFrames::Tag::Direction>(chunk.byte() % 4),
                                  .repeats = chunk.word()};
            chunk.take(10);
            tag.name = textIn(chunk);
            sprite.tags.append(tag);
        }
    }

    /// Indexed pixels stay so, since a later frame may show them in another palette.
    QImage imageOf(const QByteArray& bytes, QSize size) const {
        const auto* levels = reinterpret_cast<const uchar*>(bytes.constData());
        if (m_depth != 2) {
            const QImage own(levels, size.width(), size.height(), qsizetype{size.width()} * m_depth,
                             m_depth == 1 ? QImage::Format_Indexed8 : QImage::Format_RGBA8888);
            return m_depth == 1 ? own.copy() : own.convertToFormat(QImage::Format_ARGB32);
        }
        QImage image(size, QImage::Format_ARGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (QRgb& pixel : writableRowOf(image, y)) {
                pixel = qRgba(levels[0], levels[0], levels[0], levels[1]);
                levels += 2;
            }
        }
        return image;
    }

    void applyPalette(AsepriteSprite::Cel& cel) {
        if (cel.pixels.format() != QImage::Format_Indexed8) {
            return;
        }
        QList<QRgb> colours(m_palette.begin(), m_palette.end());
        if (!sprite.layers[cel.layer].isBackground) {
            colours[m_clearIndex] = 0;
        }
        if (colours != cel.pixels.colorTable()) {
            cel.pixels.setColorTable(colours);
        }
    }

    AsepriteCels m_wanted;
    Pass m_pass;
    /// In bytes.
    int m_depth = 0;
    bool m_hasLayerOpacity = false;
    int m_clearIndex = 0;
    qint64 m_spent = 0;
    std::array<QRgb, 256> m_palette{};
    bool m_hasNewPalette = false;
    QHash<qint64, Tileset> m_tilesets;
    /// The groups around the latest layer, from the outside in.
    QList<int> m_openGroups;
};

} // namespace

ReadResult<AsepriteSprite> parseAseprite(const QByteArray& bytes, AsepriteCels wanted) {
    return readBinary(Tr::tr("The Aseprite file is truncated or damaged. Save it again."), [&] {
        std::ignore = AsepriteParser(bytes, wanted, AsepriteParser::Pass::Measure);
        return AsepriteParser(bytes, wanted, AsepriteParser::Pass::Decode).sprite;
    });
}

qint64 pixelsInAseprite(const QByteArray& bytes) {
    return readBinary(
               {},
               [&] {
                   return AsepriteParser(bytes, AsepriteCels::Shown, AsepriteParser::Pass::Measure).spent();
               })
        .value_or(0);
}

} // namespace skinsmith
