#include "core/image/size_solver.h"

#include "core/base/cores.h"
#include "core/image/parts.h"
#include "core/image/pattern.h"
#include "core/image/sketch.h"

#include <Eigen/Sparse>

#include <cmath>
#include <numeric>

#include <QLineF>
#include <QMap>

namespace skinsmith {
namespace {

/// Of the side of a square that has the body's area.
constexpr double texelsPerSide = 32;
constexpr double faceRadiusShare = 0.3;

/// A part of a body that poses change little.
struct Landmark {
    Pattern pattern;
    QPointF middle;
};

/// A body, reduced to a size at which its features show and its texture does not.
struct SizedBody {
    explicit SizedBody(const Frame& frame)
        : size(frame.metrics().solid.bounds.size()),
          side(std::sqrt(frame.metrics().solid.count)),
          step(std::max(1, qRound(side / texelsPerSide))),
          miniature(frame.pixels(),
                    frame.metrics().solid.bounds.adjusted(-2 * step, -2 * step, 2 * step, 2 * step), step),
          sketch(frame.measured<PoseSketch>()),
          mirrorSketch(sketch.flipped()) {
        const QRect bulk = frame.measured<Parts>().bulk;
        const auto rowAt = [&](double share) {
            return miniature.fromPixels({0, bulk.top() + (share * bulk.height())}).y();
        };
        addLandmark([lowest = rowAt(0.5)](QPoint point) { return point.y() <= lowest; });
        const double radius = faceRadiusShare * side / step;
        const QPoint middle = busiestPlace(radius, rowAt(0.65));
        addLandmark([=](QPoint point) { return QLineF(point, middle).length() <= radius; });
        face = QRectF(miniature.toPixels(middle - QPointF(radius, radius)),
                      miniature.toPixels(middle + QPointF(radius, radius)));
    }

