#include "core/stage/stage_art.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/image/image_reader.h"

#include <QMap>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <mutex>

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

QStringList undrawnElementsOf(const QByteArray& svg) {
    static const QStringList undrawn{"filter", "mask",   "clipPath",      "pattern",
                                     "marker", "symbol", "foreignObject", "textPath"};
    QStringList found;
    for (QXmlStreamReader xml(svg); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && undrawn.contains(xml.name())) {
            found.append(xml.name().toString());
        }
    }
    found.removeDuplicates();
    return found;
}

} // namespace

struct StageArt::Source {
    /// It has one of these two.
    QByteArray svg;
    QImage picture;
    QSize natural;
    QSize size;
    std::mutex mutex;
    QMap<double, QImage> byScale;

    QImage drawnAt(double scale) const {
        QImage image((size * scale).expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QRectF target(QPointF(), QSizeF(natural).scaled(image.size(), Qt::KeepAspectRatioByExpanding));
        target.moveCenter(QRectF(image.rect()).center());
        QPainter painter(&image);
        if (picture.isNull()) {
            QSvgRenderer(svg).render(&painter, target);
        } else {
            // The painter's own scaling skips pixels when it shrinks.
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(target, target.width() < picture.width()
                                          ? picture.scaled(target.size().toSize(), Qt::IgnoreAspectRatio,
                                                           Qt::SmoothTransformation)
                                          : picture);
        }
        return image;
    }
};

ReadResult<StageArt> StageArt::read(const QString& path, ArtFit fit) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes) {
        return bytes.error();
    }
    StageArt art;
    art.m_source = std::make_shared<Source>();
    Source& source = *art.m_source;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        if (const std::optional<QString> problem = svgProblem(*bytes)) {
            return ReadFailure{.cause = *problem};
        }
        const QSvgRenderer svg(*bytes);
        if (!svg.isValid() || svg.defaultSize().isEmpty()) {
            return ReadFailure{.cause = Tr::tr("This is not an SVG drawing with a size.")};
        }
        source.svg = *bytes;
        source.natural = svg.defaultSize();
    } else {
        const ReadResult<QImage> image = decodeRawArt(*bytes);
        if (!image) {
            return image.error();
        }
        source.picture = image->convertToFormat(QImage::Format_ARGB32_Premultiplied);
        source.natural = source.picture.size();
    }
    const QSize largest = stageSize * 2;
    if (fit == ArtFit::OwnSize && source.natural.boundedTo(largest) != source.natural) {
        return ReadFailure{
            ReadFailure::Kind::TooLarge,
            formatText(Tr::tr("The art is %1; a prop may be at most %2."), source.natural, largest)};
    }
    source.size = fit == ArtFit::OwnSize ? source.natural : stageSize;
    source.byScale.insert(1, source.drawnAt(1));
    // A pack holds many, so a photograph is kept only as large as an export can be.
    if (!source.picture.isNull() && source.natural.width() > largest.width() &&
        source.natural.height() > largest.height()) {
        source.picture = source.drawnAt(2);
        source.natural = source.picture.size();
    }
    return art;
}

QSize StageArt::size() const {
    return m_source ? m_source->size : QSize(0, 0);
}

QImage StageArt::at(double scale) const {
    constexpr int mostKept = 6;
    if (!m_source) {
        return {};
    }
    const std::scoped_lock lock(m_source->mutex);
    QMap<double, QImage>& kept = m_source->byScale;
    if (!kept.contains(scale)) {
        kept.removeIf(
            [isFull = kept.size() >= mostKept](const auto& each) { return isFull && each.key() != 1; });
        kept.insert(scale, m_source->drawnAt(scale));
    }
    return kept[scale];
}

QStringList StageArt::undrawnElements() const {
    return m_source ? undrawnElementsOf(m_source->svg) : QStringList();
}

} // namespace skinsmith
