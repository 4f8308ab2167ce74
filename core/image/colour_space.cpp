#include "core/image/colour_space.h"

#include "core/files/byte_reader.h"
#include "core/image/file_segments.h"

#include <QColorTransform>

#include <zlib.h>

namespace skinsmith {
namespace {

/// PNG stores its gamma and its chromaticities as whole numbers.
constexpr double pngUnit = 100'000;

QByteArray profileInPng(QByteArrayView chunk) {
    // Real profiles take a few kilobytes, and a hostile one could inflate without end.
    constexpr uLongf longest = 1 << 20;
    BigEndianReader reader(chunk);
    reader.take(chunk.indexOf('\0') + 2);
    QByteArray profile(longest, Qt::Uninitialized);
    uLongf length = longest;
    requireSound(uncompress(reinterpret_cast<Bytef*>(profile.data()), &length,
                            reinterpret_cast<const Bytef*>(reader.rest().data()),
                            reader.rest().size()) == Z_OK);
    return profile.first(static_cast<qsizetype>(length));
}

QColorSpace withPngGamma(QColorSpace space, BigEndianReader chunk) {
    // Programs write a gamma of 2.2 for what is really sRGB.
    constexpr double usual = 2.2;
    constexpr double slack = 0.05;
    const double gamma = pngUnit / static_cast<double>(std::max<qint64>(1, chunk.dword()));
    if (std::abs(gamma - usual) > slack) {
        space.setTransferFunction(QColorSpace::TransferFunction::Gamma, static_cast<float>(gamma));
    }
    return space;
}

QColorSpace withPngPrimaries(QColorSpace space, BigEndianReader chunk) {
    std::array<QPointF, 4> points;
    for (QPointF& point : points) {
        point.setX(static_cast<double>(chunk.dword()) / pngUnit);
        point.setY(static_cast<double>(chunk.dword()) / pngUnit);
    }
    space.setPrimaries(points[0], points[1], points[2], points[3]);
    return space;
}

QColorSpace colourSpaceIn(const QList<FileSegment>& segments) {
    constexpr QByteArrayView jpegProfileMark("ICC_PROFILE\0", 12);
    QByteArray profile;
    QColorSpace described(QColorSpace::SRgb);
    for (const auto& [type, data, whole] : segments) {
        if (type.startsWith("sRGB")) {
            return {};
        }
        if (type.startsWith("iCCP")) {
            profile = profileInPng(data);
        } else if (type.startsWith("ICCP")) {
            profile = data.toByteArray();
        } else if (type.startsWith("\xff\xe2") && data.startsWith(jpegProfileMark)) {
            // Each piece has its number and their count after the mark.
            profile += data.toByteArray().mid(jpegProfileMark.size() + 2);
        } else if (type.startsWith("gAMA")) {
            described = withPngGamma(described, BigEndianReader(data));
        } else if (type.startsWith("cHRM")) {
            described = withPngPrimaries(described, BigEndianReader(data));
        }
    }
    return profile.isEmpty() ? described : QColorSpace::fromIccProfile(profile);
}

/// Profiles of sRGB differ in their last digits, and converting by one would only add rounding.
bool isLikeSrgb(const QColorTransform& transform) {
    constexpr int rounding = 1;
    return std::ranges::all_of(
        std::array<QRgb, 6>{0xffc83c28, 0xff28c83c, 0xff3c28c8, 0xff181818, 0xff808080, 0xffd0d0d0},
        [&](QRgb probe) {
            const QRgb mapped = transform.map(probe);
            return std::max({std::abs(qRed(mapped) - qRed(probe)), std::abs(qGreen(mapped) - qGreen(probe)),
                             std::abs(qBlue(mapped) - qBlue(probe))}) <= rounding;
        });
}

} // namespace

QColorSpace colourSpaceOf(const QByteArray& file) {
    return readBinary({}, [&] { return colourSpaceIn(segmentsOf(file)); }).value_or(QColorSpace());
}

QImage inSrgb(const QImage& pixels, const QColorSpace& from) {
    if (!from.isValid() || pixels.isNull()) {
        return pixels;
    }
    const QColorTransform transform = from.transformationToColorSpace(QColorSpace::SRgb);
    QImage converted = pixels;
    if (!isLikeSrgb(transform)) {
        converted.applyColorTransform(transform);
    }
    return converted;
}

} // namespace skinsmith
