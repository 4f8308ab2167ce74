#include "core/match/registration.h"

#include "core/match/move_solver.h"
#include <QLineF>
#include <QtMath>

namespace skinsmith {

namespace {

/// Half a block of the coarse passes, so that each pixel is seen by four nodes.
constexpr int nodeSpacing = 8;

struct Pass {
    int level = 0;
    int reach = 0;
    MoveSolver::Stiffness stiffness;
};

/// The first finds parts that have moved by up to 24 px. The others see those turned and scaled, and place
/// them exactly.
constexpr std::array<Pass, 3> searchPasses{{{1, 12, {18, 150}}, {1, 3, {20, 150}}, {0, 3, {25, 150}}}};

constexpr std::array<Pass, 1> roughPasses{{{1, 4, {20, 150}}}};
/// A block that differs by more is simply not there, as when a hand covers it.
constexpr qint16 mostCost = 480;
/// The worse a block fits, the less it holds its place against its neighbours.
constexpr float bestHold = 0.85F;
constexpr float worstHold = 0.25F;
/// What a block's cost is divided by to give the mean difference of a texel.
constexpr float costPerLevel = 4;

bool isNearFigure(const FeaturePyramid& picture, QPointF point) {
    constexpr int leastCoverage = 20;
    return picture.levels[2].between(point / 4)[3] >= leastCoverage;
}

/// `to` as the lattice says that it lies over `from`.
FeatureMap drawnBack(const FeaturePyramid& from, const FeaturePyramid& to, const Lattice& lattice,
                     const Pass& pass) {
    const int step = 1 << pass.level;
    const QRect area = QRect(from.bounds.topLeft() / step, from.bounds.size() / step)
                           .adjusted(-nodeSpacing, -nodeSpacing, nodeSpacing, nodeSpacing);
    const FeatureMap& source = to.levels.at(pass.level);
    return {from.levels.at(pass.level).size(), pass.reach, area, [&](QPoint texel) {
                return source.between(lattice.map((texel + QPointF(0.5, 0.5)) * step) / step);
            }};
}

/// Pulls the lattice so that each pin holds, and what is near it follows.
void pullToPins(Lattice& lattice, const QList<Pin>& pins, double reach) {
    for (const Pin& pin : pins) {
        const QPointF pull = pin.to - lattice.map(pin.from);
        lattice.places.forEach([&](QPoint node) {
            const double beyond =
                std::max(0.0, QLineF(lattice.restOf(node), pin.from).length() - (1.5 * nodeSpacing)) / reach;
            lattice.places[node] += pull * std::exp(-beyond * beyond);
        });
    }
}

void improve(Registration& found, const FeaturePyramid& from, const FeaturePyramid& to,
             const QList<QPoint>& nodes, const Pass& pass, const QList<Pin>& pins, bool isMirrored) {
    const int step = 1 << pass.level;
    const Lattice before = found.lattice;
    const FeatureMap target = drawnBack(from, to, before, pass);
    MoveSolver solver(nodes, before.places.size(), pass.reach);
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        const QPoint middle = nodes[index] * (nodeSpacing / step);
        const bool isPinned = std::ranges::any_of(pins, [&](const Pin& pin) {
            return QLineF(before.restOf(nodes[index]), pin.from).length() < 1.5 * nodeSpacing;
        });
        for (int down = -pass.reach; down <= pass.reach; ++down) {
            const std::span<qint16> costs = solver.costsOf(index, down);
            from.levels.at(pass.level)
                .compareBlocks(middle, target, middle + QPoint(-pass.reach, down), costs);
            // Of equal fits, the one that moves least wins.
            const int pricePerStep = isPinned ? 100 : 1;
            for (int across = -pass.reach; qint16 & cost : costs) {
                cost = static_cast<qint16>(std::min(cost, mostCost) +
                                           (pricePerStep * (std::abs(across++) + std::abs(down))));
            }
        }
    }
    const QList<QPointF> moves = solver.solve(pass.stiffness);
    PixelMap<float> holds(before.places.size());
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        const QPoint node = nodes[index];
        const QPoint move(static_cast<int>(std::round(0.999 * moves[index].x())),
                          static_cast<int>(std::round(0.999 * moves[index].y())));
        const qint16 cost = solver.costsOf(index, move.y())[move.x() + pass.reach];
        // A block that fits exactly where it is must not be nudged by its neighbours' costs.
        found.lattice.places[node] =
            before.map(before.restOf(node) + ((cost == 0 ? QPointF() : moves[index]) * step));
        found.errors[node] = static_cast<float>(cost) / costPerLevel;
        holds[node] = std::lerp(bestHold, worstHold, std::min(1.0F, static_cast<float>(cost) / mostCost));
    }
    found.lattice.relax(holds, isMirrored, 4);
    pullToPins(found.lattice, pins, 2.0 * nodeSpacing);
}

