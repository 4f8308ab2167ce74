#include "core/puppet/offshoots.h"

#include "core/base/cores.h"
#include "core/image/pixels.h"
#include "core/puppet/ink.h"

#include <QPainter>

namespace skinsmith {

namespace {

/// Clockwise, round the piece that holds the mask's first pixel.
QPolygon contourOf(const PixelMask& piece) {
    constexpr std::array<QPoint, 8> round{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    const auto first = static_cast<int>(piece.values().indexOf(true));
    QPolygon contour{QPoint(first % piece.size().width(), first / piece.size().width())};
    for (size_t heading = 0; contour.size() < 2 || contour.last() != contour.first();) {
        heading += round.size() - 2;
        for (size_t tries = 0; !piece.at(contour.last() + round[heading % round.size()]); ++heading) {
            if (++tries == round.size()) {
                return contour;
            }
        }
        contour.append(contour.last() + round[heading % round.size()]);
    }
    contour.removeLast();
    return contour;
}

class OffshootFinder {
public:
    explicit OffshootFinder(const FigureMap& figure)
        : m_figure(figure),
          m_filled(withHolesFilled(maskOf(figure.shape.size(), piecesOf(figure.shape).first().points()))),
          m_depth(depthIn(m_filled)),
          m_outlineDepth(4 + (1.3 * inkOf(figure.pixels, figure.depth, figure.height()).width)),
          m_contour(contourOf(m_filled)),
          m_notches(findNotches()) {}

    const QList<int>& notches() const { return m_notches; }

    QList<Offshoot> from(int notch) const {
        constexpr int stride = 4;
        // A line that runs up from a mere bend in the outline is a seam or a fold.
        constexpr double bluntest = 42;
        const QPolygon slit = sharpnessAt(notch) > bluntest ? slitFrom(at(notch)) : QPolygon({at(notch)});
        QList<Offshoot> all;
        for (const int way : {1, -1}) {
            all += bestAlong(notch, way, slit.first(1));
            for (qsizetype length = slit.size(); length > 0.04 * m_figure.height(); length -= stride) {
                all += bestAlong(notch, way, slit.first(length));
            }
        }
        return all;
    }

private:
    static constexpr int span = 6;

    /// In degrees. It is above 0 in a notch.
    double sharpnessAt(int index) const {
        const QPointF in = at(index) - at(index - span);
        const QPointF out = at(index + span) - at(index);
        return qRadiansToDegrees(
            std::atan2((in.y() * out.x()) - (in.x() * out.y()), QPointF::dotProduct(in, out)));
    }

    /// Indices into the contour, the sharpest first.
    QList<int> findNotches() const {
        constexpr double leastDegrees = 18;
        constexpr int mostNotches = 56;
        QList<int> found;
        for (int index = 0; index < m_contour.size(); ++index) {
            bool isSharpest = sharpnessAt(index) >= leastDegrees;
            for (int step = 1; step < span && isSharpest; ++step) {
                isSharpest = sharpnessAt(index) > sharpnessAt(index - step) &&
                             sharpnessAt(index) >= sharpnessAt(index + step);
            }
            if (isSharpest) {
                found.append(index);
            }
        }
        std::ranges::stable_sort(found, std::greater(), [this](int index) { return sharpnessAt(index); });
        return found.mid(0, mostNotches);
    }

    QPoint at(int index) const {
        const auto count = static_cast<int>(m_contour.size());
        return m_contour[((index % count) + count) % count];
    }

    /// The line or the gap that runs up from a notch, as far as it is plain. It starts with the notch.
    QPolygon slitFrom(QPoint start) const {
        constexpr float plainLine = 0.55F;
        constexpr float bendCost = 0.12F;
        const int rows = std::min(start.y(), qRound(0.45 * m_figure.height()));
        PixelMap<float> scores({(2 * rows) + 1, rows + 1}, -1e6F);
        PixelMap<int> before(scores.size());
        scores[{rows, 0}] = 0;
        QPoint best(rows, 0);
        for (int row = 1; row <= rows; ++row) {
            for (int column = rows - row; column <= rows + row; ++column) {
                const QPoint cell = start + QPoint(column - rows, -row);
                if (m_depth.at(cell) < std::min(m_outlineDepth, 0.5 * row)) {
                    continue;
                }
                const float gain = (m_figure.shape[cell] ? m_figure.lines[cell] : 1) - plainLine;
                for (const int step : {0, -1, 1}) {
                    const float score =
                        scores.at({column + step, row - 1}, -1e6F) + gain - (step == 0 ? 0 : bendCost);
                    // A line that has broken off is not taken up again.
                    if (score > scores[{column, row}] && score > scores[best] - 2.5F) {
                        scores[{column, row}] = score;
                        before[{column, row}] = column + step;
                    }
                }
                if (scores[{column, row}] > scores[best]) {
                    best = {column, row};
                }
            }
        }
        QPolygon slit;
        for (QPoint node = best; node.y() >= 0; node = {before[node], node.y() - 1}) {
            slit.prepend(start + QPoint(node.x() - rows, -node.y()));
        }
        return slit;
    }

    bool liesInside(const QLineF& cut) const {
        const int steps = qCeil(cut.length());
        for (int step = 2; step < steps - 1; ++step) {
            if (!m_filled.at(cut.pointAt(1.0 * step / steps).toPoint())) {
                return false;
            }
        }
        return true;
    }

    /// `arc` runs along the contour from the notch to the other end of the cut.
    static Offshoot offshootOf(const QPolygon& arc, const QPolygon& slit) {
        Offshoot offshoot{.outline = arc,
                          .notch = arc.first(),
                          .root = QPointF(arc.last() + slit.last()) / 2,
                          .slitLength = static_cast<double>(slit.size() - 1),
                          .cutLength = distanceBetween(arc.last(), slit.last())};
        for (int step = 1; step < offshoot.cutLength; ++step) {
            offshoot.outline.append(arc.last() + ((slit.last() - arc.last()) * (step / offshoot.cutLength)));
        }
        std::copy(slit.rbegin(), slit.rend(), std::back_inserter(offshoot.outline));
        double twiceArea = 0;
        for (QPoint last = offshoot.outline.last(); const QPoint point : std::as_const(offshoot.outline)) {
            twiceArea += (last.x() * point.y()) - (last.y() * point.x());
            last = point;
        }
        offshoot.area = (std::abs(twiceArea) + static_cast<double>(offshoot.outline.size())) / 2;
        offshoot.tip = std::ranges::max(arc, {}, [&](QPoint point) {
            return QPointF::dotProduct(point - offshoot.root, point - offshoot.root);
        });
        const QPointF across = QPointF(arc.last() - slit.last()) / std::max(1.0, offshoot.cutLength);
        for (const QPoint point : arc) {
            const QPointF off = point - offshoot.root;
            offshoot.reach =
                std::max(offshoot.reach, std::abs((off.x() * across.y()) - (off.y() * across.x())));
        }
        return offshoot;
    }

    bool hasDent(int notch, int steps, const Offshoot& offshoot) const {
        constexpr double sharp = 50;
        constexpr int clearOfEnds = 6;
        return std::ranges::any_of(m_notches, [&](int other) {
            const auto along =
                ((steps < 0 ? notch - other : other - notch) + m_contour.size()) % m_contour.size();
            return along > clearOfEnds && along < std::abs(steps) - clearOfEnds &&
                   sharpnessAt(other) > sharp &&
                   distanceBetween(at(other), offshoot.tip) > 0.3 * offshoot.length();
        });
    }

    /// Those that end in a notch, and those whose cuts are shorter than the ones beside them.
    QList<Offshoot> bestAlong(int notch, int way, const QPolygon& slit) const {
        constexpr int neighbours = 7;
        constexpr double leastSalience = 0.4;
        const auto cutAt = [&](int steps) { return distanceBetween(slit.last(), at(notch + (way * steps))); };
        QList<Offshoot> best;
        QPolygon arc;
        for (int steps = 0; steps < m_contour.size() / 2; ++steps) {
            arc.append(at(notch + (way * steps)));
            if (steps <= 8 + slit.size() || cutAt(steps) > 0.3 * m_figure.height()) {
                continue;
            }
            const bool isPinched =
                m_notches.contains((notch + (way * steps) + m_contour.size()) % m_contour.size());
            bool isShortest = true;
            for (int other = 1; other <= neighbours && isShortest; ++other) {
                isShortest = cutAt(steps) < cutAt(steps - other) && cutAt(steps) <= cutAt(steps + other);
            }
            if ((isPinched || isShortest) && liesInside({slit.last(), arc.last()})) {
                Offshoot offshoot = offshootOf(arc, slit);
                offshoot.isPinched = isPinched;
                offshoot.hasDent = hasDent(notch, way * steps, offshoot);
                // A cut that is much longer than the piece is wide has only shaved the outline.
                if (offshoot.salience() >= leastSalience &&
                    offshoot.cutLength < (2.4 * offshoot.width()) + 2) {
                    best.append(offshoot);
                }
            }
        }
        return best;
    }

    const FigureMap& m_figure;
    PixelMask m_filled;
    PixelMap<float> m_depth;
    /// The figure's own outline is a line too, but a cut along it would only peel it off.
    double m_outlineDepth;
    QPolygon m_contour;
    QList<int> m_notches;
};

} // namespace

PixelMask Offshoot::cellsIn(const FigureMap& figure) const {
    QImage inside = blankImage(figure.shape.size());
    QPainter painter(&inside);
    painter.setBrush(Qt::black);
    painter.drawPolygon(outline, Qt::WindingFill);
    painter.end();
    return {inside.size(), [&](QPoint point) { return figure.shape[point] && pixelOf(inside, point) != 0; }};
}

QList<Offshoot> offshootsOf(const FigureMap& figure) {
    if (figure.area == 0) {
        return {};
    }
    const OffshootFinder finder(figure);
    QList<Offshoot> all;
    for (const QList<Offshoot>& own :
         mapAcrossCores(finder.notches(), [&](int notch) { return finder.from(notch); })) {
        all += own;
    }
    std::ranges::stable_sort(all, std::greater(), &Offshoot::worth);
    return all;
}

} // namespace skinsmith
