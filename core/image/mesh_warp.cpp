#include "core/image/mesh_warp.h"

#include "core/image/bilinear.h"
#include "core/image/pixels.h"

#include <QPolygonF>
#include <QtMath>

#include <array>

#include <Eigen/Core>

namespace skinsmith {
namespace {

/// The part of a row that lies in a triangle.
struct RowStretch {
    double first = 0;
    double last = 0;

    /// Narrows it to where `value` + x × `slope` is not negative.
    void keepPositive(double value, double slope) {
        if (slope > 0) {
            first = std::max(first, -value / slope);
        } else if (slope < 0) {
            last = std::min(last, -value / slope);
        } else if (value < 0) {
            last = -1;
        }
    }
};

struct TriangleFiller {
    /// Premultiplied.
    std::span<const QRgb> source;
    QSize sourceSize;
    std::span<QRgb> target;
    QRect area;
    Sampling sampling;

    QRgb at(int x, int y) const {
        if (x >= 0 && y >= 0 && x < sourceSize.width() && y < sourceSize.height()) {
            return source[(static_cast<size_t>(y) * sourceSize.width()) + x];
        }
        return 0;
    }

    /// Catmull–Rom, kept within the four nearest pixels so that an outline gets no halo.
    QRgb cubicSample(int x, int y) const {
        const auto weightsAt = [](int position) {
            const float share = static_cast<float>(position & 255) / 256;
            const float rest = 1 - share;
            return std::array{-0.5F * share * rest * rest, rest * (1 + share - (1.5F * share * share)),
                              share * (1 + rest - (1.5F * rest * rest)), -0.5F * rest * share * share};
        };
        const std::array across = weightsAt(x);
        const std::array down = weightsAt(y);
        Eigen::Array4f sum = Eigen::Array4f::Zero();
        Eigen::Array4f least = Eigen::Array4f::Constant(255);
        Eigen::Array4f most = sum;
        for (int row = 0; row < 4; ++row) {
            for (int column = 0; column < 4; ++column) {
                const QRgb pixel = at((x >> 8) + column - 1, (y >> 8) + row - 1);
                const Eigen::Array4f value =
                    Eigen::Array4i(qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)).cast<float>();
                sum += across.at(column) * down.at(row) * value;
                if (row % 3 != 0 && column % 3 != 0) {
                    least = least.min(value);
                    most = most.max(value);
                }
            }
        }
        sum = sum.max(least).min(most);
        const Eigen::Array4i levels = (sum.min(sum[3]) + 0.5F).cast<int>();
        return qRgba(levels[0], levels[1], levels[2], levels[3]);
    }

    /// In 256ths of a pixel, from the middle of the first.
    QRgb sample(int x, int y) const {
        if (sampling == Sampling::Nearest) {
            return at((x + 128) >> 8, (y + 128) >> 8);
        }
        if (sampling == Sampling::Cubic) {
            return cubicSample(x, y);
        }
        if (x >= 0 && y >= 0 && (x >> 8) + 1 < sourceSize.width() && (y >> 8) + 1 < sourceSize.height()) {
            const size_t above = (static_cast<size_t>(y >> 8) * sourceSize.width()) + (x >> 8);
            const size_t below = above + sourceSize.width();
            return mixedPremultiplied({source[above], source[above + 1], source[below], source[below + 1]},
                                      x & 255, y & 255);
        }
        return mixedPremultiplied({at(x >> 8, y >> 8), at((x >> 8) + 1, y >> 8), at(x >> 8, (y >> 8) + 1),
                                   at((x >> 8) + 1, (y >> 8) + 1)},
                                  x & 255, y & 255);
    }

    void fill(const std::array<QPointF, 3>& to, const std::array<QPointF, 3>& from) const {
        constexpr double overlap = 1e-4;
        const auto [top, bottom] = std::minmax({to[0].y(), to[1].y(), to[2].y()});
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
                          area;
        const auto inSource = [&](QPointF shares) {
            return (shares.x() * (from[1] - from[0])) + (shares.y() * (from[2] - from[0]));
        };
        for (int y = box.top(); y <= box.bottom(); ++y) {
            const QPointF shares = (stepX * (box.left() + 0.5 - to[0].x())) + (stepY * (y + 0.5 - to[0].y()));
            RowStretch inside{0, box.width() - 1.0};
            inside.keepPositive(shares.x() + overlap, stepX.x());
            inside.keepPositive(shares.y() + overlap, stepX.y());
            inside.keepPositive(1 + overlap - shares.x() - shares.y(), -stepX.x() - stepX.y());
            if (inside.first <= inside.last) {
                const int start = qCeil(inside.first);
                fillRow(target.subspan((static_cast<size_t>(y - area.y()) * area.width()) + box.left() +
                                           start - area.x(),
                                       static_cast<int>(inside.last) + 1 - start),
                        from[0] + inSource(shares + (start * stepX)), inSource(stepX));
            }
        }
    }

