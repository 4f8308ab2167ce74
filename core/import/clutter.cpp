#include "core/import/clutter.h"

#include "core/base/limits.h"
#include "core/base/median.h"
#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/import/seams.h"

namespace skinsmith {

namespace {

using Piece = Parts::Part;

bool isArtAt(const QImage& strip, QPoint point) {
    return strip.valid(point) && qAlpha(rowOf(strip, point.y())[point.x()]) >= Parts::faintAlpha;
}

int distanceApart(const QRect& one, const QRect& other) {
    return std::max({0, one.left() - other.right(), other.left() - one.right(), one.top() - other.bottom(),
                     other.top() - one.bottom()});
}

/// Whether it is all in one ink, as lettering is.
bool isPlainInk(const QImage& strip, const Piece& piece) {
    QList<QRgb> colours;
    for (const QPoint point : piece.points()) {
        if (qAlpha(strip.pixel(point)) >= solidAlpha) {
            colours.append(strip.pixel(point));
        }
    }
    const auto isDull = [](QRgb pixel) {
        return colourGap(pixel, qRgb(qGray(pixel), qGray(pixel), qGray(pixel))) < 40;
    };
    return 10 * std::ranges::count_if(colours, isDull) >= 8 * colours.size();
}

class ClutterFinder {
public:
    ClutterFinder(QImage& strip, const QList<QPoint>& clicks)
        : m_strip(strip), m_clicks(clicks), m_pieces(partsOf(strip, strip.rect())) {}

    QList<Clutter> run() {
        const qsizetype before = m_found.size();
        for (const Piece& piece : std::as_const(m_pieces)) {
            eraseIfBorder(piece);
        }
        for (const Piece& piece : std::as_const(m_pieces)) {
            eraseLinesOf(piece.pixels.bounds, {1, 0});
            eraseLinesOf(piece.pixels.bounds, {0, 1});
        }
        if (m_found.size() > before) {
            m_pieces = partsOf(m_strip, m_strip.rect());
        }
        eraseStrays();
        return m_found;
    }

private:
    /// Gives whether it is to be erased.
    bool note(Clutter::Kind kind, const QRect& bounds) {
        Clutter& clutter = m_found.emplaceBack(Clutter{kind, bounds});
        clutter.isKept = std::ranges::any_of(m_clicks, [&](QPoint click) { return clutter.isAt(click); });
        return !clutter.isKept;
    }

    void erase(const Piece& piece) {
        for (const Parts::Run& run : piece.runs) {
            const QRect around = QRect(run.left - 1, run.y - 1, run.end - run.left + 2, 3) & m_strip.rect();
            for (int y = around.top(); y <= around.bottom(); ++y) {
                std::ranges::fill(writableRowOf(m_strip, y).subspan(around.x(), around.width()), 0);
            }
        }
    }

    /// A border or a grid is hollow, goes all along its own bounds, and has larger art within it.
    void eraseIfBorder(const Piece& piece) {
        const QRect box = piece.pixels.bounds;
        const qint64 area = qint64{box.width()} * box.height();
        if (area < 1600 || 6 * qint64{piece.pixels.count} > area) {
            return;
        }
        const QRect inner =
            box.adjusted(box.width() / 20, box.height() / 20, -box.width() / 20, -box.height() / 20);
        const QList<QPoint> points = piece.points();
        const bool hugsBounds = std::ranges::count_if(points, [&](QPoint point) {
                                    return !inner.contains(point);
                                }) >= 1.6 * (box.width() + box.height());
        const bool holdsArt = std::ranges::any_of(m_pieces, [&](const Piece& other) {
            return &other != &piece && box.contains(other.pixels.bounds) &&
                   200 * qint64{other.pixels.count} > area / 4 &&
                   4 * other.pixels.count > other.pixels.bounds.width() * other.pixels.bounds.height();
        });
        if (hugsBounds && holdsArt && note(Clutter::Kind::Border, box)) {
            erase(piece);
        }
    }

    /// A line goes `along` most of the strip, and is thin and free for much of the way. Art that crosses it
    /// stays whole.
    void eraseLinesOf(const QRect& box, QPoint along) {
        const QPoint across(along.y(), along.x());
        const auto sizeOf = [](const QRect& rect, QPoint axis) {
            return QPoint::dotProduct({rect.width(), rect.height()}, axis);
        };
        const int length = sizeOf(box, along);
        if (length < (along.x() == 1 ? 0.55 : 0.85) * sizeOf(m_strip.rect(), along) || length < 100) {
            return;
        }
        const auto shareOf = [&](int offset) {
            int count = 0;
            for (int step = 0; step < length; step += 3) {
                if (isArtAt(m_strip, box.topLeft() + (step * along) + (offset * across))) {
                    count += 3;
                }
            }
            return 1.0 * count / length;
        };
        for (int first = 0; first < sizeOf(box, across); ++first) {
            int end = first;
            while (shareOf(end) > 0.93) {
                ++end;
            }
            const QRect line(box.topLeft() + (first * across),
                             box.topLeft() + ((length - 1) * along) + ((end - 1) * across));
            if (end > first && 40 * (end - first) < length &&
                std::max(shareOf(first - 2), shareOf(end + 1)) < 0.7 && note(Clutter::Kind::Line, line)) {
                eraseLine(line.topLeft() - across, along, length, end - first + 2);
            }
            first = end;
        }
    }

