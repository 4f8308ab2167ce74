#include "core/image/parts.h"

#include "core/base/vectorised.h"
#include "core/image/pixels.h"

#include <cstring>
#include <numeric>

namespace skinsmith {

namespace {

std::vector<Parts::Run> runsWhere(const QRect& box, const RowFlagger& flag) {
    std::vector<Parts::Run> runs;
    // Flags first, since that loop vectorises and memchr() then skips along them. It stops at the last two.
    std::vector<char> flags(box.width() + 2);
    flags.back() = 1;
    const auto next = [&](int from, int wanted) {
        return static_cast<int>(
            static_cast<const char*>(std::memchr(&flags[from], wanted, flags.size() - from)) - flags.data());
    };
    for (int y = box.top(); y <= box.bottom(); ++y) {
        flag(y, std::span(flags).first(box.width()));
        for (int left = next(0, 1); left < box.width(); left = next(runs.back().end - box.x(), 1)) {
            runs.push_back({y, box.x() + left, box.x() + next(left, 0)});
        }
    }
    return runs;
}

/// For each run, the first run of its part.
std::vector<size_t> joinRuns(const std::vector<Parts::Run>& runs, int reach) {
    std::vector<size_t> roots(runs.size());
    std::iota(roots.begin(), roots.end(), 0);
    const auto rootOf = [&](size_t run) {
        while (roots[run] != run) {
            run = roots[run] = roots[roots[run]];
        }
        return run;
    };
    // For its own row and each above, the first run that may be near.
    std::vector<size_t> nearest(std::max(1, reach) + 1);
    for (size_t run = 0; run < runs.size(); ++run) {
        const Parts::Run& own = runs[run];
        for (int y = own.y; size_t& first : nearest) {
            while (first < run &&
                   std::pair(runs[first].y, runs[first].end + reach) <= std::pair(y, own.left)) {
                ++first;
            }
            for (size_t other = first;
                 other < run && runs[other].y == y && runs[other].left < own.end + reach; ++other) {
                const size_t one = rootOf(run);
                const size_t another = rootOf(other);
                roots[std::max(one, another)] = std::min(one, another);
            }
            --y;
        }
    }
    for (size_t run = 0; run < runs.size(); ++run) {
        roots[run] = rootOf(run);
    }
    return roots;
}

SKINSMITH_VECTORISED void flagArt(std::span<const QRgb> row, std::span<char> flags) {
    std::ranges::transform(row, flags.begin(),
                           [](QRgb pixel) { return static_cast<char>(qAlpha(pixel) >= Parts::faintAlpha); });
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

QPointF Parts::Part::centre() const {
    QPointF sum;
    for (const Run& run : runs) {
        sum += QPointF((run.left + run.end) / 2.0, run.y + 0.5) * (run.end - run.left);
    }
    return sum / std::max(1, pixels.count);
}

void Parts::Part::add(const Run& run) {
    runs.append(run);
    pixels = {pixels.count + run.end - run.left,
              pixels.bounds | QRect(run.left, run.y, run.end - run.left, 1)};
}

Parts::Parts(const Frame& frame) : others(partsOf(frame.pixels(), frame.metrics().visible.bounds)) {
    if (others.isEmpty()) {
        return;
    }
    const Part body = others.takeAt(
        std::ranges::max_element(others, {}, [](const Part& part) { return part.pixels.count; }) -
        others.begin());
    bodyArea = body.pixels.count;
    bodyCentre = body.centre();
    bulk = body.pixels.bounds;
    for (const Part& part : std::as_const(others)) {
        bulk |= 20 * part.pixels.count > bodyArea ? part.pixels.bounds : QRect();
    }
    bulk &= frame.metrics().solid.bounds;
}

QList<Parts::Part> partsWhere(const QRect& box, int reach, const RowFlagger& flag) {
    const std::vector<Parts::Run> runs = runsWhere(box, flag);
    std::vector<size_t> places = joinRuns(runs, reach);
    QList<Parts::Part> parts;
    for (size_t run = 0; run < runs.size(); ++run) {
        if (places[run] == run) {
            places[run] = parts.size();
            parts.emplaceBack();
        } else {
            places[run] = places[places[run]];
        }
        parts[static_cast<qsizetype>(places[run])].add(runs[run]);
    }
    return parts;
}

QList<Parts::Part> partsOf(const QImage& pixels, const QRect& box) {
    return partsWhere(box, 2, [&](int y, std::span<char> flags) {
        flagArt(rowOf(pixels, y).subspan(box.x(), box.width()), flags);
    });
}

} // namespace skinsmith
