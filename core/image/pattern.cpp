#include "core/image/pattern.h"

#include "core/base/vectorised.h"

#include <limits>
#include <numeric>

namespace skinsmith {

namespace {

constexpr size_t affineTerms = 6;
/// A matrix with the right-hand side as its last column.
using Equations = std::array<std::array<double, affineTerms + 1>, affineTerms>;

float dot(const Texel& one, const Texel& other) {
    return (one[0] * other[0]) + (one[1] * other[1]) + (one[2] * other[2]) + (one[3] * other[3]);
}

/// The matrix is positive definite, so no pivot has to be chosen.
std::array<double, affineTerms> solve(Equations rows) {
    for (size_t pivot = 0; pivot < affineTerms; ++pivot) {
        for (size_t row = 0; row < affineTerms; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (size_t column = pivot; column <= affineTerms; ++column) {
                rows[row][column] -= factor * rows[pivot][column];
            }
        }
    }
    std::array<double, affineTerms> solution{};
    for (size_t row = 0; row < affineTerms; ++row) {
        solution[row] = rows[row][affineTerms] / rows[row][row];
    }
    return solution;
}

double sumOf(const Lanes& lanes) {
    return std::accumulate(lanes.begin(), lanes.end(), 0.0);
}

} // namespace

/// Sums of x, y and 1 in pairs, for each product of two slopes and for each slope's pull.
class Pattern::Moments {
public:
    /// `found` is what lies under the batch's samples.
    void add(const Batch& batch, const TexelLanes& found) {
        constexpr float outlier = 60;
        for (size_t lane = 0; lane < laneCount; ++lane) {
            float size = 0;
            std::array<float, 2> pulls{};
            for (size_t channel = 0; channel < found.size(); ++channel) {
                const float error = found[channel][lane] - batch.value[channel][lane];
                size += std::abs(error);
                pulls[0] += batch.slopeX[channel][lane] * error;
                pulls[1] += batch.slopeY[channel][lane] * error;
            }
            m_errors[lane] += batch.presence[lane] * size;
            const float weight = outlier * outlier / ((outlier * outlier) + (size * size));
            const float x = batch.x[lane];
            const float y = batch.y[lane];
            const std::array<float, 6> terms{weight * x,     weight * y,     weight,
                                             weight * x * x, weight * x * y, weight * y * y};
            for (size_t kind = 0; kind < m_products.size(); ++kind) {
                for (size_t term = 0; term < m_products[kind].size(); ++term) {
                    m_products[kind][term][lane] += batch.slopeProducts[kind][lane] * terms[term];
                }
            }
            for (size_t kind = 0; kind < m_pulls.size(); ++kind) {
                for (size_t term = 0; term < m_pulls[kind].size(); ++term) {
                    m_pulls[kind][term][lane] += pulls[kind] * terms[term];
                }
            }
        }
    }

    double error() const { return sumOf(m_errors); }

