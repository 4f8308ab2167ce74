#include "core/import/sheet_rows.h"

#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/import/extraction.h"
#include "core/import/seams.h"

#include <QRegularExpression>

namespace skinsmith {
namespace {

bool isBlankCell(const QImage& cell) {
    const std::optional<ChromaKey> key = findKey(cell);
    return Frame(key ? keyedOut(cell, *key) : cell).metrics().solid.count == 0;
}

/// Tiles cross every line of the grid too, but fill their sheet.
bool cutsThroughArt(const QImage& sheet, QSize grid) {
    const QImage art = clearGround(sheet, {}).art;
    const auto crossedShareOf = [&](int line, bool isUpright) {
        const int length = isUpright ? art.height() : art.width();
        int crossed = 0;
        for (int step = 0; step < length; ++step) {
            const auto isArt = [&](int offset) {
                const QPoint point = isUpright ? QPoint(line + offset, step) : QPoint(step, line + offset);
                return art.valid(point) && qAlpha(pixelOf(art, point)) >= solidAlpha;
            };
            crossed += isArt(-2) && isArt(-1) && isArt(0) && isArt(1) ? 1 : 0;
        }
        return 1.0 * crossed / length;
    };
    int crossing = 0;
    for (int column = 1; column < grid.width(); ++column) {
        crossing += crossedShareOf(art.width() * column / grid.width(), true) > 0.25 ? 1 : 0;
    }
    for (int row = 1; row < grid.height(); ++row) {
        crossing += crossedShareOf(art.height() * row / grid.height(), false) > 0.25 ? 1 : 0;
    }
    const QRect bounds = Frame(art).metrics().solid.bounds;
    return crossing > 0 && bounds != art.rect() && hasTransparency(art);
}

/// The part of the sheet that a row of poses is in, with any art of the other rows that reaches into it
/// painted over.
QImage bandOfRow(const QImage& sheet, const Extracted& all, const QList<QRect>& rows, qsizetype row,
                 Range poses) {
    const int top =
        row == 0 ? 0 : std::min(rows[row].top(), (rows[row - 1].bottom() + rows[row].top() + 1) / 2);
    const int end = row + 1 == rows.size() ? sheet.height()
                                           : std::max(rows[row].bottom() + 1,
                                                      (rows[row].bottom() + rows[row + 1].top() + 1) / 2);
    QImage band = sheet.copy(0, top, sheet.width(), end - top);
    for (int index = 0; index < all.found.poses.size(); ++index) {
        const LooseFrame& other = all.found.poses[index];
        const QRect reach =
            other.frame.pixels().rect().translated(other.corner) & band.rect().translated(0, top);
        for (int y = reach.top(); y <= reach.bottom() && poses.excess(index) != 0; ++y) {
            for (int x = reach.left(); x <= reach.right(); ++x) {
                if (qAlpha(other.frame.pixels().pixel(QPoint(x, y) - other.corner)) > 0) {
                    band.setPixel(x, y - top,
                                  all.ground == ClearedPicture::Ground::Paper ? 0 : all.key.value_or(0));
                }
            }
        }
    }
    return band;
}

} // namespace

QString rowName(qsizetype row) {
    return formatText("row %1", row);
}

Result<QList<RawClip>> cutByGrid(const RawClip& sheet, QSize grid) {
    const QImage& pixels = sheet.pictures.first().pixels;
    if (grid.width() > pixels.width() || grid.height() > pixels.height()) {
        return errorIn(
            sheet.origin,
            formatText(Tr::tr("The image is %1, which is too small for a grid of %2."), pixels.size(), grid));
    }
    if (const Status few = checkPoseCount(sheet.origin, qsizetype{grid.width()} * grid.height()); !few) {
        return few.error();
    }
    if (cutsThroughArt(pixels, grid)) {
        return errorIn(sheet.origin,
                       formatText(Tr::tr("A grid of %1 cuts through the art, so the sheet probably has "
                                         "margins. Leave the grid out, and the poses will be found."),
                                  grid));
    }
    QList<RawClip> rows;
    for (int row = 0; row < grid.height(); ++row) {
        RawClip clip{grid.height() == 1 ? sheet.name : rowName(row), sheet.origin};
        for (int column = 0; column < grid.width(); ++column) {
            clip.pictures.append(
                {pixels.copy(pixels.width() * column / grid.width(), pixels.height() * row / grid.height(),
                             pixels.width() / grid.width(), pixels.height() / grid.height())});
        }
        while (!clip.pictures.isEmpty() && isBlankCell(clip.pictures.last().pixels)) {
            clip.pictures.removeLast();
        }
        if (!clip.pictures.isEmpty()) {
            rows.append(clip);
        }
    }
    return rows;
}

QList<RawClip> cutIntoRows(const RawClip& sheet, QStringList& remarks) {
    constexpr int atlasRows = 9;
    const Result<Extracted> all = extractPoses(sheet, {}, std::nullopt);
    const QList<int> lengths = all ? all->found.rowLengths : QList<int>();
    if (lengths.size() <= 1 || (lengths.size() == all->found.poses.size() && lengths.size() != atlasRows)) {
        return {sheet};
    }
    QList<QRect> boxes;
    for (int first = 0; const int length : lengths) {
        QRect& box = boxes.emplaceBack();
        for (const LooseFrame& pose : all->found.poses.mid(std::exchange(first, first + length), length)) {
            box |= pose.frame.pixels().rect().translated(pose.corner);
        }
    }
    QImage pixels = sheet.pictures.first().pixels;
    if (eraseSeams(pixels)) {
        remarks.append(Tr::tr("Left out: the seams of a checkerboard."));
    } else if (all->ground == ClearedPicture::Ground::Paper) {
        // A row by itself may have too little of the page to find it by.
        pixels = clearGround(pixels, {}).art;
    } else if (all->ground == ClearedPicture::Ground::Panels) {
        pixels = *withPanelsJoined(pixels);
        remarks.append(panelsRemark());
    }
    QList<RawClip> rows;
    for (int first = 0; const int length : lengths) {
        rows.append({rowName(rows.size()),
                     sheet.origin,
                     {{bandOfRow(pixels, *all, boxes, rows.size(), {first, first + length - 1})}},
                     true});
        first += length;
    }
    return rows;
}

RawClip cutAsNamed(RawClip strip) {
    static const QRegularExpression counted(R"(strip[-_ ]?([1-9]\d{0,2})(?!\d))",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression rated(R"((?<!\d)([1-9]\d?)[-_ ]?fps)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (const int rate = rated.match(strip.name).captured(1).toInt(); rate > 0) {
        strip.stepMs = 1000.0 / rate;
    }
    const int count = counted.match(strip.name).captured(1).toInt();
    if (count == 0 || strip.pictures.first().pixels.width() % count != 0) {
        return strip;
    }
    const Result<QList<RawClip>> cut = cutByGrid(strip, {count, 1});
    if (cut && !cut->isEmpty()) {
        strip.pictures = cut->first().pictures;
        strip.isStrip = false;
    }
    return strip;
}

} // namespace skinsmith
