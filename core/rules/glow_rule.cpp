#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

#include <QLineF>

namespace skinsmith {

namespace {

/// The translucent pixels beyond a soft edge, if they lie on most sides of the body. Wings and a shadow do
/// not.
struct Aura {
    explicit Aura(const Frame& frame) {
        const FrameMetrics& metrics = frame.metrics();
        const double girth = 2.0 * (metrics.solid.bounds.width() + metrics.solid.bounds.height());
        if (metrics.solid.count == 0 || metrics.visible.count - metrics.solid.count < 2 * girth) {
            return;
        }
        constexpr int sectorCount = 12;
        constexpr int faintest = 10;
        std::array<int, sectorCount> sectors{};
        const QRect box = metrics.visible.bounds;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            const std::span<const QRgb> row = rowOf(frame.pixels(), y);
            const std::array rows{rowOf(frame.pixels(), std::max(y - 1, 0)), row,
                                  rowOf(frame.pixels(), std::min(y + 1, frame.size().height() - 1))};
            for (int x = box.left(); x <= box.right(); ++x) {
                const int alpha = qAlpha(row[x]);
                if (alpha > 0 && alpha < solidAlpha && !touchesSolid(rows, x)) {
                    points.append({x, y});
                    sectors[static_cast<int>(QLineF(metrics.solid.bounds.center(), QPoint(x, y)).angle() *
                                             sectorCount / 360) %
                            sectorCount] += alpha >= faintest ? 1 : 0;
                }
            }
        }
        if (std::ranges::count_if(sectors, [=](int count) { return count > 0.6 * girth / sectorCount; }) <
            sectorCount * 3 / 4) {
            points.clear();
        }
    }

    static bool touchesSolid(const std::array<std::span<const QRgb>, 3>& rows, size_t x) {
        const size_t left = std::max<size_t>(x, 1) - 1;
        const size_t right = std::min(x + 1, rows[0].size() - 1);
        return std::ranges::any_of(rows, [=](std::span<const QRgb> row) {
            return qAlpha(row[left] | row[x] | row[right]) >= solidAlpha;
        });
    }

    QPolygon points;
};

Faults checkGlow(const Frame& frame, const Skin& /*skin*/, const Contract& /*contract*/) {
    const QPolygon& aura = frame.measured<Aura>().points;
    if (aura.isEmpty()) {
        return {};
    }
    return {
        {.detail = Tr::tr(
             "A translucent glow surrounds the body, and will show as a haze on any background. Erase it."),
         .rect = aura.boundingRect(),
         .count = static_cast<int>(aura.size()),
         .pixels = markedAt(frame.size(), aura)}};
}

} // namespace

const Rule rule::cleanGlow =
    registerRule({.order = 532,
                  .id = "clean.glow",
                  .title = QT_TRANSLATE_NOOP("Rule", "Glow"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A translucent aura surrounds the body.")},
                 {.frame = checkGlow, .measure = measure<Aura>});

} // namespace skinsmith
