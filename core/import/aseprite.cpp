#include "core/import/aseprite.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/import/aseprite_blend.h"

#include <QtEndian>

#include <zlib.h>

namespace skinsmith {

namespace {

struct Refusal : std::exception {
    explicit Refusal(ReadFailure why) : failure(std::move(why)) {}
    ReadFailure failure;
};

void require(bool holds) {
    if (!holds) {
        throw Refusal({.cause = Tr::tr("The Aseprite file is truncated or damaged. Save it again.")});
    }
}

/// Little-endian, and never past its end.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView take(qint64 count) {
        require(count >= 0 && count <= m_rest.size());
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }
    int byte() { return static_cast<uchar>(take(1)[0]); }
    int word() { return qFromLittleEndian<quint16>(take(2).data()); }
    int signedWord() { return qFromLittleEndian<qint16>(take(2).data()); }
    qint64 dword() { return qFromLittleEndian<quint32>(take(4).data()); }
    QString text() { return QString::fromUtf8(take(word())); }
    QByteArrayView rest() const { return m_rest; }

private:
    QByteArrayView m_rest;
};

struct AsepriteLayer {
    enum class Kind { Image, Group, Tilemap };

    QString name;
    Kind kind = Kind::Image;
    /// It and all its groups are.
    bool isShown = false;
    bool isBackground = false;
    int blendMode = 0;
    int opacity = 255;
};

struct AsepriteCel {
    int layer = 0;
    int zIndex = 0;
    QRect area;
    int opacity = 255;
    /// As the file's colour depth has them.
    QByteArray pixels;
};

class AsepriteFile {
public:
    /// Measuring reads all but the pixels, so that a file past the limit is refused before any is decoded.
    enum class Pass { Measure, Decode };

    AsepriteFile(ByteReader file, Pass pass) : m_pass(pass) {
        ByteReader header(file.take(128));
        header.dword();
        if (header.word() != 0xa5e0) {
            throw Refusal({.cause = Tr::tr("This is not an Aseprite file.")});
        }
        const int frames = header.word();
        m_size.rwidth() = header.word();
        m_size.rheight() = header.word();
        m_depth = header.word() / 8;
        m_flags = header.dword();
        const int usualMs = header.word();
        header.take(8);
        m_clearIndex = header.byte();
        require(frames > 0 && !m_size.isEmpty() && (m_depth == 1 || m_depth == 2 || m_depth == 4));
        spend(qint64{frames} * m_size.width() * m_size.height());
        for (int frame = 0; frame < frames; ++frame) {
            readFrame(ByteReader(file.take(file.dword() - 4)), usualMs);
        }
        require(std::ranges::all_of(result.tags, [=](const TaggedFrames::Tag& tag) {
            return tag.first <= tag.last && tag.last < frames;
        }));
        if (const std::optional<QString> cause = whyTooManyTaggedFrames(result.tags)) {
            throw Refusal({ReadFailure::Kind::TooLarge, *cause});
        }
    }

    qint64 spent() const { return m_spent; }

    TaggedFrames result;

private:
    void spend(qint64 pixels) {
        if (m_spent += pixels; m_spent > limits::asepritePixels) {
            throw Refusal(
                {ReadFailure::Kind::TooLarge,
                 formatText(Tr::tr("Its frames and layers have over %1 megapixels, which is the limit."),
                            limits::asepritePixels / 1'000'000)});
        }
    }

    void readFrame(ByteReader frame, int usualMs) {
        require(frame.word() == 0xf1fa);
        frame.word();
        const int durationMs = frame.word();
        frame.take(6);
        m_cels.emplaceBack();
        while (!frame.rest().isEmpty()) {
            ByteReader chunk(frame.take(frame.dword() - 4));
            switch (const int type = chunk.word()) {
            case 0x0004:
            case 0x0011: readOldPalette(chunk, type == 0x0004 ? 255 : 63); break;
            case 0x2004: readLayer(chunk); break;
            case 0x2005: readCel(chunk); break;
            case 0x2018: readTags(chunk); break;
            case 0x2019: readPalette(chunk); break;
            default: break;
            }
        }
        if (m_pass == Pass::Decode) {
            result.frames.append(
                {flattened(m_cels.last()), static_cast<double>(durationMs > 0 ? durationMs : usualMs)});
        }
    }

