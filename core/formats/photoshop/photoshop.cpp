#include "core/formats/photoshop/photoshop.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/aseprite/aseprite_blend.h"
#include "core/formats/photoshop/photoshop_channels.h"
#include "core/formats/photoshop/photoshop_records.h"
#include "core/image/colour_space.h"
#include "core/image/pixels.h"

#include <QMap>

namespace skinsmith {

namespace {

/// The name that a project has for it, if it has the mode.
QString photoshopBlendName(const QByteArray& key) {
    static const QMap<QByteArray, QString> names{
        {"pass", "normal"},        {"norm", "normal"},       {"diss", "dissolve"},
        {"dark", "darken"},        {"mul ", "multiply"},     {"idiv", "color-burn"},
        {"lbrn", "linear-burn"},   {"dkCl", "darker-color"}, {"lite", "lighten"},
        {"scrn", "screen"},        {"div ", "color-dodge"},  {"lddg", "add"},
        {"lgCl", "lighter-color"}, {"over", "overlay"},      {"sLit", "soft-light"},
        {"hLit", "hard-light"},    {"vLit", "vivid-light"},  {"lLit", "linear-light"},
        {"pLit", "pin-light"},     {"hMix", "hard-mix"},     {"diff", "difference"},
        {"smud", "exclusion"},     {"fsub", "subtract"},     {"fdiv", "divide"},
        {"hue ", "hue"},           {"sat ", "saturation"},   {"colr", "color"},
        {"lum ", "luminosity"}};
    return names.value(key, QString::fromLatin1(key));
}

/// Of the merged picture.
PhotoshopPlanes readPhotoshopHeader(BigEndianReader& file) {
    constexpr int rgb = 3;
    requireSound(file.take(4) == QByteArrayView("8BPS"));
    if (file.word() != 1) {
        throw BinaryRefusal({.cause = Tr::tr("This is Photoshop’s large format, PSB. Save it as PSD.")});
    }
    file.take(6);
    const int channels = file.word();
    const qint64 height = file.dword();
    const qint64 width = file.dword();
    const int bits = file.word();
    const int mode = file.word();
    if (mode != rgb || (bits != 8 && bits != 16)) {
        const QMap<int, QString> modes{{0, Tr::tr("bitmap")},
                                       {1, Tr::tr("greyscale")},
                                       {2, Tr::tr("indexed")},
                                       {rgb, "RGB"},
                                       {4, "CMYK"},
                                       {9, "Lab"}};
        throw BinaryRefusal(
            {.cause = formatText(Tr::tr("Its colours are %1-bit %2. Save it as 8- or 16-bit RGB."), bits,
                                 modes.value(mode, Tr::tr("multichannel")))});
    }
    if (std::max(width, height) > limits::imageSide || width * height > limits::imagePixels) {
        throw BinaryRefusal(
            {ReadFailure::Kind::TooLarge,
             formatText(Tr::tr("Its header declares %1×%2 pixels; the limit is %3 a side and %4 megapixels."),
                        width, height, limits::imageSide, limits::imagePixels / 1'000'000)});
    }
    requireSound(width > 0 && height > 0 && channels >= 3);
    return {{static_cast<int>(width), static_cast<int>(height)}, bits / 8, channels, 3};
}

/// Empty if the file has none of that id.
QByteArrayView photoshopResource(BigEndianReader resources, int wanted) {
    while (resources.rest().size() >= 12) {
        resources.take(4);
        const int id = resources.word();
        resources.take(resources.byte() | 1);
        const QByteArrayView data = resources.take(resources.dword());
        if (id == wanted) {
            return data;
        }
        resources.take(std::min(data.size() % 2, resources.rest().size()));
    }
    return {};
}

/// Without Maximize Compatibility, Photoshop writes a placeholder there.
bool hasMergedPicture(BigEndianReader resources) {
    constexpr int versionInfo = 1057;
    const QByteArrayView info = photoshopResource(resources, versionInfo);
    return info.size() <= 4 || info[4] != 0;
}

QColorSpace colourSpaceOfResources(BigEndianReader resources) {
    constexpr int iccProfile = 1039;
    const QByteArrayView profile = photoshopResource(resources, iccProfile);
    return profile.isEmpty() ? QColorSpace() : QColorSpace::fromIccProfile(profile.toByteArray());
}

QImage readMergedPicture(BigEndianReader data, const PhotoshopPlanes& planes) {
    const QByteArray levels = readPhotoshopPlanes(data, planes);
    QImage picture(planes.size, QImage::Format_ARGB32);
    picture.fill(Qt::black);
    for (int channel = 0; channel < planes.wanted; ++channel) {
        setChannel(picture, channel,
                   QByteArrayView(levels).sliced(channel * (levels.size() / planes.wanted)));
    }
    return planes.wanted > 3 ? withoutWhiteMatte(picture) : picture;
}

bool fitsInProject(const QList<PhotoshopRecord>& records) {
    QList<QRect> areas;
    for (const PhotoshopRecord& record : records) {
        areas.append(record.area);
        std::ranges::transform(record.masks, std::back_inserter(areas), &PhotoshopRecord::Mask::area);
    }
    qint64 pixels = 0;
    for (const QRect& area : std::as_const(areas)) {
        const qint64 own = qint64{area.width()} * area.height();
        if (pixels += own;
            own > limits::imagePixels || std::max(area.width(), area.height()) > limits::imageSide) {
            return false;
        }
    }
    const qsizetype starts =
        std::ranges::count(records, PhotoshopRecord::Kind::GroupStart, &PhotoshopRecord::kind);
    return pixels <= limits::asepritePixels && records.size() - starts <= limits::projectLayers;
}

class PhotoshopLayerBuilder {
public:
    PhotoshopLayerBuilder(LayeredArt& art, int depth) : m_art(art), m_depth(depth) {}

