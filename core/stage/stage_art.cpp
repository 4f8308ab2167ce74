#include "core/stage/stage_art.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/image/image_reader.h"
#include "core/stage/stage_pack.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace skinsmith {
namespace {

/// QtSvg would open a linked picture from anywhere on the disk, and says nothing useful about bad XML.
std::optional<QString> svgProblem(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"image") {
            continue;
        }
        for (const QXmlStreamAttribute& attribute : xml.attributes()) {
            if (attribute.name() == u"href" && !attribute.value().trimmed().startsWith(u"data:")) {
                return formatText(Tr::tr("It links to the picture “%1”. Embed it instead."),
                                  attribute.value().toString());
            }
        }
    }
    if (xml.hasError()) {
        return formatText(Tr::tr("Not valid SVG at line %1: %2"), xml.lineNumber(), xml.errorString());
    }
    return std::nullopt;
}

/// `draw` paints art of size `natural` into the rectangle that it is given.
template <typename Draw>
ReadResult<QImage> rasterise(QSize natural, ArtFit fit, const Draw& draw) {
    const QSize largest = stageSize * 2;
    if (fit == ArtFit::OwnSize && natural.boundedTo(largest) != natural) {
        return ReadFailure{ReadFailure::Kind::TooLarge,
                           formatText(Tr::tr("The art is %1; a prop may be at most %2."), natural, largest)};
    }
    QImage image(fit == ArtFit::OwnSize ? natural : stageSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QRectF target(QPointF(), QSizeF(natural).scaled(image.size(), Qt::KeepAspectRatioByExpanding));
    target.moveCenter(QRectF(image.rect()).center());
    QPainter painter(&image);
    draw(painter, target);
    painter.end();
    return image;
}

ReadResult<QImage> rasteriseSvg(const QByteArray& bytes, ArtFit fit) {
    if (const std::optional<QString> problem = svgProblem(bytes)) {
        return ReadFailure{.cause = *problem};
    }
    QSvgRenderer svg(bytes);
    if (!svg.isValid() || svg.defaultSize().isEmpty()) {
        return ReadFailure{.cause = Tr::tr("This is not an SVG drawing with a size.")};
    }
    return rasterise(svg.defaultSize(), fit,
                     [&](QPainter& painter, const QRectF& target) { svg.render(&painter, target); });
}

} // namespace

ReadResult<QImage> readStageArt(const QString& path, ArtFit fit) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes) {
        return bytes.error();
    }
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        return rasteriseSvg(*bytes, fit);
    }
    const ReadResult<DecodedImage> image = decodeImage(*bytes);
    if (!image) {
        return image.error();
    }
    const QImage picture = image->pixels.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return rasterise(picture.size(), fit, [&](QPainter& painter, const QRectF& target) {
        // The painter's own scaling skips pixels when it shrinks.
        const bool shrinks = target.width() < picture.width();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(target, shrinks ? picture.scaled(target.size().toSize(), Qt::IgnoreAspectRatio,
                                                           Qt::SmoothTransformation)
                                          : picture);
    });
}

} // namespace skinsmith
