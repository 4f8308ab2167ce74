#include "core/match/lattice.h"

#include <QtMath>
#include <algorithm>

namespace skinsmith {

Lattice::Lattice(QSize size, double spacing, const QTransform& transform)
    : places(QSize(qCeil(size.width() / spacing) + 1, qCeil(size.height() / spacing) + 1),
             [&](QPoint node) { return transform.map(QPointF(node) * spacing); }),
      m_spacing(spacing) {}

QPoint Lattice::nodeNear(QPointF point) const {
    return {std::clamp(qRound(point.x() / m_spacing), 0, places.size().width() - 1),
            std::clamp(qRound(point.y() / m_spacing), 0, places.size().height() - 1)};
}

QPointF Lattice::map(QPointF point) const {
    const QPointF inGrid = point / m_spacing;
    const QPoint corner(std::clamp(static_cast<int>(inGrid.x()), 0, places.size().width() - 2),
                        std::clamp(static_cast<int>(inGrid.y()), 0, places.size().height() - 2));
    const QPointF share = inGrid - corner;
    const auto along = [&](QPoint left) {
        return places[left] + ((places[left + QPoint(1, 0)] - places[left]) * share.x());
    };
    const QPointF upper = along(corner);
    return upper + ((along(corner + QPoint(0, 1)) - upper) * share.y());
}

Lattice Lattice::scaled(double factor) const {
    Lattice result = *this;
    result.m_spacing *= factor;
    places.forEach([&](QPoint node) { result.places[node] *= factor; });
    return result;
}

void Lattice::relax(const PixelMap<float>& holds, bool isMirrored, int rounds) {
    // Enough for a node outside the body to follow others there, and too little to outweigh one on it.
    constexpr float faintVoice = 0.02F;
    const PixelMap<QPointF> wanted = places;
    SimilarityFit whole(isMirrored);
    places.forEach([&](QPoint node) { whole.add(restOf(node), places[node], holds[node]); });
    const QTransform usual = whole.result(QTransform::fromScale(isMirrored ? -1 : 1, 1), 1);
    const QPoint last(places.size().width() - 1, places.size().height() - 1);
    for (int round = 0; round < rounds; ++round) {
        places.forEach([&](QPoint forwards) {
            const QPoint node = round % 2 == 0 ? forwards : last - forwards;
            SimilarityFit fit(isMirrored);
            for (const QPoint step : allSteps) {
                if (const QPoint other = node + step;
                    places.contains(other) && (holds[other] > 0 || holds[node] == 0)) {
                    fit.add(restOf(other), places[other], faintVoice + holds[other]);
                }
            }
            if (fit.weight() > 0) {
                const QPointF expected = fit.result(usual, m_spacing / 2).map(restOf(node));
                places[node] = expected + ((wanted[node] - expected) * holds[node]);
            }
        });
    }
}

void SimilarityFit::add(QPointF from, QPointF to, double weight) {
    from.rx() *= m_sign;
    m_weight += weight;
    m_from += weight * from;
    m_to += weight * to;
    m_spread += weight * QPointF::dotProduct(from, from);
    m_dot += weight * QPointF::dotProduct(from, to);
    m_cross += weight * ((from.x() * to.y()) - (from.y() * to.x()));
}

QTransform SimilarityFit::result(const QTransform& usual, double reach) const {
    if (m_weight <= 0) {
        return usual;
    }
    const QPointF from = m_from / m_weight;
    const QPointF to = m_to / m_weight;
    const double prior = reach * reach;
    const double spread = (m_spread / m_weight) - QPointF::dotProduct(from, from) + prior;
    const double cosine =
        ((m_dot / m_weight) - QPointF::dotProduct(from, to) + (prior * usual.m22())) / spread;
    const double sine =
        ((m_cross / m_weight) - ((from.x() * to.y()) - (from.y() * to.x())) - (prior * usual.m21())) / spread;
    return {m_sign * cosine,
            m_sign * sine,
            -sine,
            cosine,
            to.x() - (cosine * from.x()) + (sine * from.y()),
            to.y() - (sine * from.x()) - (cosine * from.y())};
}

} // namespace skinsmith
