#include "core/image/parts.h"

#include "core/image/pixels.h"

#include <QMap>

#include "core/support/vectorised.h"
#include <cstring>
#include <numeric>

namespace skinsmith {

namespace {

SKINSMITH_VECTORISED std::vector<Parts::Run> runsOf(const Frame& frame) {
    const QRect box = frame.metrics().visible.bounds;
    std::vector<Parts::Run> runs;
    // Flags first, since that loop vectorises and memchr() then skips along them.
    std::vector<char> isArt(box.width() + 2);
    isArt.back() = 1;
    const auto next = [&](int from, int flag) {
        return static_cast<int>(
            static_cast<const char*>(std::memchr(&isArt[from], flag, isArt.size() - from)) - isArt.data());
    };
    for (int y = box.top(); y <= box.bottom(); ++y) {
        std::ranges::transform(
            rowOf(frame.pixels(), y).subspan(box.x(), box.width()), isArt.begin(),
            [](QRgb pixel) { return static_cast<char>(qAlpha(pixel) >= Parts::faintAlpha); });
        for (int left = next(0, 1); left < box.width(); left = next(runs.back().end - box.x(), 1)) {
            runs.push_back({y, box.x() + left, box.x() + next(left, 0)});
        }
    }
    return runs;
}

/// For each run, the first run of its part.
std::vector<size_t> joinRuns(const std::vector<Parts::Run>& runs) {
    constexpr int reach = 2;
    std::vector<size_t> roots(runs.size());
    std::iota(roots.begin(), roots.end(), 0);
    const auto rootOf = [&](size_t run) {
        while (roots[run] != run) {
            run = roots[run] = roots[roots[run]];
        }
        return run;
    };
    for (size_t run = 0; run < runs.size(); ++run) {
        const Parts::Run& own = runs[run];
        for (size_t other = run; other-- > 0 && runs[other].y >= own.y - reach;) {
            if (runs[other].left < own.end + reach && own.left < runs[other].end + reach) {
                const size_t one = rootOf(run);
                const size_t another = rootOf(other);
                roots[std::max(one, another)] = std::min(one, another);
            }
        }
    }
    for (size_t run = 0; run < runs.size(); ++run) {
        roots[run] = rootOf(run);
    }
    return roots;
}

} // namespace

QList<QPoint> Parts::Part::points() const {
    QList<QPoint> all;
    for (const Run& run : runs) {
        for (int x = run.left; x < run.end; ++x) {
            all.append({x, run.y});
        }
    }
    return all;
}

Parts::Parts(const Frame& frame) {
    const std::vector<Run> runs = runsOf(frame);
    if (runs.empty()) {
        return;
    }
    const std::vector<size_t> roots = joinRuns(runs);
    std::vector<int> areas(runs.size());
    for (size_t run = 0; run < runs.size(); ++run) {
        areas[roots[run]] += runs[run].end - runs[run].left;
    }
    const auto body = static_cast<size_t>(std::ranges::max_element(areas) - areas.begin());
    bodyArea = areas[body];
    QMap<size_t, Part> byRoot;
    for (size_t index = 0; index < runs.size(); ++index) {
        if (const Run& run = runs[index]; roots[index] != body) {
            Part& part = byRoot[roots[index]];
            part.runs.append(run);
            part.pixels = {areas[roots[index]],
                           part.pixels.bounds | QRect(run.left, run.y, run.end - run.left, 1)};
        } else {
            bulk |= QRect(run.left, run.y, run.end - run.left, 1);
            bodyCentre += QPointF((run.left + run.end) / 2.0, run.y + 0.5) * (run.end - run.left) / bodyArea;
        }
    }
    others = byRoot.values();
    for (const Part& part : std::as_const(others)) {
        bulk |= 20 * part.pixels.count > bodyArea ? part.pixels.bounds : QRect();
    }
    bulk &= frame.metrics().solid.bounds;
}

} // namespace skinsmith
