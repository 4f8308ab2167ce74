#include "core/match/in_between.h"

#include <QLineF>
#include <complex>

namespace skinsmith {

namespace {

using Complex = std::complex<double>;

Complex complexOf(QPointF point) {
    return {point.x(), point.y()};
}

double meanConfidenceOf(const Flow& flow) {
    double sum = 0;
    int count = 0;
    for (const float confidence : flow.confidences.values()) {
        sum += std::max(0.0F, confidence);
        count += confidence >= 0 ? 1 : 0;
    }
    return sum / std::max(1, count);
}

/// What was not matched with confidence keeps its shape, and goes with what was.
Lattice steadied(const Flow& flow) {
    constexpr float leastHold = 0.002F;
    constexpr float mostHold = 0.8F;
    constexpr int rounds = 12;
    Lattice lattice = flow.lattice;
    lattice.relax({lattice.places.size(),
                   [&](QPoint node) {
                       const float confidence = flow.confidences[node];
                       return confidence < 0 ? 0 : std::max(leastHold, mostHold * confidence * confidence);
                   }},
                  false, rounds);
    return lattice;
}

/// Each side of each square turns and stretches part of the way, so that a limb that swings keeps its length.
Lattice partWay(const Lattice& end, double share) {
    constexpr int rounds = 10;
    constexpr double anchorWeight = 0.2;
    Lattice result = end;
    end.places.forEach([&](QPoint node) {
        result.places[node] = end.restOf(node) + ((end.places[node] - end.restOf(node)) * share);
    });
    const PixelMap<QPointF> straight = result.places;
    const auto sideTo = [&](QPoint node, QPoint step) {
        const Complex rest = complexOf(end.restOf(step));
        const Complex change = complexOf(end.places[node + step] - end.places[node]) / rest;
        const Complex side =
            rest * std::polar(std::lerp(1.0, std::abs(change), share), share * std::arg(change));
        return QPointF(side.real(), side.imag());
    };
    for (int round = 0; round < rounds; ++round) {
        straight.forEach([&](QPoint node) {
            QPointF sum = anchorWeight * straight[node];
            double weight = anchorWeight;
            for (const QPoint step : sideSteps) {
                if (straight.contains(node + step)) {
                    sum += result.places[node + step] - sideTo(node, step);
                    ++weight;
                }
            }
            result.places[node] = sum / weight;
        });
    }
    return result;
}

} // namespace

InBetween::InBetween(const Frame& first, const Frame& second, const QList<Pin>& pins)
    : m_match(matchFrames(first, second, pins, Mirroring::Never)), m_isPinned(!pins.isEmpty()) {}

double InBetween::travel() const {
    const Flow& flow = m_match.forward;
    double sum = 0;
    int count = 0;
    flow.confidences.forEach([&](QPoint node) {
        if (flow.confidences[node] >= 0) {
            sum += QLineF(flow.lattice.restOf(node), flow.lattice.places[node]).length();
            ++count;
        }
    });
    return sum / std::max(1, count);
}

bool InBetween::areTooDifferent() const {
    // Below this mean confidence, the bend goes the wrong way as often as not.
    constexpr double leastLikeness = 0.4;
    return !m_isPinned &&
           std::min(meanConfidenceOf(m_match.forward), meanConfidenceOf(m_match.backward)) < leastLikeness;
}

InBetween::Bend InBetween::at(double share) const {
    // Halfway, the one that is better found in the other bends less wrongly.
    const bool isOfSecond = qFuzzyCompare(share, 0.5)
                                ? meanConfidenceOf(m_match.backward) > meanConfidenceOf(m_match.forward)
                                : share > 0.5;
    if (isOfSecond) {
        return {true, partWay(steadied(m_match.backward), 1 - share)};
    }
    return {false, partWay(steadied(m_match.forward), share)};
}

} // namespace skinsmith
