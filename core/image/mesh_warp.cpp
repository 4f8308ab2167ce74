#include "core/image/mesh_warp.h"

#include "core/base/cores.h"
#include "core/image/pixels.h"

#include <QPolygonF>
#include <QtMath>

#include <array>

namespace skinsmith {
namespace {

/// `share` is out of 256. Two channels are mixed with each multiplication.
QRgb mixedPremultiplied(QRgb one, QRgb other, uint share) {
    const uint even = (((one & 0xff00ff) * (256 - share)) + ((other & 0xff00ff) * share)) >> 8;
    const uint odd = (((one >> 8) & 0xff00ff) * (256 - share)) + (((other >> 8) & 0xff00ff) * share);
    return (even & 0xff00ff) | (odd & 0xff00ff00);
}

struct TriangleFiller {
    /// Premultiplied.
    std::span<const QRgb> source;
    QSize sourceSize;
    std::span<QRgb> target;
    QRect area;
    /// The rows of `area` that this one fills.
    QRect band;
    Texture texture;

    QRgb at(int x, int y) const {
        return x >= 0 && y >= 0 && x < sourceSize.width() && y < sourceSize.height()
                   ? source[(static_cast<size_t>(y) * sourceSize.width()) + x]
                   : 0;
    }

    QRgb sample(QPointF point) const {
        // The offset keeps it positive, so that the cast rounds down.
        const int x = static_cast<int>((point.x() + 7.5) * 256) - 2048;
        const int y = static_cast<int>((point.y() + 7.5) * 256) - 2048;
        if (texture == Texture::PixelArt) {
            return at((x + 128) >> 8, (y + 128) >> 8);
        }
        if (x >= 0 && y >= 0 && (x >> 8) + 1 < sourceSize.width() && (y >> 8) + 1 < sourceSize.height()) {
            const size_t above = (static_cast<size_t>(y >> 8) * sourceSize.width()) + (x >> 8);
            const size_t below = above + sourceSize.width();
            return mixedPremultiplied(mixedPremultiplied(source[above], source[above + 1], x & 255),
                                      mixedPremultiplied(source[below], source[below + 1], x & 255), y & 255);
        }
        const auto along = [&](int row) {
            return mixedPremultiplied(at(x >> 8, row), at((x >> 8) + 1, row), x & 255);
        };
        return mixedPremultiplied(along(y >> 8), along((y >> 8) + 1), y & 255);
    }

    void fill(const std::array<QPointF, 3>& to, const std::array<QPointF, 3>& from) const {
        constexpr double overlap = 1e-4;
        const auto [top, bottom] = std::minmax({to[0].y(), to[1].y(), to[2].y()});
        if (bottom < band.top() || top > band.bottom() + 1) {
            return;
        }
        const QPointF first = to[1] - to[0];
        const QPointF second = to[2] - to[0];
        const double determinant = (first.x() * second.y()) - (first.y() * second.x());
        if (std::abs(determinant) < 1e-6) {
            return;
        }
        const QPointF stepX = QPointF(second.y(), -first.y()) / determinant;
        const QPointF stepY = QPointF(-second.x(), first.x()) / determinant;
        const auto [left, right] = std::minmax({to[0].x(), to[1].x(), to[2].x()});
        const QRect box = QRect(QPoint(qCeil(left - 0.51), qCeil(top - 0.51)),
                                QPoint(qFloor(right - 0.49), qFloor(bottom - 0.49))) &
                          band;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            QPointF shares = (stepX * (box.left() + 0.5 - to[0].x())) + (stepY * (y + 0.5 - to[0].y()));
            for (int x = box.left(); x <= box.right(); ++x, shares += stepX) {
                if (shares.x() >= -overlap && shares.y() >= -overlap &&
                    shares.x() + shares.y() <= 1 + overlap) {
                    const QRgb colour = sample(from[0] + (shares.x() * (from[1] - from[0])) +
                                               (shares.y() * (from[2] - from[0])));
                    // Where the mesh folds over itself, its clear parts must not punch a hole.
                    QRgb& pixel = target[(static_cast<size_t>(y - area.y()) * area.width()) + x - area.x()];
                    pixel = qAlpha(colour) >= qAlpha(pixel) ? colour : pixel;
                }
            }
        }
    }
};

bool isClearIn(const QImage& image, const QRect& box) {
    const QRect inside = box & image.rect();
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        if (std::ranges::any_of(rowOf(image, y).subspan(inside.left(), inside.width()), std::identity())) {
            return false;
        }
    }
    return true;
}

} // namespace

WarpMesh::WarpMesh(QSize source, const std::function<QPointF(QPointF)>& move)
    : m_step(std::max(2, std::max(source.width(), source.height()) / 36)),
      m_columns((source.width() + 1) / m_step + 2),
      m_rows((source.height() + 1) / m_step + 2) {
    for (int row = 0; row < m_rows; ++row) {
        for (int column = 0; column < m_columns; ++column) {
            m_points.append(move(sourceAt(column, row)));
        }
    }
}

QRect WarpMesh::bounds() const {
    return QPolygonF(m_points).boundingRect().toAlignedRect();
}

QImage WarpMesh::warp(const QImage& source, const QRect& area, Texture texture) const {
    const QImage premultiplied =
        source.isNull() ? source
                        : requireAllocated(source.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    QImage result = allocateImage(area.size(), QImage::Format_ARGB32_Premultiplied);
    result.fill(0);
    const auto countOf = [](const QImage& image) {
        return static_cast<size_t>(image.width()) * image.height();
    };
    const std::span target(writableRowOf(result, 0).data(), countOf(result));
    // Much of a part's box is clear, and so needs no triangles.
    QList<QPoint> cells;
    for (int row = 0; row + 1 < m_rows; ++row) {
        for (int column = 0; column + 1 < m_columns; ++column) {
            if (!isClearIn(
                    premultiplied,
                    QRect(sourceAt(column, row).toPoint(), QSize(m_step, m_step)).adjusted(-1, -1, 1, 1))) {
                cells.append({column, row});
            }
        }
    }
    constexpr int bandHeight = 128;
    QList<QRect> bands;
    for (int top = area.top(); top <= area.bottom(); top += bandHeight) {
        bands.append(QRect(area.left(), top, area.width(), bandHeight) & area);
    }
    const auto movedAt = [this](int column, int row) {
        return m_points[(qsizetype{row} * m_columns) + column];
    };
    forEachAcrossCores(bands, [&](const QRect& band) {
        const TriangleFiller filler{{rowOf(premultiplied, 0).data(), countOf(premultiplied)},
                                    premultiplied.size(),
                                    target,
                                    area,
                                    band,
                                    texture};
        for (const auto [column, row] : std::as_const(cells)) {
            filler.fill({movedAt(column, row), movedAt(column + 1, row), movedAt(column, row + 1)},
                        {sourceAt(column, row), sourceAt(column + 1, row), sourceAt(column, row + 1)});
            filler.fill(
                {movedAt(column + 1, row + 1), movedAt(column + 1, row), movedAt(column, row + 1)},
                {sourceAt(column + 1, row + 1), sourceAt(column + 1, row), sourceAt(column, row + 1)});
        }
    });
    return result;
}

} // namespace skinsmith