Registration registeredBy(std::span<const Pass> passes, const FeaturePyramid& from, const FeaturePyramid& to,
                          const QTransform& start, const QList<Pin>& pins) {
    // A pin first brings a whole limb along.
    constexpr double limbLength = 48;
    Registration found{{from.levels[0].size(), nodeSpacing, start}};
    found.errors = PixelMap<float>(found.lattice.places.size(), -1);
    QList<QPoint> nodes;
    found.errors.forEach([&](QPoint node) {
        if (isNearFigure(from, found.lattice.restOf(node))) {
            nodes.append(node);
        }
    });
    pullToPins(found.lattice, pins, limbLength);
    for (const Pass& pass : passes) {
        improve(found, from, to, nodes, pass, pins, start.determinant() < 0);
    }
    return found;
}

} // namespace

double Registration::meanError() const {
    double sum = 0;
    int count = 0;
    for (const float error : errors.values()) {
        if (error >= 0) {
            sum += error;
            ++count;
        }
    }
    return sum / std::max(1, count);
}

WholeFit fitWhole(const FeaturePyramid& from, const FeaturePyramid& to, bool isMirrored) {
    constexpr int level = 3;
    constexpr int step = 1 << level;
    constexpr int reach = 2;
    const FeatureMap& own = from.levels[level];
    const double byArea = std::clamp(std::sqrt(std::max(1.0, to.area) / std::max(1.0, from.area)), 0.25, 4.0);
    WholeFit best{{}, std::numeric_limits<double>::max()};
    for (const double scale : {byArea, 0.87 * byArea, 1.15 * byArea}) {
        for (const int degrees : {0, -15, 15, -32, 32}) {
            const QTransform guess = QTransform::fromTranslate(to.centre.x(), to.centre.y())
                                         .rotate(degrees)
                                         .scale(isMirrored ? -scale : scale, scale)
                                         .translate(-from.centre.x(), -from.centre.y());
            const FeatureMap laid(own.size(), reach, {{}, own.size()}, [&](QPoint texel) {
                return to.levels[level].between(guess.map((texel + QPointF(0.5, 0.5)) * step) / step);
            });
            // A figure is seldom turned, so a turn has to fit better by a margin.
            const double doubt = 1 + (std::abs(degrees) / 200.0);
            for (int down = -reach; down <= reach; ++down) {
                for (int across = -reach; across <= reach; ++across) {
                    if (const double error = doubt * own.differenceFrom(laid, {across, down});
                        error < best.error) {
                        best = {QTransform::fromTranslate(across * step, down * step) * guess, error};
                    }
                }
            }
        }
    }
    return best;
}

Registration registered(const FeaturePyramid& from, const FeaturePyramid& to, const QTransform& start,
                        const QList<Pin>& pins) {
    return registeredBy(searchPasses, from, to, start, pins);
}

Registration roughlyRegistered(const FeaturePyramid& from, const FeaturePyramid& to,
                               const QTransform& start) {
    return registeredBy(roughPasses, from, to, start, {});
}

} // namespace skinsmith
