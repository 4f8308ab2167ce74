#include "core/image/svg_part.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace skinsmith {

QSize svgPartSize(const QByteArray& bytes) {
    constexpr qsizetype mostBytes = 64L * 1024;
    constexpr int mostElements = 500;
    constexpr int longestSide = 2048;
    static const QStringList allowed{"svg",      "g",       "defs",           "title",          "desc",
                                     "path",     "rect",    "circle",         "ellipse",        "line",
                                     "polyline", "polygon", "linearGradient", "radialGradient", "stop"};
    if (bytes.size() > mostBytes || !bytes.startsWith('<') || bytes.contains("dasharray") ||
        bytes.contains("href") || bytes.contains("<?xml-")) {
        return {};
    }
    QSize size;
    int elements = 0;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::DTD ||
            (xml.isStartElement() && (!allowed.contains(xml.name()) || ++elements > mostElements))) {
            return {};
        }
        if (xml.isStartElement() && elements == 1 && xml.name() == u"svg") {
            size = {xml.attributes().value("width").toInt(), xml.attributes().value("height").toInt()};
        }
    }
    return xml.hasError() || size.isEmpty() || std::max(size.width(), size.height()) > longestSide ? QSize()
                                                                                                   : size;
}

QImage renderSvgPart(const QByteArray& bytes) {
    QImage picture(svgPartSize(bytes), QImage::Format_ARGB32_Premultiplied);
    if (!picture.isNull()) {
        picture.fill(0);
        QPainter painter(&picture);
        QSvgRenderer(bytes).render(&painter, picture.rect());
    }
    return picture.convertToFormat(QImage::Format_ARGB32);
}

} // namespace skinsmith
