#include "core/match/following.h"

#include "core/base/cores.h"
#include "core/image/sketch.h"
#include <QLineF>
#include <numeric>

namespace skinsmith {

namespace {

/// Below this, a mark lands in the wrong place too often to be painted.
constexpr double leastConfidence = 0.45;
/// A frame that is matched this well gains nothing by a detour.
constexpr double ampleConfidence = 0.7;

double confidenceOf(const Flow& flow, const QList<QPointF>& part) {
    // A blink or a hand makes the part itself look different, though all round it is sure and says where it
    // must be.
    const double ringRadius = 3 * flow.lattice.spacing();
    constexpr double ringTrust = 0.95;
    const double mostSlip = flow.lattice.spacing() / 2;
    const QTransform motion = flow.motionAt(part);
    double own = 0;
    double around = 0;
    for (const QPointF point : part) {
        own += flow.confidenceAt(point);
        for (const QPoint step : sideSteps) {
            const QPointF other = point + (ringRadius * QPointF(step));
            const double slip = QLineF(motion.map(other), flow.map(other)).length() / mostSlip;
            around += flow.confidenceAt(other) * std::exp(-slip * slip / 2) / sideSteps.size();
        }
    }
    return std::max(own, ringTrust * around) / static_cast<double>(std::max<qsizetype>(1, part.size()));
}

struct TurnedSketch : Sketch {
    explicit TurnedSketch(const Frame& frame) : Sketch(frame.measured<PoseSketch>().flipped()) {}
};

double poseDistance(const Frame& one, const Frame& other) {
    const Sketch& sketch = one.measured<PoseSketch>();
    return std::min(sketch.distanceTo(other.measured<PoseSketch>()),
                    sketch.distanceTo(other.measured<TurnedSketch>()));
}

struct Follower {
    const Frame& source;
    const QList<QPointF>& part;
    const QList<Frame>& frames;
    QList<int> drawn;
    QList<Followed> found;

    /// Through the frame most like it among those that `mayLead`, if that is more like it than the source is.
    std::optional<Followed> byDetour(int index, const std::function<bool(const Followed&)>& mayLead) const {
        std::optional<int> nearest;
        double least = poseDistance(source, frames[index]);
        for (const int other : drawn) {
            if (other == index || !mayLead(found[other])) {
                continue;
            }
            if (const double distance = poseDistance(frames[other], frames[index]); distance < least) {
                least = distance;
                nearest = other;
            }
        }
        if (!nearest) {
            return std::nullopt;
        }
        const Match match = found[*nearest].match.then(matchFrames(frames[*nearest], frames[index]));
        return Followed{match, confidenceOf(match.forward, part), false, found[*nearest].isPinned};
    }

    void improve(const std::function<Followed(int)>& better) {
        const QList<Followed> results = mapAcrossCores(drawn, better);
        for (qsizetype index = 0; index < drawn.size(); ++index) {
            found[drawn[index]] = results[index];
        }
    }
};

} // namespace

bool Followed::isSure() const {
    return isPinned || confidence >= leastConfidence;
}

bool Followed::isSureOf(const QList<QPointF>& piece) const {
    return isPinned || confidenceOf(match.forward, piece) >= leastConfidence;
}

QList<Followed> follow(const Frame& source, const QList<QPointF>& part, const QList<Frame>& frames,
                       const QMap<int, QList<Pin>>& pins) {
    // A run is reached through a half-turned frame and then one of its own. Longer chains only drift.
    constexpr int detours = 2;
    Follower follower{source, part, frames, {}, QList<Followed>(frames.size())};
    for (int index = 0; index < frames.size() && source.metrics().solid.count > 0 && !part.isEmpty();
         ++index) {
        if (frames[index].metrics().solid.count > 0 && frames[index].size() == source.size()) {
            follower.drawn.append(index);
        }
    }
    const QList<Followed>& found = follower.found;
    follower.improve([&](int index) {
        const Match match = matchFrames(source, frames[index], pins.value(index));
        return Followed{match, confidenceOf(match.forward, part), pins.contains(index)};
    });
    if (!pins.isEmpty()) {
        follower.improve([&](int index) {
            const std::optional<Followed> guided =
                found[index].isPinned ? std::nullopt : follower.byDetour(index, &Followed::isPinned);
            // A person has looked at the pinned frame, so it need only be nearly as sure.
            return guided && guided->isSure() && guided->confidence > 0.8 * found[index].confidence
                       ? *guided
                       : found[index];
        });
    }
    for (int round = 0; round < detours; ++round) {
        follower.improve([&](int index) {
            if (found[index].isPinned || found[index].confidence >= ampleConfidence) {
                return found[index];
            }
            const std::optional<Followed> detour = follower.byDetour(index, [&](const Followed& other) {
                return other.isSure() && other.confidence > found[index].confidence;
            });
            return detour && detour->confidence > found[index].confidence ? *detour : found[index];
        });
    }
    return found;
}

} // namespace skinsmith