    Equations equations() const {
        constexpr std::array<std::array<size_t, 3>, 3> productOf{{{3, 4, 0}, {4, 5, 1}, {0, 1, 2}}};
        Equations rows{};
        for (size_t row = 0; row < affineTerms; ++row) {
            for (size_t column = row; column < affineTerms; ++column) {
                rows[row][column] =
                    sumOf(m_products[(row / 3) + (column / 3)][productOf[row % 3][column % 3]]);
                rows[column][row] = rows[row][column];
            }
            // Keeps a plain patch, which fits anywhere, where it started.
            rows[row][row] = (rows[row][row] * 1.001) + 1;
            rows[row][affineTerms] = sumOf(m_pulls[row / 3][row % 3]);
        }
        return rows;
    }

private:
    Lanes m_errors{};
    std::array<std::array<Lanes, 6>, 3> m_products{};
    std::array<std::array<Lanes, 3>, 2> m_pulls{};
};

std::pair<double, double> Fit::stretches() const {
    const QTransform& m = placement;
    const double even = std::hypot(m.m11() + m.m22(), m.m12() - m.m21()) / 2;
    const double odd = std::hypot(m.m11() - m.m22(), m.m12() + m.m21()) / 2;
    return {std::abs(even - odd), even + odd};
}

Pattern::Pattern(const Miniature& source, const QList<QPoint>& points) {
    const auto count = static_cast<float>(points.size());
    const QPointF middle = std::accumulate(points.begin(), points.end(), QPointF()) / count;
    Texel mean{};
    m_samples.reserve(points.size());
    m_batches.resize((points.size() + laneCount - 1) / laneCount);
    for (const QPoint point : points) {
        const int x = point.x();
        const int y = point.y();
        const Sample sample{static_cast<float>(x - middle.x()), static_cast<float>(y - middle.y()),
                            source.at(x, y)};
        Batch& batch = m_batches[m_samples.size() / laneCount];
        const size_t lane = m_samples.size() % laneCount;
        Texel slopeX{};
        Texel slopeY{};
        for (size_t channel = 0; channel < mean.size(); ++channel) {
            slopeX[channel] = (source.at(x + 1, y)[channel] - source.at(x - 1, y)[channel]) / 2;
            slopeY[channel] = (source.at(x, y + 1)[channel] - source.at(x, y - 1)[channel]) / 2;
            batch.value[channel][lane] = sample.value[channel];
            batch.slopeX[channel][lane] = slopeX[channel];
            batch.slopeY[channel][lane] = slopeY[channel];
            mean[channel] += sample.value[channel] / count;
        }
        batch.presence[lane] = 1;
        batch.x[lane] = sample.x;
        batch.y[lane] = sample.y;
        batch.slopeProducts[0][lane] = dot(slopeX, slopeX);
        batch.slopeProducts[1][lane] = dot(slopeX, slopeY);
        batch.slopeProducts[2][lane] = dot(slopeY, slopeY);
        const float across = differenceOf(slopeX, {});
        const float down = differenceOf(slopeY, {});
        m_slope += std::sqrt((across * across) + (down * down)) / count;
        m_samples.push_back(sample);
    }
    for (const Sample& sample : m_samples) {
        m_contrast += differenceOf(sample.value, mean) / count;
    }
}

SKINSMITH_VECTORISED Fit Pattern::refine(const Miniature& target, const QTransform& start) const {
    constexpr int mostSteps = 12;
    // The weights shorten each step, which this makes up for.
    constexpr double boost = 1.3;
    constexpr double settled = 0.003;
    Fit fit{start};
    for (int step = 0; step < mostSteps; ++step) {
        const QTransform& m = fit.placement;
        const auto toFloats = [](double byX, double byY, double offset) {
            return std::array{static_cast<float>(byX), static_cast<float>(byY), static_cast<float>(offset)};
        };
        const std::array across = toFloats(m.m11(), m.m21(), m.dx());
        const std::array down = toFloats(m.m12(), m.m22(), m.dy());
        Moments moments;
        for (const Batch& batch : m_batches) {
            Lanes x{};
            Lanes y{};
            for (size_t lane = 0; lane < laneCount; ++lane) {
                x[lane] = (across[0] * batch.x[lane]) + (across[1] * batch.y[lane]) + across[2];
                y[lane] = (down[0] * batch.x[lane]) + (down[1] * batch.y[lane]) + down[2];
            }
            moments.add(batch, target.between(x, y));
        }
        fit.error = moments.error() / static_cast<double>(m_samples.size());
        std::array<double, affineTerms> d = solve(moments.equations());
        std::ranges::transform(d, d.begin(), [](double term) { return boost * term; });
        fit.placement = QTransform(1 + d[0], d[3], d[1], 1 + d[4], d[2], d[5]).inverted() * fit.placement;
        if (std::abs(d[0]) + std::abs(d[4]) + ((std::abs(d[2]) + std::abs(d[5])) / 20) < settled) {
            break;
        }
    }
    return fit;
}

Fit Pattern::search(const Miniature& target, const QTransform& shape) const {
    QPolygon offsets;
    for (const Sample& sample : m_samples) {
        // A quarter keeps offsets that end in a half from rounding apart.
        offsets.append((shape.map(QPointF(sample.x, sample.y)) + QPointF(0.25, 0.25)).toPoint());
    }
    const QRect reach = offsets.boundingRect();
    float least = std::numeric_limits<float>::infinity();
    QPoint best;
    for (int y = -reach.top(); y + reach.bottom() < target.size().height(); ++y) {
        for (int x = -reach.left(); x + reach.right() < target.size().width(); ++x) {
            float total = 0;
            for (size_t index = 0; index < m_samples.size() && total < least; ++index) {
                const QPoint offset = offsets.at(static_cast<qsizetype>(index));
                total += differenceOf(target.at(x + offset.x(), y + offset.y()), m_samples[index].value);
            }
            if (total < least) {
                least = total;
                best = {x, y};
            }
        }
    }
    return {shape * QTransform::fromTranslate(best.x(), best.y()), least / m_samples.size()};
}

} // namespace skinsmith