    void build(const QList<PhotoshopRecord>& records) {
        int lastId = 0;
        for (const PhotoshopRecord& record : records) {
            if (record.kind == PhotoshopRecord::Kind::GroupStart) {
                m_openGroups.append(++lastId);
            } else {
                requireSound(record.kind == PhotoshopRecord::Kind::Pixels || !m_openGroups.isEmpty());
                add(record, record.kind == PhotoshopRecord::Kind::Group ? m_openGroups.takeLast() : ++lastId);
            }
        }
        requireSound(m_openGroups.isEmpty());
        for (const int group : std::as_const(m_passingGroups)) {
            m_art.passThrough(group);
        }
        ProjectFrame frame;
        for (const auto& [layer, drawn] : m_drawn.asKeyValueRange()) {
            const auto shown = [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; };
            if (const Cel cel = Cel::cropped(mapPixels(std::exchange(drawn.pixels, {}), shown), drawn.corner);
                !cel.rect().isEmpty()) {
                frame.cels.insert(layer, {m_art.project.addCel(cel)});
            }
        }
        m_art.project.addFrame(frame);
    }

private:
    struct Drawn {
        QImage pixels;
        QPoint corner;
    };

    void add(const PhotoshopRecord& record, int id) {
        if (record.hasAnyOf({"levl", "curv", "brit", "blnc", "blwh", "hue ", "hue2", "selc", "mixr", "grdm",
                             "phfl", "expA", "vibA", "thrs", "nvrt", "post", "clrL"})) {
            m_art.losses.append(
                formatText(Tr::tr("“%1” is an adjustment layer, and was left out."), record.name));
            return;
        }
        const bool isGroup = record.kind == PhotoshopRecord::Kind::Group;
        m_art.project.layers.append(
            {.id = id,
             .name = record.name,
             .kind = isGroup ? Layer::Kind::Group : Layer::Kind::Paint,
             .parent = m_openGroups.isEmpty() ? 0 : m_openGroups.last(),
             .isVisible = record.isVisible,
             .isClipped = record.isClipped,
             .opacityPercent = qRound(record.opacity / 2.55),
             .blend = m_art.blendModeFor(record.name, photoshopBlendName(record.blendKey))});
        if (isGroup && record.blendKey == "pass") {
            m_passingGroups.append(id);
        } else if (!isGroup && !record.area.isEmpty()) {
            m_drawn.insert(id, {pixelsOf(record), record.area.topLeft()});
        }
        for (const PhotoshopRecord::Mask& mask : record.masks) {
            // A shape's pixels have its outline already.
            if (!mask.isRendered || !isFill(record)) {
                applyMask(record, mask, id);
            }
        }
        nameLosses(record);
    }

    static bool isFill(const PhotoshopRecord& record) {
        return record.hasAnyOf({"SoCo", "GdFl", "PtFl", "vscg"});
    }

    void nameLosses(const PhotoshopRecord& record) {
        const auto name = [&](bool holds, const QString& loss) {
            if (holds) {
                m_art.losses.append(formatText(loss, record.name));
            }
        };
        const bool isLive = isFill(record) || record.hasAnyOf({"TySh", "SoLd", "SoLE", "PlLd"});
        name(isLive && !record.area.isEmpty(),
             Tr::tr("“%1” was text, a shape, a fill or a smart object, and became plain pixels."));
        name(isLive && record.area.isEmpty(),
             Tr::tr("The file holds no pixels for “%1”, which is left empty."));
        name(record.hasAnyOf({"lfx2", "lmfx", "lrFX"}), Tr::tr("The layer effects of “%1” were left out."));
        name(!isFill(record) && record.hasAnyOf({"vmsk", "vsms"}) &&
                 std::ranges::none_of(record.masks, &PhotoshopRecord::Mask::isRendered),
             Tr::tr("The vector mask of “%1” was left out."));
    }

