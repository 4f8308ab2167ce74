#include "widgets/timeline/strip_geometry.h"

#include <algorithm>
#include <cmath>

namespace skinsmith {
namespace {

constexpr int stripMargin = 10;

} // namespace

StripGeometry::StripGeometry(const Clip& clip, QSize size)
    : m_starts{0}, m_track(QRect(QPoint(), size).adjusted(stripMargin, rulerHeight, -stripMargin, -2)) {
    m_track.setWidth(std::max(1, m_track.width()));
    for (const Step& step : clip.steps) {
        m_starts.append(m_starts.last() + step.durationMs);
    }
}

int StripGeometry::widthNeededFor(const Clip& clip) {
    constexpr double narrowestStep = 48;
    constexpr double widestStrip = 16'000;
    const double shortest = std::ranges::min(clip.steps, {}, &Step::durationMs).durationMs;
    return qRound(std::min(widestStrip, narrowestStep * clip.durationMs() / shortest)) + (2 * stripMargin);
}

double StripGeometry::xOf(double timeMs) const {
    return m_track.x() + (m_track.width() * timeMs / durationMs());
}

double StripGeometry::timeAt(double x) const {
    return durationMs() * std::clamp((x - m_track.x()) / m_track.width(), 0.0, 1.0);
}

QRect StripGeometry::boxOf(int step) const {
    const int left = qRound(xOf(m_starts[step]));
    return {left, m_track.y(), qRound(xOf(m_starts[step + 1])) - left, m_track.height()};
}

double StripGeometry::tickIntervalMs() const {
    constexpr double labelRoom = 70;
    const double least = labelRoom * durationMs() / m_track.width();
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (decade * factor >= least) {
            return decade * factor;
        }
    }
    return decade * 10;
}

QRect StripGeometry::gripOf(int step) const {
    const QRect box = boxOf(step);
    return {box.x(), box.y(), box.width(), bandHeight};
}

QRect StripGeometry::edgeOf(int step) const {
    const QRect box = boxOf(step);
    return {box.right() - 5, box.y(), 9, bandHeight};
}

int StripGeometry::gapAt(double x) const {
    int gap = 0;
    while (gap < stepCount() && x > boxOf(gap).center().x()) {
        ++gap;
    }
    return gap;
}

} // namespace skinsmith
