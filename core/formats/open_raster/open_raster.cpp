#include "core/formats/open_raster/open_raster.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/zip_writer.h"
#include "core/image/image_header.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "core/image/pixels.h"
#include "core/layers/composite.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <ranges>

namespace skinsmith {

namespace {

constexpr Names<BlendMode, 13> compositeOps{{{BlendMode::Normal, "svg:src-over"},
                                             {BlendMode::Multiply, "svg:multiply"},
                                             {BlendMode::Screen, "svg:screen"},
                                             {BlendMode::Overlay, "svg:overlay"},
                                             {BlendMode::Darken, "svg:darken"},
                                             {BlendMode::Lighten, "svg:lighten"},
                                             {BlendMode::Dodge, "svg:color-dodge"},
                                             {BlendMode::Burn, "svg:color-burn"},
                                             {BlendMode::HardLight, "svg:hard-light"},
                                             {BlendMode::SoftLight, "svg:soft-light"},
                                             {BlendMode::Difference, "svg:difference"},
                                             {BlendMode::Add, "svg:plus"},
                                             {BlendMode::Erase, "svg:dst-out"}}};
constexpr QLatin1String clippedOp("svg:src-atop");

class StackWriter {
public:
    explicit StackWriter(const Project& picture) : m_picture(picture) {}

    QList<std::pair<QString, QByteArray>> entries() {
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
        m_xml.writeStartElement("image");
        m_xml.writeAttribute("version", "0.0.5");
        m_xml.writeAttribute("w", toText(m_picture.cell.width()));
        m_xml.writeAttribute("h", toText(m_picture.cell.height()));
        m_xml.writeStartElement("stack");
        writeChildren(0);
        m_xml.writeEndDocument();
        return m_images << std::pair(QString("stack.xml"), m_text);
    }

private:
    void startLayer(const QString& element, const Layer& layer) {
        m_xml.writeStartElement(element);
        m_xml.writeAttribute("name", printable(layer.name));
        m_xml.writeAttribute("opacity", toText(layer.opacityPercent / 100.0));
        m_xml.writeAttribute("visibility", layer.isVisible ? "visible" : "hidden");
        m_xml.writeAttribute("composite-op", layer.isClipped && layer.blend == BlendMode::Normal
                                                 ? clippedOp
                                                 : nameOf(layer.blend, compositeOps));
        if (layer.isClipped) {
            // The format cannot both clip and blend a layer. This extension does, in programs that know it.
            m_xml.writeAttribute("alpha-preserve", "true");
        }
        if (element == "stack") {
            m_xml.writeAttribute("isolation", "isolate");
        }
    }

    void writeLayer(const Layer& layer) {
        startLayer(layer.kind == Layer::Kind::Group ? "stack" : "layer", layer);
        if (layer.kind == Layer::Kind::Group) {
            writeChildren(layer.id);
        } else {
            const Cel cel = m_picture.cels.value(m_picture.frames.first().cels.value(layer.id).cel,
                                                 {StoredImage(blankImage({1, 1}))});
            m_images.append({formatText("data/layer%1.png", layer.id), cel.image.encoded()});
            m_xml.writeAttribute("src", m_images.last().first);
            m_xml.writeAttribute("x", toText(cel.corner.x()));
            m_xml.writeAttribute("y", toText(cel.corner.y()));
        }
        m_xml.writeEndElement();
    }

    /// The format clips a layer to all that is below it in its stack, so a base and its clipped layers get
    /// their own.
    void writeChildren(int group) {
        QList<Layer> clipped;
        for (const Layer& layer : std::views::reverse(m_picture.layers)) {
            if (layer.parent == group && layer.isClipped) {
                clipped.append(layer);
            } else if (layer.parent == group && clipped.isEmpty()) {
                writeLayer(layer);
            } else if (layer.parent == group) {
                startLayer("stack", {.name = formatText(Tr::tr("Clipped to %1"), layer.name),
                                     .isVisible = layer.isVisible,
                                     .opacityPercent = layer.opacityPercent,
                                     .blend = layer.blend});
                clipped.append({.id = layer.id, .name = layer.name, .kind = layer.kind});
                std::ranges::for_each(std::exchange(clipped, {}),
                                      [this](const Layer& each) { writeLayer(each); });
                m_xml.writeEndElement();
            }
        }
        for (Layer& layer : clipped) {
            layer.isClipped = &layer != &clipped.last();
            writeLayer(layer);
        }
    }

    const Project& m_picture;
    QByteArray m_text;
    QXmlStreamWriter m_xml{&m_text};
    QList<std::pair<QString, QByteArray>> m_images;
};

class StackReader {
public:
    explicit StackReader(const FileSet& files) : m_files(files), m_xml(files.value("stack.xml")) {}