    QByteArray levelsOf(const PhotoshopRecord& record, int channel, QSize size) const {
        if (size.isEmpty()) {
            return QByteArray();
        }
        return readPhotoshopPlanes(BigEndianReader(record.channels.value(channel)), {size, m_depth});
    }

    QImage pixelsOf(const PhotoshopRecord& record) const {
        QImage pixels(record.area.size(), QImage::Format_ARGB32);
        pixels.fill(Qt::black);
        for (int channel = record.channels.contains(-1) ? -1 : 0; channel < 3; ++channel) {
            setChannel(pixels, channel < 0 ? 3 : channel, levelsOf(record, channel, pixels.size()));
        }
        return pixels;
    }

    /// A group's mask goes onto each layer in it.
    void applyMask(const PhotoshopRecord& record, const PhotoshopRecord::Mask& mask, int id) {
        const QByteArray levels = levelsOf(record, mask.channel, mask.area.size());
        if (mask.levelOutside == 255 && levels.count('\xff') == levels.size()) {
            return;
        }
        const auto levelAt = [&](QPoint point) {
            const QPoint own = point - mask.area.topLeft();
            return mask.area.contains(point)
                       ? static_cast<uchar>(levels[(qsizetype{own.y()} * mask.area.width()) + own.x()])
                       : mask.levelOutside;
        };
        for (const int layer : m_art.project.layersWithin(id)) {
            Drawn& drawn = m_drawn[layer];
            for (int y = 0; y < drawn.pixels.height(); ++y) {
                for (int x = 0; QRgb & pixel : writableRowOf(drawn.pixels, y)) {
                    pixel = qRgba(qRed(pixel), qGreen(pixel), qBlue(pixel),
                                  timesLevel(qAlpha(pixel), levelAt(drawn.corner + QPoint(x++, y))));
                }
            }
        }
        m_art.losses.append(
            formatText(Tr::tr("The mask of “%1” was applied, so what it hid is gone."), record.name));
    }

    LayeredArt& m_art;
    int m_depth;
    /// From the outside in.
    QList<int> m_openGroups;
    QList<int> m_passingGroups;
    /// By the id of their layer.
    QMap<int, Drawn> m_drawn;
};

LayeredArt readPhotoshop(BigEndianReader file) {
    PhotoshopPlanes planes = readPhotoshopHeader(file);
    file.take(file.dword());
    const BigEndianReader resources = file.part(file.dword());
    const bool hasMerged = hasMergedPicture(resources);
    const QColorSpace space = colourSpaceOfResources(resources);
    BigEndianReader section = file.part(file.dword());
    const auto nextPart = [&] { return section.take(section.rest().size() < 4 ? 0 : section.dword()); };
    const QByteArrayView usualLayers = nextPart();
    nextPart();
    const PhotoshopBlocks blocks = readPhotoshopBlocks(section);
    BigEndianReader layers(blocks.value("Lr16", usualLayers));
    // A negative count says that the merged picture's fourth channel is its alpha.
    const int count = layers.rest().isEmpty() ? 0 : layers.signedWord();
    planes.wanted =
        planes.stored > 3 && (count < 0 || blocks.contains("Mt16") || blocks.contains("Mtrn")) ? 4 : 3;
    const QList<PhotoshopRecord> records = readPhotoshopRecords(layers, qAbs(count));

    LayeredArt art{.project = {.cell = planes.size}};
    const bool fits = fitsInProject(records);
    if (!fits && !hasMerged) {
        throw BinaryRefusal({ReadFailure::Kind::TooLarge, tooManyLayersText()});
    }
    if (hasMerged || records.isEmpty()) {
        art.merged.frames.append({inSrgb(readMergedPicture(file, planes), space)});
    }
    if (fits) {
        PhotoshopLayerBuilder(art, planes.depth).build(records);
        art.convertLayersToSrgb(space);
    } else {
        art.losses.append(tooManyLayersText());
    }
    return art;
}

} // namespace

ReadResult<LayeredArt> decodePhotoshop(const QByteArray& bytes) {
    return readBinary(Tr::tr("The Photoshop file is truncated or damaged. Save it again."),
                      [&] { return readPhotoshop(BigEndianReader(bytes)); });
}

qint64 pixelsInPhotoshop(const QByteArray& bytes) {
    return readBinary({},
                      [&] {
                          BigEndianReader file(bytes);
                          const QSize size = readPhotoshopHeader(file).size;
                          return qint64{size.width()} * size.height();
                      })
        .value_or(0);
}

} // namespace skinsmith
