#include "core/match/match.h"

#include <QCache>
#include <QLineF>

namespace skinsmith {

namespace {

struct PixelHash {
    explicit PixelHash(const Frame& frame) : value(qHash(frame.size())) {
        for (int y = 0; y < frame.size().height(); ++y) {
            value = qHashBits(frame.pixels().constScanLine(y), frame.size().width() * sizeof(QRgb), value);
        }
    }
    size_t value;
};

double bell(double value, double width) {
    return std::exp(-(value * value) / (2 * width * width));
}

/// How much each node counts for the figure at `points`.
PixelMap<float> weightsFor(const Flow& flow, const QList<QPointF>& points) {
    // In squares of the lattice: little beyond the nearest nodes counts.
    constexpr double falloff = 0.6;
    const Lattice& lattice = flow.lattice;
    PixelMap<float> distances(lattice.places.size(), -1);
    float nearest = std::numeric_limits<float>::max();
    distances.forEach([&](QPoint node) {
        if (flow.confidences[node] < 0) {
            return;
        }
        double least = std::numeric_limits<float>::max();
        for (const QPointF point : points) {
            const QPointF away = lattice.restOf(node) - point;
            least = std::min(least, QPointF::dotProduct(away, away));
        }
        distances[node] = static_cast<float>(std::sqrt(least) / lattice.spacing());
        nearest = std::min(nearest, distances[node]);
    });
    return {distances.size(), [&](QPoint node) {
                return distances[node] < 0 ? 0.0F
                                           : static_cast<float>(bell(distances[node] - nearest, falloff));
            }};
}

Flow flowOf(const Registration& there, const Registration& back, const QList<Pin>& pins, double scale,
            bool isMirrored) {
    // In the pyramid's pixels: a round trip that misses by more has mistaken one part for another.
    constexpr double usualMiss = 3;
    // Two drawings of one thing by an image model differ by about this much.
    constexpr double usualError = 60;
    Flow flow{there.lattice.scaled(1 / scale), there.errors, isMirrored};
    there.errors.forEach([&](QPoint node) {
        const QPointF rest = there.lattice.restOf(node);
        const double miss = QLineF(rest, back.lattice.map(there.lattice.places[node])).length();
        double confidence = bell(miss, usualMiss) * bell(there.errors[node], usualError);
        for (const Pin& pin : pins) {
            confidence =
                std::max(confidence, bell(QLineF(rest, pin.from).length(), 2 * there.lattice.spacing()));
        }
        if (there.errors[node] >= 0) {
            flow.confidences[node] = static_cast<float>(confidence);
        }
    });
    return flow;
}

Match matchAfresh(const FeaturePyramid& from, const FeaturePyramid& to, const QList<Pin>& framePins,
                  Mirroring mirroring) {
    // Most figures look much the same in a mirror, and a mark must not change sides for that.
    constexpr double mirrorMargin = 0.75;
    QList<Pin> pins;
    QList<Pin> reversed;
    for (const Pin& pin : framePins) {
        pins.append({pin.from * from.scale, pin.to * from.scale});
        reversed.append({pins.last().to, pins.last().from});
    }
    WholeFit whole = fitWhole(from, to, false);
    Registration there = registered(from, to, whole.transform, pins);
    if (const WholeFit mirrored = fitWhole(from, to, true);
        mirroring == Mirroring::IfItFits && mirrored.error < whole.error) {
        if (const Registration other = registered(from, to, mirrored.transform, pins);
            other.meanError() < mirrorMargin * there.meanError()) {
            whole = mirrored;
            there = other;
        }
    }
    const bool isMirrored = whole.transform.determinant() < 0;
    const Registration back = registered(to, from, whole.transform.inverted(), reversed);
    return {flowOf(there, back, pins, from.scale, isMirrored),
            flowOf(back, there, reversed, from.scale, isMirrored)};
}

} // namespace

double Flow::confidenceAt(QPointF point) const {
    const QPoint middle = lattice.nodeNear(point);
    const int longest = std::max(confidences.size().width(), confidences.size().height());
    for (int reach = 1; reach <= 2 * longest; reach *= 2) {
        double sum = 0;
        double weights = 0;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const QPoint node = middle + QPoint(x, y);
                if (const float confidence = confidences.at(node, -1); confidence >= 0) {
                    const QPointF away = (lattice.restOf(node) - point) / lattice.spacing();
                    const double weight = 1 / (0.5 + QPointF::dotProduct(away, away));
                    sum += weight * confidence;
                    weights += weight;
                }
            }
        }
        if (weights > 0) {
            return sum / weights;
        }
    }
    return 0;
}

QTransform Flow::motionAt(const QList<QPointF>& points) const {
    const PixelMap<float> weights = weightsFor(*this, points);
    QPointF middle;
    for (const QPointF point : points) {
        middle += point / static_cast<double>(points.size());
    }
    // The turn and scale of a small piece are noisy, so it leans on those of its surroundings.
    const double surroundings = 3.5 * lattice.spacing();
    constexpr double leastVoice = 0.02;
    SimilarityFit around(isMirrored);
    weights.forEach([&](QPoint node) {
        if (confidences[node] >= 0) {
            const double nearness =
                std::max(1e-6, bell(QLineF(lattice.restOf(node), middle).length(), surroundings));
            around.add(lattice.restOf(node), lattice.places[node],
                       (leastVoice + confidences[node]) * nearness);
        }
    });
    const QTransform usual =
        around.result(QTransform::fromScale(isMirrored ? -1 : 1, 1), lattice.spacing() / 4);
    QTransform motion = usual;
    for (const double tolerance : {100.0, 0.6, 0.3}) {
        SimilarityFit fit(isMirrored);
        weights.forEach([&](QPoint node) {
            const double miss = QLineF(motion.map(lattice.restOf(node)), lattice.places[node]).length() /
                                (tolerance * lattice.spacing());
            fit.add(lattice.restOf(node), lattice.places[node],
                    weights[node] * (leastVoice + confidences[node]) / (1 + (miss * miss)));
        });
        motion = fit.result(usual, 3 * lattice.spacing());
    }
    return motion;
}

Flow Flow::then(const Flow& next) const {
    Flow both = *this;
    both.isMirrored = isMirrored != next.isMirrored;
    confidences.forEach([&](QPoint node) {
        both.lattice.places[node] = next.map(lattice.places[node]);
        if (confidences[node] > 0) {
            both.confidences[node] *= static_cast<float>(next.confidenceAt(lattice.places[node]));
        }
    });
    return both;
}

Match matchFrames(const Frame& from, const Frame& to, const QList<Pin>& pins, Mirroring mirroring) {
    // About 30 KB each: enough for several skins.
    constexpr int mostKept = 1000;
    static std::mutex mutex;
    static QCache<size_t, Match> kept(mostKept);
    size_t key = qHashMulti(0, from.measured<PixelHash>().value, to.measured<PixelHash>().value,
                            static_cast<int>(mirroring));
    for (const Pin& pin : pins) {
        key = qHashMulti(key, pin.from.x(), pin.from.y(), pin.to.x(), pin.to.y());
    }
    if (const std::scoped_lock lock(mutex); const Match* found = kept.object(key)) {
        return *found;
    }
    Match match =
        matchAfresh(from.measured<FeaturePyramid>(), to.measured<FeaturePyramid>(), pins, mirroring);
    const std::scoped_lock lock(mutex);
    kept.insert(key, std::make_unique<Match>(match).release());
    return match;
}

} // namespace skinsmith