    /// The first pixel shows `point` of the source, and each of the others is `step` further on.
    void fillRow(std::span<QRgb> row, QPointF point, QPointF step) const {
        constexpr int fractionBits = 24;
        const auto fixed = [](double value) { return static_cast<qint64>(value * (1 << fractionBits)); };
        // A point that should be a pixel's middle must not fall just short of it.
        constexpr double middle = 0.5 - 1e-5;
        qint64 x = fixed(point.x() - middle);
        qint64 y = fixed(point.y() - middle);
        const qint64 stepX = fixed(step.x());
        const qint64 stepY = fixed(step.y());
        for (QRgb& pixel : row) {
            const QRgb colour =
                sample(static_cast<int>(x >> (fractionBits - 8)), static_cast<int>(y >> (fractionBits - 8)));
            // Where the mesh folds over itself, its clear parts must not punch a hole.
            if (qAlpha(colour) >= qAlpha(pixel)) {
                pixel = colour;
            }
            x += stepX;
            y += stepY;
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

WarpMesh::WarpMesh(QSize source, double scale, const std::function<QPointF(QPointF)>& move)
    : m_step(qRound(std::max(2, std::max(source.width(), source.height()) / 36) / std::min(scale, 1.0))),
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

BentPicture::BentPicture(const QImage& source, WarpMesh mesh, Sampling sampling)
    : m_premultiplied(source.isNull()
                          ? source
                          : requireAllocated(source.convertToFormat(QImage::Format_ARGB32_Premultiplied))),
      m_mesh(std::move(mesh)),
      m_sampling(sampling) {
    // Much of a part's box is clear, and so needs no triangles.
    for (int row = 0; row + 1 < m_mesh.m_rows; ++row) {
        for (int column = 0; column + 1 < m_mesh.m_columns; ++column) {
            const QRect box(m_mesh.sourceAt(column, row).toPoint(), QSize(m_mesh.m_step, m_mesh.m_step));
            if (!isClearIn(m_premultiplied, box.adjusted(-1, -1, 1, 1))) {
                const QPolygonF corners{{m_mesh.movedAt(column, row), m_mesh.movedAt(column + 1, row),
                                         m_mesh.movedAt(column, row + 1),
                                         m_mesh.movedAt(column + 1, row + 1)}};
                m_squares.append({column, row, corners.boundingRect().toAlignedRect()});
                m_bounds |= m_squares.last().bounds;
            }
        }
    }
}

QImage BentPicture::partIn(const QRect& area) const {
    QImage result = allocateImage(area.size(), QImage::Format_ARGB32_Premultiplied);
    result.fill(0);
    const TriangleFiller filler{{reinterpret_cast<const QRgb*>(m_premultiplied.constBits()),
                                 m_premultiplied.sizeInBytes() / sizeof(QRgb)},
                                m_premultiplied.size(),
                                writablePixelsOf(result),
                                area,
                                m_sampling};
    for (const auto& [column, row, bounds] : m_squares) {
        if (!bounds.intersects(area)) {
            continue;
        }
        for (const int half : {0, 1}) {
            filler.fill({m_mesh.movedAt(column + half, row + half), m_mesh.movedAt(column + 1, row),
                         m_mesh.movedAt(column, row + 1)},
                        {m_mesh.sourceAt(column + half, row + half), m_mesh.sourceAt(column + 1, row),
                         m_mesh.sourceAt(column, row + 1)});
        }
    }
    return result;
}

QImage bent(const QImage& source, const std::function<QPointF(QPointF)>& move, QSize size, Texture texture) {
    const BentPicture picture(source, WarpMesh(source.size(), 1, move),
                              texture == Texture::PixelArt ? Sampling::Nearest : Sampling::Cubic);
    return picture.partIn({{}, size}).convertToFormat(QImage::Format_ARGB32);
}

} // namespace skinsmith