    ReadResult<LayeredArt> read() {
        m_xml.readNextStartElement();
        m_picture.cell = {m_xml.attributes().value("w").toInt(), m_xml.attributes().value("h").toInt()};
        const QSize size = m_picture.cell;
        if (m_xml.name() != u"image" || size.isEmpty()) {
            return ReadFailure{.cause = Tr::tr("This is not an OpenRaster picture.")};
        }
        if (std::max(size.width(), size.height()) > limits::imageSide ||
            qint64{size.width()} * size.height() > limits::imagePixels) {
            return ReadFailure{ReadFailure::Kind::TooLarge, tooManyLayersText()};
        }
        m_picture.addFrame({});
        if (m_xml.readNextStartElement()) {
            readChildren(0);
        }
        if (m_xml.hasError()) {
            return ReadFailure{.cause = m_xml.errorString()};
        }
        LayeredArt art{.project = m_picture, .losses = m_remarks};
        for (const int group : std::as_const(m_passingGroups)) {
            art.passThrough(group);
        }
        return art;
    }

private:
    void readChildren(int group) {
        while (m_xml.readNextStartElement()) {
            const bool isGroup = m_xml.name() == u"stack";
            if (m_picture.layers.size() >= limits::projectLayers) {
                m_xml.raiseError(tooManyLayersText());
            } else if (isGroup) {
                const bool passesThrough = m_xml.attributes().value("isolation") == u"auto";
                const int id = addLayer(group, Layer::Kind::Group);
                readChildren(id);
                if (passesThrough && m_picture.layer(id)->blend == BlendMode::Normal) {
                    m_passingGroups.append(id);
                }
            } else {
                if (m_xml.name() == u"layer") {
                    readCel(addLayer(group, Layer::Kind::Paint));
                }
                m_xml.skipCurrentElement();
            }
        }
    }

    int addLayer(int group, Layer::Kind kind) {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const QString name = attributes.value("name").toString();
        const QString operation = attributes.value("composite-op").toString();
        const std::optional<BlendMode> blend = valueNamed(operation, compositeOps);
        if (!blend && !operation.isEmpty() && operation != clippedOp) {
            m_remarks.append(
                formatText(Tr::tr("“%1” has the blend mode %2, which became Normal."), name, operation));
        }
        const double opacity =
            attributes.hasAttribute("opacity") ? attributes.value("opacity").toDouble() : 1;
        m_picture.layers.prepend(
            {.id = static_cast<int>(m_picture.layers.size()) + 1,
             .name = name,
             .kind = kind,
             .parent = group,
             .isVisible = attributes.value("visibility") != u"hidden",
             .isClipped = operation == clippedOp || attributes.value("alpha-preserve") == u"true",
             .opacityPercent = opacity >= 0 ? qRound(100 * std::min(opacity, 1.0)) : 0,
             .blend = blend.value_or(BlendMode::Normal)});
        return m_picture.layers.first().id;
    }

    void readCel(int layer) {
        const QString name = m_xml.attributes().value("src").toString();
        const ImageHeader header = readImageHeader(m_files.value(name)).value_or(ImageHeader());
        m_pixels += std::min<qint64>(header.width, limits::imageSide) *
                    std::min<qint64>(header.height, limits::imageSide);
        const QImage image = m_pixels > limits::asepritePixels
                                 ? QImage()
                                 : decodeRawArt(m_files.value(name)).value_or(QImage());
        if (image.isNull()) {
            m_xml.raiseError(m_pixels > limits::asepritePixels
                                 ? tooManyLayersText()
                                 : formatText(Tr::tr("Its layer “%1” is missing or damaged."), name));
            return;
        }
        const auto offset = [this](const char* key) {
            return std::clamp(m_xml.attributes().value(key).toInt(), -limits::placementOffset,
                              limits::placementOffset);
        };
        const Cel cel =
            Cel::cropped(mapPixels(image, [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; }),
                         {offset("x"), offset("y")});
        if (!cel.rect().isEmpty()) {
            const int id = m_picture.addCel(cel);
            m_picture.frames.first().cels.insert(layer, {id});
        }
    }

    const FileSet& m_files;
    QXmlStreamReader m_xml;
    QStringList m_remarks;
    /// The innermost first.
    QList<int> m_passingGroups;
    Project m_picture;
    qint64 m_pixels = 0;
};

} // namespace

QByteArray encodeOpenRaster(const Project& picture) {
    constexpr QSize thumbnail(256, 256);
    const QImage merged = flattened(picture, picture.frames.first(), {{}, picture.cell}, everyLayer);
    const QImage small =
        merged.scaled(merged.size().boundedTo(thumbnail), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    // The type must come first, for programs that look no further.
    QList<std::pair<QString, QByteArray>> entries{{"mimetype", "image/openraster"},
                                                  {"mergedimage.png", encodePng(merged)},
                                                  {"Thumbnails/thumbnail.png", encodePng(small)}};
    return zipBytesOf(entries + StackWriter(picture).entries());
}

ReadResult<LayeredArt> decodeOpenRaster(const FileSet& files) {
    return StackReader(files).read();
}

} // namespace skinsmith
