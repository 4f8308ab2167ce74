#include "core/import/pose_finder.h"

#include "core/base/limits.h"
#include "core/base/median.h"
#include "core/image/parts.h"
#include "core/image/pixels.h"

namespace skinsmith {

namespace {

using Part = Parts::Part;

void join(Part& whole, const Part& more) {
    for (const Parts::Run& run : more.runs) {
        whole.add(run);
    }
}

std::pair<Part, Part> splitAt(const Part& part, int x) {
    std::pair<Part, Part> sides;
    for (const Parts::Run& run : part.runs) {
        if (run.left < x) {
            sides.first.add({run.y, run.left, std::min(run.end, x)});
        }
        if (run.end > x) {
            sides.second.add({run.y, std::max(run.left, x), run.end});
        }
    }
    return sides;
}

int gapBetween(const QRect& one, const QRect& other) {
    const int across = std::max({0, one.left() - other.right(), other.left() - one.right()});
    const int down = std::max({0, one.top() - other.bottom(), other.top() - one.bottom()});
    return across + down;
}

bool areStacked(const Part& one, const Part& other) {
    const QRect& first = one.pixels.bounds;
    const QRect& second = other.pixels.bounds;
    return std::min(first.right(), second.right()) - std::max(first.left(), second.left()) >
           0.6 * std::min(first.width(), second.width());
}

/// The large parts, from left to right; the small ones are left in `parts`. One that lies just above or below
/// a much larger one is a piece of that, such as a head.
QList<Part> takeBodies(QList<Part>& parts) {
    int largest = 0;
    for (const Part& part : std::as_const(parts)) {
        largest = std::max(largest, part.pixels.count);
    }
    const auto small = std::ranges::stable_partition(
        parts, [=](const Part& part) { return 8 * part.pixels.count >= largest; });
    QList<Part> large(parts.begin(), small.begin());
    parts.remove(0, large.size());
    if (large.size() > 2L * limits::importPoses) {
        return large;
    }
    std::ranges::stable_sort(large, std::greater(), [](const Part& part) { return part.pixels.count; });
    QList<Part> bodies;
    for (const Part& part : std::as_const(large)) {
        const auto whole = std::ranges::find_if(bodies, [&](const Part& body) {
            const QRect& box = body.pixels.bounds;
            const bool isNear = gapBetween(box, part.pixels.bounds) < 0.25 * box.height();
            const bool isWithin = box.contains(part.pixels.bounds.center());
            return areStacked(body, part) && (isWithin ||
                                              (isNear && part.pixels.count < 0.55 * body.pixels.count &&
                                               part.pixels.bounds.height() < 0.75 * box.height() &&
                                               part.pixels.bounds.width() < 1.1 * box.width()) ||
                                              part.pixels.count < 0.25 * body.pixels.count);
        });
        whole != bodies.end() ? join(*whole, part) : bodies.append(part);
    }
    std::ranges::sort(bodies, {}, [](const Part& part) { return part.pixels.bounds.center().x(); });
    return bodies;
}

/// Puts them in reading order. There are as many rows as the tallest stack has bodies, so that a high jump
/// makes none.
QList<int> sortIntoRows(QList<Part>& bodies) {
    qsizetype rows = 1;
    for (const Part& body : std::as_const(bodies)) {
        rows = std::max<qsizetype>(
            rows, std::ranges::count_if(bodies, [x = body.pixels.bounds.center().x()](const Part& other) {
                return std::abs(other.pixels.bounds.center().x() - x) <
                       0.35 * other.pixels.bounds.width() + 1;
            }));
    }
    const auto levelOf = [](const Part& body) { return body.pixels.bounds.center().y(); };
    std::ranges::stable_sort(bodies, {}, levelOf);
    QList<qsizetype> starts(std::max<qsizetype>(0, bodies.size() - 1));
    std::iota(starts.begin(), starts.end(), 1);
    std::ranges::stable_sort(starts, std::greater(), [&](qsizetype start) {
        return levelOf(bodies[start]) - levelOf(bodies[start - 1]);
    });
    starts.resize(rows - 1);
    std::ranges::sort(starts);
    QList<int> lengths;
    for (qsizetype first = 0; const qsizetype end : starts << bodies.size()) {
        std::ranges::sort(bodies.begin() + first, bodies.begin() + end, {},
                          [](const Part& body) { return body.pixels.bounds.center().x(); });
        lengths.append(static_cast<int>(end - std::exchange(first, end)));
    }
    return lengths;
}

/// Parts the widest body at a neck near its middle, if it is far wider than a pose and has one.
bool partWidest(QList<Part>& bodies, int expected) {
    const auto widthOf = [](const Part& body) { return body.pixels.bounds.width(); };
    const qsizetype widest = std::ranges::max_element(bodies, {}, widthOf) - bodies.begin();
    const QRect box = bodies[widest].pixels.bounds;
    const double usual =
        std::transform_reduce(bodies.begin(), bodies.end(), 0.0, std::plus(), widthOf) / expected;
    QList<int> thickness(box.width());
    for (const QPoint point : bodies[widest].points()) {
        ++thickness[point.x() - box.x()];
    }
    if (box.width() < 1.5 * usual || usual < 8) {
        return false;
    }
    const auto neck =
        std::min_element(thickness.begin() + qRound(0.6 * usual), thickness.end() - qRound(0.6 * usual));
    if (5 * *neck > box.height()) {
        return false;
    }
    const auto [left, right] = splitAt(bodies[widest], box.x() + static_cast<int>(neck - thickness.begin()));
    // Or a tail would be made a frame.
    if (std::min(left.pixels.count, right.pixels.count) <
        0.5 * bodies[widest].pixels.count * usual / box.width()) {
        return false;
    }
    bodies[widest] = left;
    bodies.insert(widest + 1, right);
    return true;
}

LooseFrame poseOf(const QImage& strip, const Part& body) {
    const QRect box = body.pixels.bounds.adjusted(-1, -1, 1, 1) & strip.rect();
    QImage pixels = blankImage(box.size());
    // With the rim that is too faint to be in any part.
    for (const Parts::Run& run : body.runs) {
        const QRect around = QRect(run.left - 1, run.y - 1, run.end - run.left + 2, 3) & box;
        for (int y = around.top(); y <= around.bottom(); ++y) {
            const std::span<QRgb> row = writableRowOf(pixels, y - box.y());
            for (int x = around.left();
                 const QRgb pixel : rowOf(strip, y).subspan(around.x(), around.width())) {
                const bool isOwn =
                    qAlpha(pixel) < Parts::faintAlpha || (y == run.y && x >= run.left && x < run.end);
                row[x - box.x()] = isOwn ? pixel : row[x - box.x()];
                ++x;
            }
        }
    }
    return {Frame(pixels), box.topLeft()};
}

/// How much of each column is solid, in the lowest part of the pose or in all of it.
QList<int> profileOf(const Frame& frame, int rows) {
    const QRect body = frame.metrics().solid.bounds;
    QList<int> profile(frame.size().width());
    for (int y = std::max(body.top(), body.bottom() + 1 - rows); y <= body.bottom(); ++y) {
        std::ranges::transform(rowOf(frame.pixels(), y), profile, profile.begin(), [](QRgb pixel, int sum) {
            return sum + (qAlpha(pixel) >= solidAlpha ? 1 : 0);
        });
    }
    return profile;
}

int bestShift(const QList<int>& profile, const QList<int>& onto) {
    int best = 0;
    qint64 most = -1;
    for (int shift = static_cast<int>(-profile.size()); shift < onto.size(); ++shift) {
        qint64 overlap = 0;
        for (qsizetype x = std::max(0, -shift); x < std::min(profile.size(), onto.size() - shift); ++x) {
            overlap += qint64{profile[x]} * onto[x + shift];
        }
        if (overlap > most) {
            best = shift;
        }
        most = std::max(most, overlap);
    }
    return best;
}

} // namespace

qint64 countRuns(const QImage& strip) {
    qint64 runs = 0;
    for (int y = 0; y < strip.height(); ++y) {
        for (bool wasArt = false; const QRgb pixel : rowOf(strip, y)) {
            const bool isArt = qAlpha(pixel) >= Parts::faintAlpha;
            runs += isArt && !wasArt ? 1 : 0;
            wasArt = isArt;
        }
    }
    return runs;
}

Result<FoundPoses, qsizetype> findPoses(const QImage& strip, std::optional<int> expected) {
    QList<Part> small = partsOf(strip, strip.rect());
    QList<Part> bodies = takeBodies(small);
    if (bodies.size() > limits::importPoses) {
        return bodies.size();
    }
    FoundPoses found{.rowLengths = sortIntoRows(bodies)};
    const bool isOneRow = found.rowLengths.size() == 1;
    QList<Part> parted = bodies;
    while (isOneRow && expected && !parted.isEmpty() && parted.size() < *expected &&
           partWidest(parted, *expected)) {
    }
    if (isOneRow && parted.size() == expected) {
        found.rowLengths = {*expected};
        found.wereParted = parted.size() > bodies.size();
        bodies = parted;
    }
    QList<QRect> boxes;
    for (const Part& body : std::as_const(bodies)) {
        if (!boxes.isEmpty() && isOneRow) {
            found.cuts.append((boxes.last().right() + 1 + body.pixels.bounds.left()) / 2);
        }
        boxes.append(body.pixels.bounds);
    }
    for (const Part& part : std::as_const(small)) {
        join(bodies[std::ranges::min_element(
                        boxes, {}, [&](const QRect& box) { return gapBetween(box, part.pixels.bounds); }) -
                    boxes.begin()],
             part);
    }
    for (const Part& body : std::as_const(bodies)) {
        found.poses.append(poseOf(strip, body));
    }
    return found;
}

FoundPoses cutPoses(const QImage& strip, QList<int> cuts) {
    std::ranges::sort(cuts);
    QList<Part> bodies(cuts.size() + 1);
    for (Part part : partsOf(strip, strip.rect())) {
        qsizetype index = 0;
        for (const int whole = part.pixels.count; index < cuts.size(); ++index) {
            const auto [left, right] = splitAt(part, cuts[index]);
            // A tail that only reaches over the cut stays with its body.
            const int least = whole / (4 * static_cast<int>(cuts.size()));
            if (right.pixels.count <= least) {
                break;
            }
            if (left.pixels.count > least) {
                join(bodies[index], left);
                part = right;
            }
        }
        join(bodies[index], part);
    }
    FoundPoses found{.cuts = cuts};
    for (const Part& body : std::as_const(bodies)) {
        if (!body.runs.isEmpty()) {
            found.poses.append(poseOf(strip, body));
        }
    }
    found.rowLengths = {static_cast<int>(found.poses.size())};
    return found;
}

void unfoldRows(QList<LooseFrame>& poses, const QList<int>& rowLengths) {
    for (qsizetype first = 0, ground = 0; const int length : rowLengths) {
        const std::span row = std::span(poses).subspan(first, length);
        int lowest = 0;
        for (const LooseFrame& pose : row) {
            lowest = std::max(lowest, pose.corner.y() + pose.frame.size().height());
        }
        if (first == 0) {
            ground = lowest;
        }
        for (LooseFrame& pose : row) {
            pose.corner.ry() += static_cast<int>(ground) - lowest;
        }
        first += length;
    }
}

void stackPoses(QList<LooseFrame>& poses, bool stand) {
    if (poses.isEmpty()) {
        return;
    }
    // A body that stands is held by its legs, and one that runs by all of it.
    const int height =
        qRound(medianOf(poses, [](const LooseFrame& pose) { return pose.frame.size().height(); }));
    const int rows = stand ? std::max(1, height / 4) : 4 * height;
    const QList<int> first = profileOf(poses.first().frame, rows);
    for (LooseFrame& pose : poses) {
        pose.corner.setX(bestShift(profileOf(pose.frame, rows), first));
    }
    // A long body has to shrink for each pixel that its poses spread over, so they stay near the longest one.
    const auto boxOf = [](const LooseFrame& pose) {
        return pose.frame.pixels().rect().translated(pose.corner);
    };
    const QRect longest =
        boxOf(std::ranges::max(poses, {}, [](const LooseFrame& pose) { return pose.frame.size().width(); }));
    const int play = longest.width() > height ? longest.width() / 50 : height;
    for (LooseFrame& pose : poses) {
        pose.corner.setX(std::clamp(pose.corner.x(), longest.left() - play,
                                    longest.right() + 1 + play - pose.frame.size().width()));
    }
}

} // namespace skinsmith