    void readOldPalette(ByteReader& chunk, int fullLevel) {
        size_t index = 0;
        for (int packets = m_hasNewPalette ? 0 : chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            for (int count = ((chunk.byte() + 255) % 256) + 1; count > 0; --count, ++index) {
                const std::array levels{chunk.byte(), chunk.byte(), chunk.byte()};
                require(index < m_palette.size());
                m_palette.at(index) = qRgb(levels[0] * 255 / fullLevel, levels[1] * 255 / fullLevel,
                                           levels[2] * 255 / fullLevel);
            }
        }
    }

    void readPalette(ByteReader& chunk) {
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

    void readLayer(ByteReader& chunk) {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        const int flags = chunk.word();
        AsepriteLayer layer{.kind = static_cast<AsepriteLayer::Kind>(std::min(chunk.word(), 2)),
                            .isBackground = (flags & background) != 0};
        const int level = chunk.word();
        chunk.take(4);
        // A flag in the header says whether these two mean anything.
        const bool isGroup = layer.kind == AsepriteLayer::Kind::Group;
        const bool blends = (m_flags & (isGroup ? 2 : 1)) != 0;
        const int mode = chunk.word();
        const int opacity = chunk.byte();
        layer.blendMode = blends || !isGroup ? mode : 0;
        layer.opacity = blends ? opacity : 255;
        chunk.take(3);
        layer.name = chunk.text();
        require(level <= m_shownByLevel.size());
        m_shownByLevel.resize(level);
        layer.isShown = (flags & (visible | reference)) == visible && !m_shownByLevel.contains(false);
        m_shownByLevel.append(layer.isShown);
        if (isGroup && layer.isShown && (layer.blendMode != 0 || layer.opacity != 255)) {
            refuseLayer(layer, Tr::tr("is a group with its own opacity or blend mode"));
        }
        m_layers.append(layer);
    }

    [[noreturn]] static void refuseLayer(const AsepriteLayer& layer, const QString& what) {
        throw Refusal(
            {.cause = formatText(Tr::tr("The layer “%1” %2, which Skinsmith cannot draw. Flatten or hide "
                                        "it, or export a sheet with JSON."),
                                 layer.name, what)});
    }

    void readCel(ByteReader& chunk) {
        enum CelKind { Raw, Linked, Compressed };
        AsepriteCel cel{.layer = chunk.word()};
        const QPoint corner{chunk.signedWord(), chunk.signedWord()};
        cel.opacity = chunk.byte();
        const int kind = chunk.word();
        cel.zIndex = chunk.signedWord();
        chunk.take(5);
        require(cel.layer < m_layers.size());
        const AsepriteLayer& layer = m_layers[cel.layer];
        if (!layer.isShown) {
            return;
        }
        if (layer.kind == AsepriteLayer::Kind::Tilemap || kind > Compressed) {
            refuseLayer(layer, Tr::tr("is a tilemap"));
        }
        if (!isBlendModeSupported(layer.blendMode)) {
            refuseLayer(layer, formatText(Tr::tr("has the blend mode %1"), blendModeName(layer.blendMode)));
        }
        if (kind == Linked) {
            const QList<AsepriteCel> earlier = m_cels.value(chunk.word());
            const auto linked = std::ranges::find(earlier, cel.layer, &AsepriteCel::layer);
            require(linked != earlier.end());
            cel = {cel.layer, cel.zIndex, linked->area, linked->opacity, linked->pixels};
            spend(qint64{cel.area.width()} * cel.area.height() / 8);
        } else {
            cel.area = QRect(corner, QSize{chunk.word(), chunk.word()});
            const qint64 pixels = qint64{cel.area.width()} * cel.area.height();
            spend(pixels);
            if (m_pass == Pass::Decode) {
                cel.pixels = kind == Raw ? chunk.take(pixels * m_depth).toByteArray()
                                         : inflated(chunk.rest(), pixels * m_depth);
            }
        }
        m_cels.last().append(cel);
    }

    static QByteArray inflated(QByteArrayView packed, qint64 size) {
        QByteArray bytes(size, 0);
        auto length = static_cast<uLongf>(size);
        const int status =
            uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                       reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
        require((status == Z_OK || status == Z_BUF_ERROR) && std::cmp_equal(length, size));
        return bytes;
    }

    void readTags(ByteReader& chunk) {
        int count = chunk.word();
        for (chunk.take(8); count > 0; --count) {
            TaggedFrames::Tag tag{.first = chunk.word(),
                                  .last = chunk.word(),
                                  .direction = static_cast<TaggedFrames::Tag::Direction>(chunk.byte() % 4)};
            chunk.take(12);
            tag.name = chunk.text();
            result.tags.append(tag);
        }
    }

    QRgb pixelOf(const AsepriteCel& cel, QPoint point) const {
        const QPoint own = point - cel.area.topLeft();
        const auto level = [&, start = ((qsizetype{own.y()} * cel.area.width()) + own.x()) * m_depth](
                               int byte) { return static_cast<uchar>(cel.pixels[start + byte]); };
        if (m_depth == 1) {
            return level(0) == m_clearIndex && !m_layers[cel.layer].isBackground ? 0 : m_palette.at(level(0));
        }
        return m_depth == 2 ? qRgba(level(0), level(0), level(0), level(1))
                            : qRgba(level(0), level(1), level(2), level(3));
    }

    QImage flattened(QList<AsepriteCel> cels) const {
        std::ranges::stable_sort(
            cels, {}, [](const AsepriteCel& cel) { return std::pair(cel.layer + cel.zIndex, cel.zIndex); });
        QImage picture = blankImage(m_size);
        for (const AsepriteCel& cel : std::as_const(cels)) {
            const AsepriteLayer& layer = m_layers[cel.layer];
            const QRect area = cel.area & picture.rect();
            for (int y = area.top(); y <= area.bottom(); ++y) {
                for (int x = area.left();
                     QRgb & pixel : writableRowOf(picture, y).subspan(area.left(), area.width())) {
                    pixel = blended(pixel, pixelOf(cel, {x++, y}), timesLevel(cel.opacity, layer.opacity),
                                    layer.blendMode);
                }
            }
        }
        return picture;
    }

    Pass m_pass;
    QSize m_size;
    /// In bytes.
    int m_depth = 0;
    qint64 m_flags = 0;
    int m_clearIndex = 0;
    qint64 m_spent = 0;
    std::array<QRgb, 256> m_palette{};
    bool m_hasNewPalette = false;
    QList<AsepriteLayer> m_layers;
    QList<bool> m_shownByLevel;
    /// For each frame so far.
    QList<QList<AsepriteCel>> m_cels;
};

} // namespace

