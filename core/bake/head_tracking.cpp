#include "core/bake/head_tracking.h"

#include "core/bake/bake.h"
#include "core/image/pixels.h"

namespace skinsmith {

namespace {

/// Premultiplied, each half the size of the one before.
QList<QImage> pyramidOf(const QImage& picture, qsizetype levels) {
    QList<QImage> pyramid{picture.convertToFormat(QImage::Format_ARGB32_Premultiplied)};
    while (pyramid.size() < levels) {
        const QSize half((pyramid.last().width() + 1) / 2, (pyramid.last().height() + 1) / 2);
        pyramid.append(pyramid.last()
                           .copy({{}, half * 2})
                           .scaled(half, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return pyramid;
}

/// How unlike `head` the picture is at `corner`. The outline counts most, since faces change.
qint64 mismatchAt(const QImage& head, const QImage& picture, QPoint corner) {
    constexpr int mostRows = 48;
    qint64 sum = 0;
    for (int y = 0; y < head.height(); y += 1 + (head.height() / mostRows)) {
        const bool isInside = y + corner.y() >= 0 && y + corner.y() < picture.height();
        const std::span<const QRgb> row = isInside ? rowOf(picture, y + corner.y()) : std::span<const QRgb>();
        for (int x = corner.x(); const QRgb own : rowOf(head, y)) {
            const QRgb other = x >= 0 && x < std::ssize(row) ? row[x] : 0;
            sum += std::abs(qAlpha(own) - qAlpha(other)) + colourGap(own, other);
            ++x;
        }
    }
    return sum;
}

struct HeadMatch {
    QPoint corner;
    qint64 mismatch = std::numeric_limits<qint64>::max();
};

/// Everywhere near `usual` in the smallest picture, then ever more closely in each larger one.
HeadMatch findHead(const QImage& head, const QList<QImage>& pictures, QPoint usual) {
    const QList<QImage> heads = pyramidOf(head, pictures.size());
    HeadMatch best{usual / (1 << pictures.size())};
    int reach = pictures.last().height() * 2 / 5;
    for (qsizetype level = pictures.size() - 1; level >= 0; --level) {
        const QPoint centre = best.corner * 2;
        best = {centre, mismatchAt(heads[level], pictures[level], centre)};
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const qint64 mismatch = mismatchAt(heads[level], pictures[level], centre + QPoint(x, y));
                if (mismatch < best.mismatch) {
                    best = HeadMatch{centre + QPoint(x, y), mismatch};
                }
            }
        }
        reach = 2;
    }
    return best;
}

} // namespace

std::optional<Placement> headMotion(const Project& fromProject, const ProjectFrame& from,
                                    const Project& toProject, const ProjectFrame& to) {
    constexpr int coarsestHeight = 56;
    const Placement view{std::clamp(1 / from.placement.scale, 1.0, 4.0)};
    const QSize size = fromProject.cell * view.scale;
    const Frame before(renderFrame(fromProject, from, view, size, bodyLayer));
    const Frame after(renderFrame(toProject, to, view, size, bodyLayer));
    const QRect body = before.metrics().solid.bounds;
    if (body.isEmpty() || after.metrics().solid.count == 0) {
        return std::nullopt;
    }
    // The head is the top two fifths of the body, with some of the emptiness around it.
    const QRect top(body.x(), body.y(), body.width(), std::max(1, body.height() * 2 / 5));
    const int margin = 1 + (body.height() / 16);
    const QRect area = Frame(before.pixels().copy(top))
                           .metrics()
                           .solid.bounds.translated(top.topLeft())
                           .adjusted(-margin, -margin, margin, 0);
    qsizetype levels = 1;
    while ((size.height() >> (levels - 1)) > coarsestHeight) {
        ++levels;
    }
    const QList<QImage> pictures = pyramidOf(after.pixels(), levels);
    const QImage head = before.pixels().copy(area);
    const HeadMatch plain = findHead(head, pictures, area.topLeft());
    const HeadMatch turned =
        findHead(head.mirrored(true, false), pictures, {size.width() - 1 - area.right(), area.y()});
    // A head that looks much the same either way round has not turned.
    const Placement motion =
        turned.mismatch * 4 < plain.mismatch * 3
            ? Placement{1, QPoint(turned.corner.x() + area.right() + 1, turned.corner.y() - area.y()), true}
            : Placement::movedBy(plain.corner - area.topLeft());
    return Placement{1, motion.offset / view.scale, motion.isFlipped};
}

} // namespace skinsmith
