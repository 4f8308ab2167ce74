#include "core/image/pixel_grid.h"

#include "core/image/pixels.h"

#include <QtMath>

#include <algorithm>
#include <array>
#include <complex>
#include <numbers>
#include <vector>

namespace skinsmith {
namespace {

/// How much edge lies on each line between two columns, or two rows.
using EdgeProfile = std::vector<double>;

int edgeBetween(QRgb one, QRgb other) {
    constexpr int noise = 10;
    constexpr int strongest = 100;
    const int gap = std::max(qAbs(qAlpha(one) - qAlpha(other)),
                             colourGap(one, other) * std::min(qAlpha(one), qAlpha(other)) / 255);
    return std::clamp(gap - noise, 0, strongest);
}

std::array<EdgeProfile, 2> edgeProfilesOf(const QImage& picture) {
    EdgeProfile across(picture.width() + 1);
    EdgeProfile down(picture.height() + 1);
    for (int y = 1; y < picture.height(); ++y) {
        const std::span<const QRgb> above = rowOf(picture, y - 1);
        const std::span<const QRgb> row = rowOf(picture, y);
        for (int x = 1; x < picture.width(); ++x) {
            across[x] += edgeBetween(row[x - 1], row[x]);
            down[y] += edgeBetween(above[x], row[x]);
        }
    }
    return {across, down};
}

/// From the first edge to the last.
int edgeSpanOf(const EdgeProfile& edges) {
    const auto isEdge = [least = 0.05 * std::ranges::max(edges)](double edge) { return edge > least; };
    return static_cast<int>(std::find_if(edges.rbegin(), edges.rend(), isEdge).base() -
                            std::ranges::find_if(edges, isEdge));
}

/// From 0 to 1: how well the edges keep to a beat of this pitch. It is taken over a few squares at a time,
/// since the grid drifts.
double beatOf(const EdgeProfile& edges, double pitch) {
    const int window = qRound(14 * pitch);
    double kept = 0;
    double all = 1;
    for (int start = -window / 2; start < std::ssize(edges); start += window / 2) {
        std::complex<double> sum;
        for (int at = std::max(0, start); at < std::min<qsizetype>(start + window, std::ssize(edges)); ++at) {
            const double edge = edges[at] * (1 - std::cos(2 * std::numbers::pi * (at - start) / window));
            sum += std::polar(edge, 2 * std::numbers::pi * at / pitch);
            all += edge;
        }
        kept += std::abs(sum);
    }
    return kept / all;
}

/// The lines that lie on the most edge while staying about a pitch apart. They include both ends.
QList<int> gridLinesOf(const EdgeProfile& edges, double pitch) {
    constexpr double stiffness = 3;
    const int last = static_cast<int>(edges.size()) - 1;
    const int shortest = std::max(1, qFloor(0.75 * pitch));
    const int longest = qCeil(1.25 * pitch);
    const double strongest = std::max(1.0, std::ranges::max(edges));
    std::vector<double> worth(edges.size());
    std::vector<int> before(edges.size());
    for (int at = 1; at <= last; ++at) {
        // The picture may begin or end in the middle of a square.
        worth[at] = at <= pitch ? 0 : -1e9;
        for (int step = at == last ? 1 : shortest; step <= std::min(longest, at); ++step) {
            const double strain = at == last ? 0 : (step - pitch) / pitch;
            if (const double total = worth[at - step] - (stiffness * strain * strain); total > worth[at]) {
                worth[at] = total;
                before[at] = at - step;
            }
        }
        worth[at] += edges[at] / strongest;
    }
    QList<int> lines{last};
    while (lines.first() > 0) {
        lines.prepend(before[lines.first()]);
    }
    return lines;
}

/// The median of its middle, where the blur of its neighbours does not reach.
QRgb colourOfSquare(const QImage& picture, const QRect& square) {
    const int insetX = (square.width() + 1) / 4;
    const int insetY = (square.height() + 1) / 4;
    const QRect middle = square.adjusted(insetX, insetY, -insetX, -insetY);
    std::vector<QRgb> solid;
    for (int y = middle.top(); y <= middle.bottom(); ++y) {
        std::ranges::copy_if(rowOf(picture, y).subspan(middle.left(), middle.width()),
                             std::back_inserter(solid),
                             [](QRgb pixel) { return qAlpha(pixel) >= solidAlpha; });
    }
    if (2 * std::ssize(solid) < qsizetype{middle.width()} * middle.height()) {
        return 0;
    }
    std::ranges::sort(solid, {}, [](QRgb pixel) { return std::pair(qGray(pixel), pixel); });
    return solid[solid.size() / 2] | 0xff000000;
}

} // namespace

std::optional<double> pixelPitchOf(const QImage& picture) {
    constexpr double finest = 2.4;
    constexpr double fewestSquares = 12;

    const std::array<EdgeProfile, 2> edges = edgeProfilesOf(picture);
    const double coarsest = std::max(edgeSpanOf(edges[0]), edgeSpanOf(edges[1])) / fewestSquares;
    std::vector<std::pair<double, double>> beats;
    double strongest = 0;
    for (int step = 0; finest * std::pow(1.005, step) <= coarsest; ++step) {
        const double pitch = finest * std::pow(1.005, step);
        const double beat = std::min(beatOf(edges[0], pitch), beatOf(edges[1], pitch));
        // Blur weakens a fine grid, and a few straight edges can keep to a coarse one by chance.
        beats.emplace_back(beat >= (pitch < 4 ? 0.2 : 0.4) ? beat : 0, pitch);
        strongest = std::max(strongest, beats.back().first);
    }
    if (strongest == 0) {
        return std::nullopt;
    }
    // Sharp edges keep to a half or a third of the true pitch just as well, so the coarsest good one wins.
    auto best = std::find_if(beats.rbegin(), beats.rend(),
                             [=](const auto& beat) { return beat.first >= 0.85 * strongest; });
    while (std::next(best) != beats.rend() && std::next(best)->first > best->first) {
        ++best;
    }
    return best->second;
}

QImage snappedToGrid(const QImage& picture, double pitch) {
    const std::array<EdgeProfile, 2> edges = edgeProfilesOf(picture);
    const QList<int> columns = gridLinesOf(edges[0], pitch);
    const QList<int> rows = gridLinesOf(edges[1], pitch);
    QImage art = blankImage(QSize(static_cast<int>(columns.size()) - 1, static_cast<int>(rows.size()) - 1));
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; x < art.width(); ++x) {
            writableRowOf(art, y)[x] = colourOfSquare(
                picture, {QPoint(columns[x], rows[y]), QPoint(columns[x + 1] - 1, rows[y + 1] - 1)});
        }
    }
    return art;
}

} // namespace skinsmith
