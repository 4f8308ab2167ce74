#include "tests/support/source_files.h"

#include "core/image/pixels.h"

#include <QBuffer>

#include <zlib.h>

namespace skinsmith::test {

namespace {

QByteArray bigNumbers(int width, std::initializer_list<qint64> values) {
    QByteArray bytes;
    for (const qint64 value : values) {
        for (int byte = width - 1; byte >= 0; --byte) {
            bytes.append(static_cast<char>(value >> (8 * byte)));
        }
    }
    return bytes;
}

QByteArray littleNumbers(int width, std::initializer_list<qint64> values) {
    QByteArray bytes = bigNumbers(width, values);
    for (qsizetype at = 0; at < bytes.size(); at += width) {
        std::reverse(bytes.begin() + at, bytes.begin() + at + width);
    }
    return bytes;
}

QByteArray zlibOf(const QByteArray& bytes) {
    return qCompress(bytes).mid(4);
}

QByteArray rgbaOf(const QImage& pixels) {
    const QImage rgba = pixels.convertToFormat(QImage::Format_RGBA8888);
    return {reinterpret_cast<const char*>(rgba.constBits()), rgba.sizeInBytes()};
}

QByteArray asepriteChunk(int type, const QByteArray& body) {
    return littleNumbers(4, {body.size() + 6}) + littleNumbers(2, {type}) + body;
}

QByteArray afterLength(const QByteArray& body) {
    return bigNumbers(4, {body.size()}) + body;
}

QByteArray planeOf(const QImage& pixels, int channel) {
    const QByteArray rgba = rgbaOf(pixels);
    QByteArray levels;
    for (qsizetype at = channel < 0 ? 3 : channel; at < rgba.size(); at += 4) {
        levels.append(rgba[at]);
    }
    return levels;
}

QByteArray packedPlane(const QByteArray& levels, qsizetype width, int bits, int compression) {
    QByteArray lengths;
    QByteArray rows;
    for (qsizetype start = 0; start < levels.size(); start += width) {
        QByteArray row;
        for (int before = 0; const char level : levels.mid(start, width)) {
            const int sample = static_cast<uchar>(level) * (bits == 8 ? 1 : 257);
            row += bigNumbers(bits / 8, {sample - (compression == 3 ? std::exchange(before, sample) : 0)});
        }
        if (compression == 1) {
            row = row.count(row[0]) == row.size() ? bigNumbers(1, {257 - row.size(), row[0]})
                                                  : bigNumbers(1, {row.size() - 1}) + row;
            lengths += bigNumbers(2, {row.size()});
        }
        rows += row;
    }
    return bigNumbers(2, {compression}) + (compression == 3 ? zlibOf(rows) : lengths + rows);
}

QByteArray photoshopRecordOf(const PhotoshopLayer& layer, int bits, int compression, QByteArray& pixels) {
    const QRect area(layer.corner, layer.pixels.size());
    QByteArray record = bigNumbers(4, {area.top(), area.left(), area.bottom() + 1, area.right() + 1}) +
                        bigNumbers(2, {layer.mask.isEmpty() ? 4 : 5});
    for (int channel = layer.mask.isEmpty() ? -1 : -2; channel < 3; ++channel) {
        const QByteArray data =
            channel == -2 ? packedPlane(layer.mask, layer.mask.size(), bits, compression)
                          : packedPlane(planeOf(layer.pixels, channel), area.width(), bits, compression);
        record += bigNumbers(2, {channel}) + bigNumbers(4, {data.size()});
        pixels += data;
    }
    const QByteArray name = (bigNumbers(1, {layer.name.size()}) + layer.name)
                                .leftJustified((layer.name.size() + 4) / 4 * 4, '\0');
    const QByteArray mask =
        layer.mask.isEmpty() ? QByteArray() : bigNumbers(4, {0, 0, 1, layer.mask.size(), 0xff000000});
    const QByteArray blocks = "8BIMlsct" + afterLength(bigNumbers(4, {layer.section})) +
                              (layer.block.isEmpty() ? QByteArray() : "8BIM" + layer.block + afterLength({}));
    return record + "8BIM" + layer.blend +
           bigNumbers(1, {255, layer.isClipped ? 1 : 0, layer.isVisible ? 0 : 2, 0}) +
           afterLength(afterLength(mask) + afterLength({}) + name + blocks);
}

QByteArray pngChunkOf(const QByteArray& type, const QByteArray& data) {
    const QByteArray body = type + data;
    const auto check =
        static_cast<qint64>(crc32_z(0, reinterpret_cast<const Bytef*>(body.constData()), body.size()));
    return bigNumbers(4, {data.size()}) + body + bigNumbers(4, {check});
}

} // namespace

QImage filledImage(QSize size, QRgb colour) {
    QImage image = blankImage(size);
    image.fill(colour);
    return image;
}

int largestGap(const QImage& one, const QImage& other) {
    int gap = one.size() == other.size() ? 0 : 255;
    for (int y = 0; y < one.height() && gap < 255; ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb first = one.pixel(x, y);
            const QRgb second = other.pixel(x, y);
            gap = looksEqual(first, second)
                      ? gap
                      : std::max({gap, colourGap(first, second), qAbs(qAlpha(first) - qAlpha(second))});
        }
    }
    return gap;
}

