#include "core/base/text.h"
#include "core/image/pattern.h"
#include "core/model/rule_checks.h"
#include "core/rules/badge_search.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace {

Pattern patternOf(const Frame& frame, const QRect& area, int step) {
    // With a margin, so that softening takes in the true surroundings.
    constexpr int margin = 2;
    const int width = std::max(1, area.width() / step);
    const int height = std::max(1, area.height() / step);
    const QPoint slack((area.width() - (width * step)) / 2, (area.height() - (height * step)) / 2);
    const Miniature source(frame.pixels(),
                           QRect(area.topLeft() + slack - QPoint(margin, margin) * step,
                                 QSize(width + (2 * margin), height + (2 * margin)) * step),
                           step);
    QList<QPoint> points;
    for (int index = 0; index < width * height; ++index) {
        points.append({margin + (index % width), margin + (index / width)});
    }
    return {source, points};
}

/// A coarse pattern to search the whole body with, and a fine one to judge the place by.
class BadgeFinder {
public:
    BadgeFinder(const Frame& marked, const QRect& area)
        : m_size(area.size()),
          m_coarseStep(std::max(1, qRound(std::sqrt(area.width() * area.height()) / 8))),
          m_fineStep(std::max(1, m_coarseStep / 3)),
          m_coarse(patternOf(marked, area, m_coarseStep)),
          m_fine(patternOf(marked, area, m_fineStep)) {}

    bool isPlain() const {
        constexpr double faintest = 12;
        return m_fine.contrast() < faintest;
    }

    BadgeSighting sightIn(const Frame& frame) const {
        // Shares of the badge's own contrast.
        constexpr double goodFit = 0.3;
        constexpr double worstFit = 0.62;
        const Miniature body(frame.pixels(), frame.metrics().visible.bounds, m_coarseStep);
        Candidate upright;
        Candidate flipped;
        for (const double scale : {1.0, 0.75, 1.3, 0.6, 1.6}) {
            for (const int facing : {1, -1}) {
                if (std::min(upright.error, flipped.error) > goodFit) {
                    const Fit rough = m_coarse.search(body, QTransform::fromScale(facing * scale, scale));
                    tryAt(frame, body.toPixels(rough.middle()), scale, upright, flipped);
                }
            }
        }
        // An emblem that reads the same both ways fits about as well either way.
        const bool isFlipped = flipped.error + 0.04 < 0.8 * upright.error;
        const Candidate& best = isFlipped ? flipped : upright;
        QRectF area(QPointF(), QSizeF(m_size) * best.scale);
        area.moveCenter(best.middle);
        return {best.error <= worstFit, isFlipped, best.scale, area.toRect() & frame.pixels().rect()};
    }

private:
    struct Candidate {
        double error = 2;
        double scale = 1;
        QPointF middle;
    };

    void tryAt(const Frame& frame, QPointF middle, double scale, Candidate& upright,
               Candidate& flipped) const {
        const int reach = qRound(scale * std::max(m_size.width(), m_size.height()));
        const Miniature near(frame.pixels(),
                             QRect(middle.toPoint() - QPoint(reach, reach), QSize(reach, reach) * 2),
                             m_fineStep);
        const QPointF start = near.fromPixels(middle);
        for (Candidate* best : {&upright, &flipped}) {
            const Fit fit = m_fine.refine(
                near, QTransform(best == &flipped ? -scale : scale, 0, 0, scale, start.x(), start.y()));
            const auto [least, most] = fit.stretches();
            const double error = fit.error / m_fine.contrast();
            if (error < best->error && least > 0.4 && most < 2.2 * least) {
                // A body that turns narrows its badge, which is no change of size.
                *best = {error, std::clamp(1.0, least, most), near.toPixels(fit.middle())};
            }
        }
    }

    QSize m_size;
    int m_coarseStep;
    int m_fineStep;
    Pattern m_coarse;
    Pattern m_fine;
};

std::optional<Fault> checkBadge(const Frame& frame, const Skin& skin) {
    constexpr double mostRescaled = 1.18;
    const std::optional<BadgeSighting> sighting = sightBadge(frame, skin);
    if (!sighting) {
        return std::nullopt;
    }
    const FrameRef marked = *markedFrameOf(skin);
    Fault fault{.rule = rule::identityBadge, .counterpart = besideFrame(marked)};
    if (!sighting->isFound) {
        fault.detail = formatText(Tr::tr("The badge marked on %1 is missing or hidden here. Draw it in."),
                                  skin.placeOf(marked));
        return fault;
    }
    if (sighting->isFlipped) {
        fault.detail = Tr::tr("The badge reads backwards. Flip it back.");
    } else if (std::max(sighting->scale, 1 / sighting->scale) >= mostRescaled) {
        fault.detail = formatText(Tr::tr("The badge is %1% of its size on %2. Draw it at one size."),
                                  qRound(100 * sighting->scale), skin.placeOf(marked));
    } else {
        return std::nullopt;
    }
    const QRect area = sighting->area;
    fault.rect = area;
    // Its rim alone, so that the badge itself can be seen.
    fault.pixels = markedIn({frame.size(), [&](QPoint point) {
                                 return area.adjusted(-2, -2, 2, 2).contains(point) && !area.contains(point);
                             }});
    return fault;
}

} // namespace

std::optional<BadgeSighting> sightBadge(const Frame& frame, const Skin& skin) {
    const std::optional<FrameRef> place = markedFrameOf(skin);
    const QRect area = place ? skin.badgeMark->area & skin.frameAt(*place).pixels().rect() : QRect();
    if (area.isEmpty()) {
        return std::nullopt;
    }
    const Frame& marked = skin.frameAt(*place);
    // Keyed by the badge's pixels, so that a stroke elsewhere on its frame does not start every search again.
    const QImage badge = markedBadgeOf(skin);
    return frame.measuredAgainst(qHashBits(badge.constBits(), badge.sizeInBytes(), badge.width()), [&] {
        const BadgeFinder finder(marked, area);
        return finder.isPlain() ? std::nullopt : std::optional(finder.sightIn(frame));
    });
}

const Rule rule::identityBadge = registerRule(
    {.order = 500,
     .id = "identity.badge",
     .title = QT_TRANSLATE_NOOP("Rule", "Badge changes"),
     .summary = QT_TRANSLATE_NOOP("Rule", "The marked badge is missing, flipped or rescaled in a frame.")},
    {.frame = [](const Frame& frame, const Skin& skin,
                 const Contract& /*contract*/) { return faultsOf(checkBadge(frame, skin)); },
     .isCostly = true});

} // namespace skinsmith
