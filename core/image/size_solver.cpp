#include "core/image/size_solver.h"

#include "core/base/cores.h"
#include "core/image/parts.h"
#include "core/image/pattern.h"
#include "core/image/sketch.h"

#include <Eigen/Sparse>

#include <cmath>
#include <numeric>

namespace skinsmith {
namespace {

/// Of the side of a square that has the body's area.
constexpr double texelsPerSide = 40;
constexpr double faceRadiusShare = 0.3;

/// A part of a body that poses change little.
struct Landmark {
    Pattern pattern;
    QPointF middle;
};

/// A body, reduced to a size at which its features show and its texture does not.
struct SizedBody {
    explicit SizedBody(const Frame& frame)
        : side(std::sqrt(frame.metrics().solid.count)),
          step(std::max(1, qRound(side / texelsPerSide))),
          miniature(frame.pixels(),
                    frame.metrics().solid.bounds.adjusted(-2 * step, -2 * step, 2 * step, 2 * step), step),
          sketch(frame) {
        const QRect bulk = frame.measured<Parts>().bulk;
        const auto rowAt = [&](double share) {
            return miniature.fromPixels({0, bulk.top() + (share * bulk.height())}).y();
        };
        addLandmark([lowest = rowAt(0.5)](QPoint point) { return point.y() <= lowest; });
        const double radius = faceRadiusShare * side / step;
        addLandmark([radius, face = busiestPlace(radius, rowAt(0.65))](QPoint point) {
            return std::hypot(point.x() - face.x(), point.y() - face.y()) <= radius;
        });
    }

    /// Where there is most detail within the outline, which is nearly always the face.
    QPoint busiestPlace(double radius, double lowest) const {
        const QSize size = miniature.size();
        // Each entry sums the detail above it and to its left, so that any box's takes four reads.
        Eigen::ArrayXXd sums = Eigen::ArrayXXd::Zero(size.width() + 1, size.height() + 1);
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                const float slope = differenceOf(miniature.at(x + 1, y), miniature.at(x - 1, y)) +
                                    differenceOf(miniature.at(x, y + 1), miniature.at(x, y - 1));
                const double detail = miniature.at(x, y)[3] > 245 ? slope * (size.height() - (0.7 * y)) : 0;
                sums(x + 1, y + 1) = detail + sums(x, y + 1) + sums(x + 1, y) - sums(x, y);
            }
        }
        const int reach = qRound(0.8 * radius);
        QPoint best;
        double most = -1;
        for (int y = 0; y < size.height() && y <= lowest; ++y) {
            for (int x = 0; x < size.width(); ++x) {
                const int left = std::max(0, x - reach);
                const int top = std::max(0, y - reach);
                const int right = std::min(size.width(), x + reach + 1);
                const int bottom = std::min(size.height(), y + reach + 1);
                if (const double sum =
                        sums(right, bottom) - sums(left, bottom) - sums(right, top) + sums(left, top);
                    sum > most) {
                    most = sum;
                    best = {x, y};
                }
            }
        }
        return best;
    }

    template <typename Predicate>
    void addLandmark(const Predicate& holds) {
        constexpr float faint = 16;
        constexpr int fewestTexels = 12;
        QList<QPoint> points;
        for (int y = 0; y < miniature.size().height(); ++y) {
            for (int x = 0; x < miniature.size().width(); ++x) {
                if (miniature.at(x, y)[3] > faint && holds(QPoint(x, y))) {
                    points.append({x, y});
                }
            }
        }
        landmarks.push_back(
            points.size() < fewestTexels
                ? std::nullopt
                : std::optional(
                      Landmark{{miniature, points},
                               std::accumulate(points.begin(), points.end(), QPointF()) / points.size()}));
    }

    double side;
    int step;
    Miniature miniature;
    PoseSketch sketch;
    std::vector<std::optional<Landmark>> landmarks;
};

/// The logarithm of how much larger one body is than another, and how far off that may be.
struct SizeRatio {
    int from = 0;
    int to = 0;
    double value = 0;
    double doubt = 1;
};

QList<SizeRatio> ratiosBetween(const SizedBody& from, const SizedBody& to, bool isFlipped, SizeRatio pair) {
    // A fit that is off by more than a texel's worth of slope is of two different things.
    constexpr double worstFit = 1;
    constexpr double doubtOfArea = 0.15;
    const double byArea = to.side / from.side;
    const double texelRatio = 1.0 * to.step / from.step;
    QList<SizeRatio> ratios;
    for (size_t kind = 0; kind < from.landmarks.size(); ++kind) {
        const std::optional<Landmark>& own = from.landmarks[kind];
        const std::optional<Landmark>& other = to.landmarks[kind];
        if (!own || !other) {
            continue;
        }
        const auto fitAt = [&](double size) {
            return own->pattern.refine(to.miniature,
                                       QTransform((isFlipped ? -size : size) / texelRatio, 0, 0,
                                                  size / texelRatio, other->middle.x(), other->middle.y()));
        };
        const auto misfitOf = [&](const Fit& fit) { return fit.error / std::max(1.0, own->pattern.slope()); };
        Fit fit = fitAt(byArea);
        // A crouch or a prop changes the area, so a poor fit may only have started at the wrong size.
        for (const double factor : {0.87, 1.15}) {
            if (misfitOf(fit) > 0.55) {
                fit = std::min(fit, fitAt(factor * byArea),
                               [](const Fit& one, const Fit& another) { return one.error < another.error; });
            }
        }
        const auto [least, most] = fit.stretches();
        if (misfitOf(fit) < worstFit && least > 0.7 * most) {
            pair.value = std::log(fit.scale() * texelRatio);
            pair.doubt = 0.003 + (0.04 * misfitOf(fit) * misfitOf(fit)) + (0.3 * std::log(most / least));
            ratios.append(pair);
        }
    }
    return ratios << SizeRatio{pair.from, pair.to, std::log(byArea), doubtOfArea};
}

