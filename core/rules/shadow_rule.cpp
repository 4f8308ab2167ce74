#include "core/rules/shadow_rule.h"

#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

#include <QPolygon>

namespace skinsmith {

namespace {

/// The lowest rows of a frame's art, where a shadow would lie.
class Floor {
public:
    explicit Floor(const Frame& frame)
        : m_box(frame.metrics().visible.bounds), m_bodyWidth(frame.metrics().solid.bounds.width()) {
        const int bottom = m_box.bottom();
        // Measured from the feet, since a faint shadow may reach well below them.
        const QRect body = frame.metrics().solid.bounds;
        m_box.setTop(std::max(m_box.top(), std::min(bottom, body.bottom()) - std::max(8, body.height() / 6)));
        for (int y = m_box.top(); y <= bottom; ++y) {
            m_rows.push_back(rowOf(frame.pixels(), y));
        }
    }

    /// A wide, dull patch that can be seen through. An edge is translucent too, but not level.
    QPolygon translucentPatch() const {
        constexpr int fewestPixels = 30;
        QPolygon patch;
        for (int y = m_box.top() + 1; y < m_box.bottom(); ++y) {
            for (int x = m_box.left(); x <= m_box.right(); ++x) {
                if (isVeil(at(x, y)) && isLevel(at(x, y - 1), at(x, y + 1)) &&
                    isLevel(at(x - 2, y), at(x + 2, y))) {
                    patch.append({x, y});
                }
            }
        }
        const QRect box = patch.boundingRect();
        const auto highUp =
            std::ranges::count_if(patch, [this](QPoint point) { return point.y() <= m_box.top() + 2; });
        // A ghost's tail or a glow goes on up the body.
        const bool goesOnUp = highUp * box.height() > patch.size() / 2;
        if (patch.size() < std::max(fewestPixels, box.width()) || goesOnUp || !isFlat(box)) {
            return {};
        }
        return pointsIn(box.adjusted(-3, -1, 3, 1), [](QRgb pixel) { return isVeil(pixel); });
    }

    /// A thin plate of one dull colour that sticks out on both sides of whatever stands on it.
    QPolygon solidPlate() const {
        QRect widest;
        QRgb colour = 0;
        for (int y = m_box.bottom(); y > m_box.top(); --y) {
            int left = m_box.left();
            int right = m_box.right();
            while (left < right && !isSolidAt(left, y)) {
                ++left;
            }
            while (left < right && !isSolidAt(right, y)) {
                --right;
            }
            const QRgb tried = at(left + 3, y);
            if (right - left >= std::max({20, m_bodyWidth / 4, widest.width()}) && isDull(tried) &&
                isPlateRow(left, right, y, tried)) {
                widest = QRect(QPoint(left, y), QPoint(right, m_box.bottom()));
                colour = tried;
            }
        }
        const int reach = std::max(4, widest.width() / 8);
        if (widest.isEmpty()) {
            return QPolygon();
        }
        return pointsIn(widest.adjusted(-2 * reach, -reach, 2 * reach, 0),
                        [=](QRgb pixel) { return isShade(pixel, colour); });
    }

private:
    static bool isDull(QRgb pixel) {
        const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
        return most - least < 64;
    }

    static bool isVeil(QRgb pixel) { return qAlpha(pixel) >= 8 && qAlpha(pixel) < 232 && isDull(pixel); }
    static bool isLevel(QRgb one, QRgb other) {
        return isVeil(one) && isVeil(other) && std::abs(qAlpha(one) - qAlpha(other)) <= 48;
    }
    static bool isShade(QRgb pixel, QRgb colour) {
        return qAlpha(pixel) >= solidAlpha && colourGap(pixel, colour) <= 26;
    }

    bool isFlat(const QRect& box) const {
        return 2 * box.width() >= 5 * box.height() && 4 * box.width() >= m_bodyWidth;
    }

    QRgb at(int x, int y) const {
        // QRect::contains() is a call into Qt, which costs more than all the rest.
        const bool isInside =
            x >= m_box.left() && x <= m_box.right() && y >= m_box.top() && y <= m_box.bottom();
        return isInside ? m_rows[y - m_box.top()][x] : 0;
    }
    bool isSolidAt(int x, int y) const { return qAlpha(at(x, y)) >= solidAlpha; }

    /// The top and bottom of the solid stretch through a pixel, if it is all of the colour but for its ends.
    std::optional<std::pair<int, int>> plainColumn(int x, int y, QRgb colour) const {
        int top = y;
        int bottom = y;
        while (isSolidAt(x, top - 1)) {
            --top;
        }
        while (isSolidAt(x, bottom + 1)) {
            ++bottom;
        }
        for (int row = top + 1; row < bottom; ++row) {
            if (!isShade(at(x, row), colour)) {
                return std::nullopt;
            }
        }
        return top > m_box.top() && bottom > top + 1 ? std::optional(std::pair(top, bottom)) : std::nullopt;
    }

    bool isPlateRow(int left, int right, int y, QRgb colour) const {
        const int width = right + 1 - left;
        int alike = 0;
        for (int x = left; x <= right; ++x) {
            if (!isSolidAt(x, y)) {
                return false;
            }
            alike += isShade(at(x, y), colour) ? 1 : 0;
        }
        const auto isWing = [&](int x) {
            const auto column = plainColumn(x, y, colour);
            return column && 4 * (column->second - column->first) < width;
        };
        const int inset = std::max(5, width / 12);
        return 2 * alike >= width && isWing(left + 3) && isWing(left + inset) && isWing(right - 3) &&
               isWing(right - inset);
    }

    template <typename Predicate>
    QPolygon pointsIn(const QRect& wanted, const Predicate& matches) const {
        const QRect area = wanted & m_box;
        QPolygon points;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                if (matches(at(x, y))) {
                    points.append({x, y});
                }
            }
        }
        return points;
    }

    QRect m_box;
    int m_bodyWidth;
    std::vector<std::span<const QRgb>> m_rows;
};

struct FloorShadow {
    explicit FloorShadow(const Frame& frame) {
        if (frame.metrics().solid.count == 0) {
            return;
        }
        const Floor floor(frame);
        QPolygon points = floor.translucentPatch();
        if (points.isEmpty()) {
            points = floor.solidPlate();
        }
        if (!points.isEmpty()) {
            found = {static_cast<int>(points.size()), points.boundingRect()};
            pixels = markedAt(frame.size(), points);
        }
    }

    PixelSet found;
    PixelQuery pixels;
};

} // namespace

std::optional<Fault> checkShadow(const Frame& frame) {
    const auto& shadow = frame.measured<FloorShadow>();
    if (shadow.found.count == 0) {
        return std::nullopt;
    }
    return Fault{.rule = rule::cleanShadow,
                 .detail = formatText(
                     Tr::tr("A shadow %1 px wide lies under the body, and will move with it. Erase it."),
                     shadow.found.bounds.width()),
                 .rect = shadow.found.bounds,
                 .count = shadow.found.count,
                 .pixels = shadow.pixels,
                 .prominence = std::sqrt(shadow.found.count)};
}

const Rule rule::cleanShadow =
    registerRule({.order = 530,
                  .id = "clean.shadow",
                  .title = QT_TRANSLATE_NOOP("Rule", "Shadow in the art"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A floor or contact shadow is part of the art.")},
                 {.frame = [](const Frame& frame, const Skin& /*skin*/,
                              const Contract& /*contract*/) { return faultsOf(checkShadow(frame)); },
                  .measure = measure<FloorShadow>});

} // namespace skinsmith
