#include "core/edit/palette_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/image/pixels.h"

#include <QColor>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <array>

namespace skinsmith {

namespace {

/// A small thing of a colour of its own, such as a gold clip, takes the place of one more shade of a large
/// one.
void makeRoomForAccents(QList<QRgb>& colours, const QList<QRgb>& byUse, const QHash<QRgb, int>& uses) {
    constexpr QRgb coarseBits = 0x00e0e0e0;
    constexpr int leastChroma = 64;
    constexpr int leastGap = 48;
    // Anything rarer is a mix along some edge.
    constexpr int rareIn = 2500;
    constexpr int mostAccentsIn = 4;
    QHash<QRgb, int> coarseUses;
    QList<QRgb> candidates;
    int total = 0;
    for (const QRgb colour : byUse) {
        if (!coarseUses.contains(colour & coarseBits)) {
            candidates.append(colour);
        }
        coarseUses[colour & coarseBits] += uses[colour];
        total += uses[colour];
    }
    std::ranges::stable_sort(candidates, {},
                             [&](QRgb colour) { return -coarseUses.value(colour & coarseBits); });
    qsizetype accents = 0;
    for (const QRgb colour : std::as_const(candidates)) {
        const auto [least, most] = std::minmax({qRed(colour), qGreen(colour), qBlue(colour)});
        const bool isNew =
            std::ranges::all_of(colours, [=](QRgb other) { return colourGap(colour, other) >= leastGap; });
        if (isNew && most - least >= leastChroma && coarseUses[colour & coarseBits] > total / rareIn &&
            accents < colours.size() / mostAccentsIn) {
            colours[colours.size() - ++accents] = colour;
        }
    }
}

} // namespace

QList<QRgb> coloursOf(const Skin& skin, int count) {
    // Painted art has a new colour in nearly every pixel, so a sample of it says as much.
    constexpr qint64 mostSamples = 100'000;
    qint64 pixels = 0;
    for (const Frame& frame : skin.frames) {
        pixels += frame.metrics().solid.count;
    }
    const auto stride = static_cast<int>(1 + (pixels / mostSamples));
    QHash<QRgb, int> uses;
    for (const Frame& frame : skin.frames) {
        const QRect box = frame.metrics().solid.bounds;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left() + (y % stride); x <= box.right(); x += stride) {
                if (const QRgb pixel = rowOf(frame.pixels(), y)[x]; qAlpha(pixel) >= solidAlpha) {
                    ++uses[pixel];
                }
            }
        }
    }
    QList<QRgb> byUse = uses.keys();
    std::ranges::sort(byUse, {}, [&](QRgb colour) { return std::pair(-uses.value(colour), colour); });
    // When they cannot all be shown, shades that cannot be told apart share a place.
    const QRgb distinctBits = byUse.size() > count ? 0x00f0f0f0 : 0xffffffff;
    QList<QRgb> colours;
    QSet<QRgb> taken;
    for (const QRgb colour : std::as_const(byUse)) {
        if (colours.size() < count && !taken.contains(colour & distinctBits)) {
            taken.insert(colour & distinctBits);
            colours.append(colour);
        }
    }
    makeRoomForAccents(colours, byUse, uses);
    std::ranges::sort(colours, {}, [](QRgb value) {
        const QColor colour(value);
        return std::pair(colour.saturation() < 32 ? -1 : (colour.hue() + 15) % 360 / 45, qGray(value));
    });
    return colours;
}

Result<QList<QRgb>> readGimpPalette(const QString& path) {
    constexpr int mostColours = 4096;
    const ReadResult<QByteArray> bytes = readFile(path, limits::manifestBytes);
    if (!bytes) {
        return errorIn(path, bytes.error().cause);
    }
    static const QRegularExpression lineBreak("\r\n?|\n");
    const QStringList lines = QString::fromUtf8(*bytes).split(lineBreak);
    if (lines.first().trimmed() != "GIMP Palette") {
        return errorIn(path, Tr::tr("A GIMP palette starts with the line “GIMP Palette”."), 1);
    }
    QList<QRgb> colours;
    int channels = 3;
    for (int index = 1; index < lines.size(); ++index) {
        const QStringList words = lines[index].simplified().split(' ', Qt::SkipEmptyParts);
        if (words.isEmpty() || words.first().startsWith('#') || words.first().contains(':')) {
            if (words == QStringList{"Channels:", "RGBA"}) {
                channels = 4;
            }
            continue;
        }
        std::array<int, 4> values{0, 0, 0, 255};
        for (int channel = 0; channel < channels; ++channel) {
            bool isNumber = false;
            values.at(channel) = words.value(channel).toInt(&isNumber);
            if (!isNumber || values.at(channel) < 0 || values.at(channel) > 255) {
                return errorIn(path, formatText(Tr::tr("A colour is %1 numbers from 0 to 255."), channels),
                               index + 1);
            }
        }
        colours.append(qRgba(values[0], values[1], values[2], values[3]));
    }
    if (colours.isEmpty() || colours.size() > mostColours) {
        return errorIn(path, formatText(Tr::tr("A palette has from 1 to %1 colours, and this has %2."),
                                        mostColours, colours.size()));
    }
    return colours;
}

Status writeGimpPalette(const QString& path, const QList<QRgb>& colours) {
    const bool hasAlpha = std::ranges::any_of(colours, [](QRgb colour) { return qAlpha(colour) < 255; });
    QString text = "GIMP Palette\nName: " + printable(QFileInfo(path).completeBaseName()) +
                   (hasAlpha ? "\nChannels: RGBA" : "") + "\n#\n";
    for (const QRgb colour : colours) {
        text += QString("%1 %2 %3").arg(qRed(colour), 3).arg(qGreen(colour), 3).arg(qBlue(colour), 3);
        text += (hasAlpha ? QString(" %1").arg(qAlpha(colour), 3) : QString()) + '\t' +
                QColor(colour).name() + '\n';
    }
    return writeFile(path, text.toUtf8());
}

} // namespace skinsmith