/// Least squares, weighted again and again against the ratios that disagree with the rest.
Eigen::VectorXd solveLogSizes(const QList<SizeRatio>& ratios, int count) {
    constexpr int rounds = 12;
    constexpr double ridge = 1e-3;
    Eigen::VectorXd sizes = Eigen::VectorXd::Zero(count);
    for (int round = 0; round < rounds; ++round) {
        std::vector<Eigen::Triplet<double>> terms;
        terms.reserve(count + (4 * ratios.size()));
        Eigen::VectorXd pull = Eigen::VectorXd::Zero(count);
        for (int index = 0; index < count; ++index) {
            terms.emplace_back(index, index, ridge);
        }
        for (const SizeRatio& ratio : ratios) {
            const double off =
                round == 0 ? 0 : (sizes[ratio.to] - sizes[ratio.from] - ratio.value) / (1.5 * ratio.doubt);
            const double weight = 1 / (ratio.doubt * ratio.doubt * (1 + (off * off)));
            terms.insert(terms.end(), {{ratio.to, ratio.to, weight},
                                       {ratio.from, ratio.from, weight},
                                       {ratio.to, ratio.from, -weight},
                                       {ratio.from, ratio.to, -weight}});
            pull[ratio.to] += weight * ratio.value;
            pull[ratio.from] -= weight * ratio.value;
        }
        Eigen::SparseMatrix<double> matrix(count, count);
        matrix.setFromTriplets(terms.begin(), terms.end());
        sizes = Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(matrix).solve(pull);
    }
    return sizes;
}

} // namespace

QList<QList<double>> solveSizes(const QList<QList<Frame>>& clips) {
    constexpr qsizetype partnersInClip = 7;
    constexpr qsizetype partnersElsewhere = 4;
    QList<Frame> frames;
    QList<qsizetype> clipOf;
    for (qsizetype clip = 0; clip < clips.size(); ++clip) {
        frames += clips[clip];
        clipOf += QList<qsizetype>(clips[clip].size(), clip);
    }
    const QList<std::shared_ptr<const SizedBody>> bodies = mapAcrossCores(frames, [](const Frame& frame) {
        return frame.metrics().solid.count > 0 ? std::make_shared<const SizedBody>(frame) : nullptr;
    });
    QList<int> drawn;
    for (int index = 0; index < bodies.size(); ++index) {
        if (bodies[index]) {
            drawn.append(index);
        }
    }

    const auto ratiosFrom = [&](int index) {
        const SizedBody& own = *bodies[index];
        const Sketch flipped = own.sketch.flipped();
        QList<std::tuple<double, int, bool>> nearest;
        for (const int other : std::as_const(drawn)) {
            const double plain = own.sketch.distanceTo(bodies[other]->sketch);
            const double mirrored = flipped.distanceTo(bodies[other]->sketch);
            // Only a clear likeness is taken for a mirror image.
            nearest.emplaceBack(std::min(plain, 1.15 * mirrored), other, 1.15 * mirrored < plain);
        }
        std::ranges::sort(nearest);
        QList<SizeRatio> ratios;
        QList<qsizetype> usedClips;
        qsizetype inClip = 0;
        for (const auto& [distance, other, isFlipped] : std::as_const(nearest)) {
            const bool isOwnClip = clipOf.at(other) == clipOf.at(index);
            if (other != index &&
                (isOwnClip ? inClip++ < partnersInClip
                           : usedClips.size() < partnersElsewhere && !usedClips.contains(clipOf.at(other)))) {
                if (!isOwnClip) {
                    usedClips.append(clipOf.at(other));
                }
                ratios += ratiosBetween(own, *bodies[other], isFlipped, {index, other});
            }
        }
        return ratios;
    };
    QList<SizeRatio> ratios;
    for (const QList<SizeRatio>& own : mapAcrossCores(drawn, ratiosFrom)) {
        ratios += own;
    }
    const Eigen::VectorXd logSizes = solveLogSizes(ratios, static_cast<int>(frames.size()));
    QList<QList<double>> sizes(clips.size());
    for (qsizetype index = 0; index < frames.size(); ++index) {
        sizes[clipOf[index]].append(std::exp(logSizes[index]));
    }
    return sizes;
}

} // namespace skinsmith