    /// Where there is most detail within the outline.
    QPoint busiestPlace(double radius, double lowest) const {
        const QSize grid = miniature.size();
        // Each entry sums the detail above it and to its left, so that any box's takes four reads.
        Eigen::ArrayXXd sums = Eigen::ArrayXXd::Zero(grid.width() + 1, grid.height() + 1);
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                const float slope = differenceOf(miniature.at(x + 1, y), miniature.at(x - 1, y)) +
                                    differenceOf(miniature.at(x, y + 1), miniature.at(x, y - 1));
                const double detail = miniature.at(x, y)[3] > 245 ? slope * (grid.height() - (0.7 * y)) : 0;
                sums(x + 1, y + 1) = detail + sums(x, y + 1) + sums(x + 1, y) - sums(x, y);
            }
        }
        const int reach = qRound(0.8 * radius);
        QPoint best;
        double most = -1;
        for (int y = 0; y < grid.height() && y <= lowest; ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                const int left = std::max(0, x - reach);
                const int top = std::max(0, y - reach);
                const int right = std::min(grid.width(), x + reach + 1);
                const int bottom = std::min(grid.height(), y + reach + 1);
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

    QSize size;
    double side;
    int step;
    Miniature miniature;
    Sketch sketch;
    Sketch mirrorSketch;
    QRectF face;
    std::vector<std::optional<Landmark>> landmarks;
};

/// The logarithm of how much larger one body is than another, and how far off that may be.
struct SizeRatio {
    int from = 0;
    int to = 0;
    double value = 0;
    double doubt = 1;
};

/// Only what both directions share is a change of size. The rest is a nod, a turn or a squash.
double sizeIn(double leastStretch, double mostStretch) {
    // A fit of two drawings is this uneven for no reason.
    constexpr double noise = 1.06;
    const double mean = std::sqrt(leastStretch * mostStretch);
    return std::clamp(1.0, std::min(mean, noise * leastStretch), std::max(mean, mostStretch / noise));
}

QList<SizeRatio> ratiosBetween(const SizedBody& from, const SizedBody& to, bool isFlipped) {
    // A fit that is off by more than a texel's worth of slope is of two different things.
    constexpr double worstFit = 1;
    constexpr double doubtOfArea = 0.15;
    const double byArea = to.side / from.side;
    // One outline at one size needs no fit, and a plain one would let a fit wander.
    constexpr double sameArea = 0.005;
    const QSize apart = to.size - from.size;
    if (std::abs(byArea - 1) < sameArea && std::abs(apart.width()) + std::abs(apart.height()) <= 1) {
        return {{.value = std::log(byArea), .doubt = sameArea}};
    }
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
            ratios.append(
                {.value = std::log(sizeIn(least * texelRatio, most * texelRatio)),
                 .doubt = 0.003 + (0.04 * misfitOf(fit) * misfitOf(fit)) + (0.3 * std::log(most / least))});
        }
    }
    return ratios << SizeRatio{.value = std::log(byArea), .doubt = doubtOfArea};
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

/// Two frames that are to be laid over each other.
struct FramePair {
    double distance = 0;
    int from = 0;
    int to = 0;
    bool isFlipped = false;
};

/// The most alike first.
QList<FramePair> allPairsOf(const QList<const SizedBody*>& bodies) {
    // Only a clear likeness is taken for a mirror image.
    constexpr double mirrorDoubt = 1.15;
    QList<FramePair> pairs;
    for (int from = 0; from < bodies.size(); ++from) {
        for (int to = from + 1; to < bodies.size(); ++to) {
            const double plain = bodies[from]->sketch.distanceTo(bodies[to]->sketch);
            const double mirrored = mirrorDoubt * bodies[from]->mirrorSketch.distanceTo(bodies[to]->sketch);
            pairs.append({std::min(plain, mirrored), from, to, mirrored < plain});
        }
    }
    std::ranges::stable_sort(pairs, {}, &FramePair::distance);
    return pairs;
}

/// Few, since each costs two fits, but enough to tie each frame to its clip, and each clip to the others.
QList<FramePair> pairsToFit(const QList<const SizedBody*>& bodies, const QList<int>& clipOf) {
    constexpr int partnersInClip = 3;
    constexpr int linksBetweenClips = 1;
    QList<int> inClip(bodies.size());
    QList<int> elsewhere(bodies.size());
    QMap<std::pair<int, int>, int> links;
    QList<FramePair> chosen;
    for (const FramePair& pair : allPairsOf(bodies)) {
        const bool isInClip = clipOf[pair.from] == clipOf[pair.to];
        QList<int>& partners = isInClip ? inClip : elsewhere;
        const int fewest = std::min(partners[pair.from], partners[pair.to]);
        int& linked = links[{clipOf[pair.from], clipOf[pair.to]}];
        if (isInClip ? fewest < partnersInClip : fewest == 0 || linked < linksBetweenClips) {
            ++partners[pair.from];
            ++partners[pair.to];
            ++linked;
            chosen.append(pair);
        }
    }
    return chosen;
}

} // namespace

QList<QList<double>> solveSizes(const QList<QList<Frame>>& clips) {
    QList<Frame> frames;
    QList<int> clipOf;
    for (int clip = 0; clip < clips.size(); ++clip) {
        frames += clips[clip];
        clipOf += QList<int>(clips[clip].size(), clip);
    }
    const QList<const SizedBody*> bodies =
        mapAcrossCores(frames, [](const Frame& frame) { return &frame.measured<SizedBody>(); });
    const auto ratiosOf = [&](const FramePair& pair) {
        const size_t key = ::qHash(frames.at(pair.to).pixels().cacheKey());
        QList<SizeRatio> ratios = frames.at(pair.from).measuredAgainst(
            key, [&] { return ratiosBetween(*bodies[pair.from], *bodies[pair.to], pair.isFlipped); });
        for (SizeRatio& ratio : ratios) {
            ratio.from = pair.from;
            ratio.to = pair.to;
        }
        return ratios;
    };
    QList<SizeRatio> ratios;
    for (const QList<SizeRatio>& own : mapAcrossCores(pairsToFit(bodies, clipOf), ratiosOf)) {
        ratios += own;
    }

    const Eigen::VectorXd logSizes = solveLogSizes(ratios, static_cast<int>(frames.size()));
    QList<QList<double>> sizes(clips.size());
    for (qsizetype index = 0; index < frames.size(); ++index) {
        sizes[clipOf[index]].append(std::exp(logSizes[index]));
    }
    return sizes;
}

QRectF faceZoneOf(const Frame& frame) {
    return frame.measured<SizedBody>().face;
}

void measureForSize(const Frame& frame) {
    if (frame.metrics().solid.count > 0) {
        frame.measured<SizedBody>();
    }
}

} // namespace skinsmith