    void eraseLine(QPoint corner, QPoint along, int length, int thickness) {
        const QPoint across(along.y(), along.x());
        for (int step = -1; step <= length; ++step) {
            const QPoint start = corner + (step * along);
            const bool isBefore = isArtAt(m_strip, start - across);
            const bool isAfter = isArtAt(m_strip, start + (thickness * across));
            // What stands on it keeps the rim of its soles.
            for (int depth = isBefore ? 2 : 0;
                 depth < thickness - (isAfter ? 2 : 0) && !(isBefore && isAfter); ++depth) {
                if (m_strip.valid(start + (depth * across))) {
                    m_strip.setPixel(start + (depth * across), 0);
                }
            }
        }
    }

    /// Small pieces that stand side by side, as letters do, are judged together.
    static QList<Piece> joinedIntoWords(QList<Piece> small) {
        std::ranges::sort(small, {}, [](const Piece& piece) { return piece.pixels.bounds.left(); });
        QList<Piece> words;
        for (const Piece& piece : std::as_const(small)) {
            const QRect own = piece.pixels.bounds;
            const auto word = std::ranges::find_if(words, [&](const Piece& other) {
                const QRect box = other.pixels.bounds;
                return box.top() <= own.bottom() + 2 && own.top() <= box.bottom() + 2 &&
                       distanceApart(box, own) <= std::max(box.height(), own.height());
            });
            Piece& whole = word != words.end() ? *word : words.emplaceBack();
            std::ranges::for_each(piece.runs, [&](const Parts::Run& run) { whole.add(run); });
        }
        return words;
    }

    /// A halo or a drop of sweat is near its body, and stays.
    void eraseStrays() {
        int largest = 0;
        for (const Piece& piece : std::as_const(m_pieces)) {
            largest = std::max(largest, piece.pixels.count);
        }
        QList<QRect> bodies;
        QList<Piece> small;
        for (const Piece& piece : std::as_const(m_pieces)) {
            8 * piece.pixels.count >= largest ? bodies.append(piece.pixels.bounds) : small.append(piece);
        }
        constexpr int smallestBody = 48;
        if (small.isEmpty() || std::max(small.size(), bodies.size()) > 4L * limits::importPoses ||
            medianOf(bodies, &QRect::height) < smallestBody) {
            return;
        }
        const double height = medianOf(bodies, &QRect::height);
        for (const Piece& word : joinedIntoWords(small)) {
            const QRect box = word.pixels.bounds;
            const QRect body =
                std::ranges::min(bodies, {}, [&](const QRect& each) { return distanceApart(each, box); });
            const int distance = distanceApart(body, box);
            const bool isText =
                distance > 1 && box.height() >= 5 && box.height() < 0.3 * height &&
                (box.width() > 2.5 * box.height() || box.top() > body.bottom() || distance > 0.1 * height) &&
                isPlainInk(m_strip, word);
            const bool isMark =
                distance > 0.3 * height || (distance > 0.08 * height && box.top() > body.bottom());
            if ((isText || isMark) &&
                note(isText && box.width() > 1.5 * box.height() ? Clutter::Kind::Text : Clutter::Kind::Mark,
                     box)) {
                erase(word);
            }
        }
    }

    QImage& m_strip;
    const QList<QPoint>& m_clicks;
    QList<Piece> m_pieces;
    QList<Clutter> m_found;
};

} // namespace

bool Clutter::isAt(QPoint point) const {
    const QMargins reach(6, 6, 6, 6);
    return kind != Kind::Seams && (bounds + reach).contains(point) &&
           (kind != Kind::Border || !(bounds - (2 * reach)).contains(point));
}

QList<Clutter> eraseClutter(QImage& strip, const QList<QPoint>& clicks) {
    const QList<Clutter> seams =
        eraseSeams(strip) ? QList<Clutter>{{Clutter::Kind::Seams}} : QList<Clutter>();
    return seams + ClutterFinder(strip, clicks).run();
}

QString clutterText(const QList<Clutter>& clutter) {
    const auto countOf = [&](Clutter::Kind kind) {
        return static_cast<int>(std::ranges::count_if(
            clutter, [=](const Clutter& each) { return each.kind == kind && !each.isKept; }));
    };
    QStringList kinds;
    const auto add = [&](Clutter::Kind kind, const QString& text) {
        if (countOf(kind) > 0) {
            kinds.append(text);
        }
    };
    using enum Clutter::Kind;
    add(Text, Tr::tr("%n label(s)", nullptr, countOf(Text)));
    add(Line, Tr::tr("%n line(s)", nullptr, countOf(Line)));
    add(Border, Tr::tr("%n border(s)", nullptr, countOf(Border)));
    add(Seams, Tr::tr("the seams of a checkerboard"));
    add(Mark, Tr::tr("%n stray mark(s)", nullptr, countOf(Mark)));
    return kinds.join(", ");
}

} // namespace skinsmith
