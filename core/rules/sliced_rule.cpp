#include "core/base/text.h"
#include "core/image/parts.h"
#include "core/image/pixels.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace {

/// The straight, upright edge that ends one side of a body.
struct FlatSide {
    QRect edge;
    /// Whether the art goes right up to it, with square corners and no outline or soft edge of its own.
    bool isAbrupt = false;
};

/// The longest run of solid pixels in a column.
QRect longestRunIn(const QImage& pixels, int x, const QRect& body) {
    QRect longest;
    for (int y = body.top(), length = 0; y <= body.bottom(); ++y) {
        length = qAlpha(rowOf(pixels, y)[x]) >= solidAlpha ? length + 1 : 0;
        if (length > longest.height()) {
            longest = QRect(x, y + 1 - length, 1, length);
        }
    }
    return longest;
}

/// `inward` is 1 for the left side, and −1 for the right.
FlatSide flatSideOf(const Frame& frame, int inward) {
    constexpr int depth = 4;
    const QRect body = frame.metrics().solid.bounds;
    if (body.width() <= 2 * depth) {
        return {};
    }
    // Resampling may leave a few pixels of the next column.
    const int outermost = inward > 0 ? body.left() : body.right();
    const QRect outer = longestRunIn(frame.pixels(), outermost, body);
    const QRect inner = longestRunIn(frame.pixels(), outermost + inward, body);
    const QRect edge = 4 * outer.height() < inner.height() ? inner : outer;
    int alike = 0;
    for (int y = edge.top(); y <= edge.bottom(); ++y) {
        const auto row = rowOf(frame.pixels(), y);
        const bool isClearBeyond = !frame.pixels().valid(edge.x() - (2 * inward), y) ||
                                   qAlpha(row[edge.x() - (2 * inward)]) < Parts::faintAlpha;
        alike += isClearBeyond && std::abs(qGray(row[edge.x()]) - qGray(row[edge.x() + (2 * inward)])) < 40
                     ? 1
                     : 0;
    }
    // A curve that only grazes the column is much longer a little further in.
    const int behind = longestRunIn(frame.pixels(), edge.x() + (depth * inward), body).height();
    return {edge,
            10 * edge.height() >= 7 * std::min(behind, edge.height() + 16) && 5 * alike > 2 * edge.height()};
}

struct FlatSides {
    explicit FlatSides(const Frame& frame) : sides{flatSideOf(frame, 1), flatSideOf(frame, -1)} {}
    int longestAbrupt() const {
        return std::max(sides[0].isAbrupt ? sides[0].edge.height() : 0,
                        sides[1].isAbrupt ? sides[1].edge.height() : 0);
    }

    std::array<FlatSide, 2> sides;
};

/// A dark line down the whole edge may well have been drawn there, as in blocky art.
bool isOutlined(const Frame& frame, const QPolygon& edge) {
    constexpr int lightestLine = 100;
    const auto dark = std::ranges::count_if(
        edge, [&](QPoint point) { return qGray(pixelOf(frame.pixels(), point)) < lightestLine; });
    return 5 * dark > 4 * edge.size();
}

/// What a bad cut takes from one frame turns up in the next.
bool hasSlivers(const ComparableClips& compared, int clip) {
    constexpr int shortestSliver = 8;
    return std::ranges::any_of(compared.stepsOf(clip), [&](FrameRef step) {
        return std::ranges::any_of(
            compared.skin.frameAt(step).measured<Parts>().others, [](const Parts::Part& part) {
                const QRect box = part.pixels.bounds;
                // It has a straight side, which a sparkle or a puff of dust has not.
                const auto onSide = [&](auto isOn) {
                    return 3 * std::ranges::count_if(part.runs, isOn) >= 2 * box.height();
                };
                return box.height() >= shortestSliver &&
                       (onSide([&](const Parts::Run& run) { return run.left <= box.left() + 1; }) ||
                        onSide([&](const Parts::Run& run) { return run.end >= box.right(); }));
            });
    });
}

Faults checkSliced(const ComparableClips& compared) {
    // Enlarged pixel art has steps of nearly this length.
    constexpr int shortestCut = 21;
    constexpr int shortestBesideSlivers = 12;
    QList<FrameRef> cells;
    QList<int> lengths;
    for (const int clip : compared.clips) {
        for (const FrameRef cell : compared.cellsOf(clip)) {
            cells.append(cell);
            lengths.append(compared.skin.frameAt(cell).measured<FlatSides>().longestAbrupt());
        }
    }
    // A blocky character has such sides in many of its frames.
    std::ranges::sort(lengths);
    const int usual = lengths[lengths.size() * 2 / 3];
    Faults faults;
    for (const FrameRef cell : std::as_const(cells)) {
        const Frame& frame = compared.skin.frameAt(cell);
        for (const FlatSide& side : frame.measured<FlatSides>().sides) {
            // A cut at the cell's own edge has a rule of its own.
            if (side.isAbrupt &&
                side.edge.height() >=
                    std::max(hasSlivers(compared, cell.clip) ? shortestBesideSlivers : shortestCut,
                             3 * usual) &&
                side.edge.x() > 0 && side.edge.x() + 1 < frame.size().width()) {
                QPolygon points;
                for (int y = side.edge.top(); y <= side.edge.bottom(); ++y) {
                    points.append({side.edge.x(), y});
                }
                faults.append({.detail = formatText(
                                   Tr::tr("The body ends in a straight cut %1 px long, at x = %2. Draw the "
                                          "missing part, or import the strip again with other cuts."),
                                   side.edge.height(), side.edge.x()),
                               .clip = cell.clip,
                               .frame = cell.index,
                               .rect = side.edge,
                               .count = side.edge.height(),
                               .pixels = markedAt(frame.size(), points),
                               .isLesserCase = isOutlined(frame, points) && !hasSlivers(compared, cell.clip),
                               .prominence = side.edge.height() / 2.0});
            }
        }
    }
    return faults;
}

} // namespace

const Rule rule::cleanSliced =
    registerRule({.order = 534,
                  .id = "clean.sliced",
                  .title = QT_TRANSLATE_NOOP("Rule", "Cut off flat"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "The body is cut off along a straight line inside the "
                                                       "cell. Less severe: an edge that has an outline."),
                  .lesserCase = Severity::Note},
                 {.clips = checkSliced, .measure = measure<FlatSides>});

} // namespace skinsmith
