#include "core/import/views.h"

#include "core/base/text.h"
#include "core/image/facing.h"
#include "core/image/pixels.h"
#include "core/import/clip_names.h"
#include "core/import/extraction.h"
#include "core/import/sheet_rows.h"

namespace skinsmith {
namespace {

constexpr int portraitSide = 96;

/// Its first poses, each cropped and at one height, so that small pixel art can be measured too.
QList<QImage> portraitsOf(RawClip clip) {
    constexpr int mostPoses = 12;
    clip.pictures = clip.pictures.mid(0, mostPoses);
    const Result<Extracted> extracted = extractPoses(clip, {}, std::nullopt);
    QList<QImage> portraits;
    for (const LooseFrame& pose :
         extracted ? extracted->found.poses.mid(0, mostPoses) : QList<LooseFrame>()) {
        const QRect bounds = pose.frame.metrics().solid.bounds;
        if (!bounds.isEmpty() && bounds.width() < 8 * bounds.height()) {
            portraits.append(smoothlyScaled(pose.frame.pixels().copy(bounds),
                                            bounds.size() * (1.0 * portraitSide / bounds.height())));
        }
    }
    return portraits;
}

/// Of their upper parts, which a stride leaves alone, in mean levels.
double differenceOf(const QImage& one, const QImage& other) {
    constexpr int side = 16;
    const auto upperOf = [](const QImage& portrait) {
        return portrait.copy(0, 0, portrait.width(), portraitSide * 3 / 5)
            .convertToFormat(QImage::Format_ARGB32_Premultiplied)
            .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage first = upperOf(one);
    const QImage second = upperOf(other);
    int sum = 0;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const QRgb own = rowOf(first, y)[x];
            const QRgb theirs = rowOf(second, y)[x];
            sum += std::max(colourGap(own, theirs), std::abs(qAlpha(own) - qAlpha(theirs)));
        }
    }
    return 1.0 * sum / (side * side);
}

double lopsidednessOf(const QImage& portrait) {
    return differenceOf(portrait, portrait.mirrored(true, false));
}

/// A face has more of it than the back of a head.
double detailOf(const QImage& portrait) {
    double sum = 0;
    for (int y = portraitSide / 8; y < portraitSide / 2; ++y) {
        for (int x = portrait.width() / 4; x + 2 < portrait.width() * 3 / 4; ++x) {
            sum += colourGap(rowOf(portrait, y)[x], rowOf(portrait, y)[x + 2]);
        }
    }
    return sum / portrait.width();
}

Facing facingOfPortraits(const QList<QImage>& portraits) {
    QList<Frame> frames;
    std::ranges::transform(portraits, std::back_inserter(frames),
                           [](const QImage& portrait) { return Frame(portrait); });
    return meanFacingOf(frames);
}

} // namespace

void nameFourViews(QList<RawClip>& rows, const QString& sheet) {
    if (rows.size() != 4) {
        return;
    }
    QList<QList<QImage>> portraits;
    std::ranges::transform(rows, std::back_inserter(portraits), portraitsOf);
    if (std::ranges::any_of(portraits, [&](const QList<QImage>& row) {
            return row.isEmpty() || row.size() != portraits.first().size();
        })) {
        return;
    }
    // The two sides are each other's mirror images, and are not their own.
    std::array order{0, 1, 2, 3};
    std::ranges::stable_sort(order, std::greater(),
                             [&](int row) { return lopsidednessOf(portraits[row].first()); });
    const auto [left, right] = std::minmax(order[0], order[1]);
    const QImage side = portraits[left].first();
    const double mirrored = differenceOf(side.mirrored(true, false), portraits[right].first());
    const double ends = differenceOf(portraits[order[2]].first(), portraits[order[3]].first());
    if (mirrored > 0.6 * differenceOf(side, portraits[right].first()) || ends < 8) {
        return;
    }
    const double rightwardness =
        rightwardnessOf(facingOfPortraits(portraits[left]), facingOfPortraits(portraits[right]));
    // In a pet's own first rows, idle and waving are one view, and the right run comes before the left.
    if (left == 1 && right == 2 && rightwardness > 0) {
        return;
    }
    const bool isSecondFront = detailOf(portraits[order[3]].first()) > detailOf(portraits[order[2]].first());
    const int front = order[isSecondFront ? 3 : 2];
    // Both usual layouts have the left first, so it takes plain signs to say otherwise.
    const bool isExchanged = rightwardness > 8;
    rows[left].view = isExchanged ? RawView::Right : RawView::Left;
    rows[right].view = isExchanged ? RawView::Left : RawView::Right;
    rows[front].view = RawView::Front;
    rows[order[isSecondFront ? 2 : 3]].view = RawView::Back;
    // RPG Maker's walk stands in the middle of its three frames, and any other in its first.
    rows[front].standingPose = portraits[front].size() == 3 ? 1 : 0;
    static const QMap<RawView, QString> words{{RawView::Front, "front"},
                                              {RawView::Back, "back"},
                                              {RawView::Left, "left"},
                                              {RawView::Right, "right"}};
    for (RawClip& row : rows) {
        row.name = sheet + ' ' + words[row.view];
        row.meaning = sheet;
    }
}

QList<RawClip> fourViewsOf(const RawClip& sheet) {
    // Such sheets are small or cut out, and looking into every raw strip would take long.
    constexpr qint64 mostOpaquePixels = 500'000;
    const QImage& pixels = sheet.pictures.first().pixels;
    if (!sheet.isStrip || pixels.width() > 4 * pixels.height() ||
        (qint64{pixels.width()} * pixels.height() > mostOpaquePixels && !hasTransparency(pixels))) {
        return {};
    }
    QStringList remarks;
    QList<RawClip> rows = cutIntoRows(sheet, remarks);
    nameFourViews(rows, sheet.name);
    return rows.first().view == RawView::Unknown ? QList<RawClip>() : rows;
}

QList<RawClip> walkOfWholeLpcSheet(RawClip sheet) {
    constexpr int cell = 64;
    constexpr QRect walk(0, 8 * cell, 9 * cell, 4 * cell);
    QImage& pixels = sheet.pictures.first().pixels;
    if (pixels.width() != 13 * cell || pixels.height() < 21 * cell || pixels.height() % cell != 0) {
        return {};
    }
    pixels = pixels.copy(walk);
    sheet.name = "walk";
    return fourViewsOf(sheet);
}

void seeWhichWayRunsGo(RawArt& art) {
    constexpr double leastSure = 6;
    for (RawClip& clip : art.clips) {
        if (clip.view != RawView::Unknown || clip.meaning || !namesRunOfNoSide(clip.name)) {
            continue;
        }
        const QList<QImage> run = portraitsOf(clip);
        if (!run.isEmpty() && rightwardnessOf(facingOfPortraits(run), {}) < -leastSure) {
            clip.view = RawView::Left;
        }
    }
}

} // namespace skinsmith