QList<RawClip> TaggedFrames::clips(const QString& name, const QString& origin) const {
    using enum Tag::Direction;
    QList<RawClip> all;
    for (const Tag& tag : tags) {
        QList<Animation::Picture> played = frames.mid(tag.first, tag.last + 1 - tag.first);
        if (tag.direction == Reverse || tag.direction == PingPongReverse) {
            std::ranges::reverse(played);
        }
        for (qsizetype back = played.size() - 2; back > 0 && tag.direction >= PingPong; --back) {
            played.append(Animation::Picture(played[back]));
        }
        all.append({tag.name, origin, played});
    }
    return tags.isEmpty() ? QList<RawClip>{{name, origin, frames}} : all;
}

std::optional<QString> whyTooManyTaggedFrames(const QList<TaggedFrames::Tag>& tags) {
    const qint64 frames =
        std::transform_reduce(tags.begin(), tags.end(), qint64{0}, std::plus(),
                              [](const TaggedFrames::Tag& tag) { return tag.last + 1 - tag.first; });
    return frames > limits::taggedFrames
               ? std::optional(formatText(Tr::tr("Its tags list over %1 frames, which is the limit."),
                                          limits::taggedFrames))
               : std::nullopt;
}

qint64 pixelsInAseprite(const QByteArray& bytes) {
    try {
        return AsepriteFile(ByteReader(bytes), AsepriteFile::Pass::Measure).spent();
    } catch (const Refusal&) {
        return 0;
    }
}

ReadResult<TaggedFrames> decodeAseprite(const QByteArray& bytes) {
    try {
        std::ignore = AsepriteFile(ByteReader(bytes), AsepriteFile::Pass::Measure);
        return AsepriteFile(ByteReader(bytes), AsepriteFile::Pass::Decode).result;
    } catch (const Refusal& refusal) {
        return refusal.failure;
    }
}

} // namespace skinsmith