QByteArray asepriteLayer(const QByteArray& name, const AsepriteLayerKind& kind) {
    return asepriteChunk(0x2004, littleNumbers(2, {kind.isVisible ? 1 : 0, kind.kind, kind.level, 0, 0,
                                                   kind.blendMode, kind.opacity, 0, name.size()}) +
                                     name + QByteArray(4, 0));
}

QByteArray asepriteCel(int layer, const QImage& pixels) {
    return asepriteChunk(0x2005,
                         littleNumbers(2, {layer, 0, 0, 255, 0, 0, 0, 0, pixels.width(), pixels.height()}) +
                             rgbaOf(pixels));
}

QByteArray asepriteTileset(const QImage& tiles) {
    const QByteArray packed = zlibOf(rgbaOf(tiles));
    return asepriteChunk(0x2023, littleNumbers(4, {0, 6, tiles.height() / tiles.width()}) +
                                     littleNumbers(2, {tiles.width(), tiles.width()}) + QByteArray(18, 0) +
                                     littleNumbers(4, {packed.size()}) + packed);
}

QByteArray asepriteTiles(int layer, const QList<quint32>& entries) {
    QByteArray map;
    for (const quint32 entry : entries) {
        map += littleNumbers(4, {entry});
    }
    return asepriteChunk(0x2005, littleNumbers(2, {layer, 0, 0, 0x03ff, 0, 0, 0, 0, entries.size(), 1, 32}) +
                                     littleNumbers(4, {0x1fffffff, 0x20000000, 0x40000000, 0x80000000}) +
                                     QByteArray(10, 0) + zlibOf(map));
}

QByteArray asepriteTag(const QByteArray& name, int last, int repeats) {
    return asepriteChunk(0x2018, littleNumbers(2, {1, 0, 0, 0, 0, 0, last}) + '\0' +
                                     littleNumbers(2, {repeats, 0, 0, 0, 0, 0, name.size()}) + name);
}

QByteArray asepriteFileOf(const QByteArrayList& chunks, bool isolatesGroups) {
    return littleNumbers(2, {0, 0, 0xa5e0, 1, 4, 4, 32, isolatesGroups ? 3 : 1, 0, 100})
               .leftJustified(128, '\0') +
           asepriteChunk(0xf1fa, QByteArray(10, 0) + chunks.join());
}

QByteArray photoshopFile(const QList<PhotoshopLayer>& layers, const QImage& merged, int bits,
                         int compression) {
    QByteArray records = bigNumbers(2, {-layers.size()});
    QByteArray pixels;
    for (const PhotoshopLayer& layer : layers) {
        records += photoshopRecordOf(layer, bits, compression, pixels);
    }
    const QByteArray section = bits == 8 ? afterLength(records + pixels) + afterLength({})
                                         : QByteArray(8, 0) + "8BIMLr16" + afterLength(records + pixels);
    const QByteArray planes =
        planeOf(merged, 0) + planeOf(merged, 1) + planeOf(merged, 2) + planeOf(merged, 3);
    return "8BPS" + bigNumbers(2, {1, 0, 0, 0, 4, 0, merged.height(), 0, merged.width(), bits, 3}) +
           QByteArray(8, 0) + afterLength(section) + packedPlane(planes, merged.width(), bits, 0);
}

QByteArray apngFile(const QList<ApngFrame>& frames) {
    const QSize canvas = frames.first().pixels.size();
    QByteArray file = "\x89PNG\r\n\x1a\n" +
                      pngChunkOf("IHDR", bigNumbers(4, {canvas.width(), canvas.height()}) +
                                             bigNumbers(1, {8, 6, 0, 0, 0})) +
                      pngChunkOf("acTL", bigNumbers(4, {frames.size(), 0}));
    for (int sequence = 0; const ApngFrame& frame : frames) {
        const QSize size = frame.pixels.size();
        file += pngChunkOf("fcTL", bigNumbers(4, {sequence++, size.width(), size.height(), frame.corner.x(),
                                                  frame.corner.y()}) +
                                       bigNumbers(2, {frame.durationMs, 1000}) +
                                       bigNumbers(1, {frame.disposal, frame.blends ? 1 : 0}));
        QByteArray rows;
        for (int y = 0; y < size.height(); ++y) {
            rows += '\0' + rgbaOf(frame.pixels.copy(0, y, size.width(), 1));
        }
        file += sequence == 1 ? pngChunkOf("IDAT", zlibOf(rows))
                              : pngChunkOf("fdAT", bigNumbers(4, {sequence++}) + zlibOf(rows));
    }
    return file + pngChunkOf("IEND", {});
}

QByteArray withOrientation(const QImage& pixels, int orientation) {
    QBuffer buffer;
    pixels.save(&buffer, "jpeg", 100);
    const QByteArray exif =
        QByteArray("Exif\0\0MM", 8) + bigNumbers(2, {42, 0, 8, 1, 0x0112, 3, 0, 1, orientation, 0, 0, 0});
    return QByteArray(buffer.data()).insert(2, bigNumbers(2, {0xffe1, exif.size() + 2}) + exif);
}

} // namespace skinsmith::test
