#include "core/image/pixels.h"
#include "core/rules/checks.h"
#include "core/support/text.h"

namespace skinsmith {

namespace {

/// A colour that backgrounds are keyed in, and how much of it a pixel has.
struct KeyColour {
    const char* name;
    int (*amountIn)(QRgb pixel);
    int least = 0;
    /// Highlights are white too, so more of the edge has to be.
    double shareFactor = 1;
};

constexpr auto keyColours = std::to_array<KeyColour>({
    {QT_TRANSLATE_NOOP("KeyColour", "magenta"),
     [](QRgb pixel) { return std::min(qRed(pixel), qBlue(pixel)) - qGreen(pixel); }, 40},
    {QT_TRANSLATE_NOOP("KeyColour", "green"),
     [](QRgb pixel) { return qGreen(pixel) - std::max(qRed(pixel), qBlue(pixel)); }, 70},
    {QT_TRANSLATE_NOOP("KeyColour", "cyan"),
     [](QRgb pixel) { return std::min(qGreen(pixel), qBlue(pixel)) - qRed(pixel); }, 100},
    {QT_TRANSLATE_NOOP("KeyColour", "blue"),
     [](QRgb pixel) { return qBlue(pixel) - std::max(qRed(pixel), qGreen(pixel)); }, 100},
    {QT_TRANSLATE_NOOP("KeyColour", "white"),
     [](QRgb pixel) { return std::min({qRed(pixel), qGreen(pixel), qBlue(pixel)}); }, 195, 2.5},
});

class Outline {
public:
    explicit Outline(const Frame& frame) : m_pixels(frame.pixels()) {
        const QRect box = frame.metrics().visible.bounds;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x) {
                if (!isClear(x, y) && hasClearAt(x, y, 1)) {
                    m_edge.append({x, y});
                }
            }
        }
    }

    qsizetype length() const { return m_edge.size(); }

    /// The edge pixels that have more of the key than the body beside them, or none if under `enough`.
    QList<QPoint> tintedBy(const KeyColour& key, double enough) const {
        QList<QPoint> tinted = m_edge;
        tinted.removeIf([&](QPoint point) { return key.amountIn(at(point)) < key.least; });
        if (tinted.size() >= enough) {
            tinted.removeIf([&](QPoint point) { return isExplained(point, key); });
        }
        return tinted.size() >= enough ? tinted : QList<QPoint>();
    }

private:
    QRgb at(QPoint point) const { return rowOf(m_pixels, point.y())[point.x()]; }

    /// Beyond the cell is not clear: art that runs off it has no edge there.
    bool isClear(int x, int y) const {
        constexpr int faintAlpha = 24;
        return m_pixels.valid(x, y) && qAlpha(at({x, y})) < faintAlpha;
    }

    bool hasClearAt(int x, int y, int distance) const {
        return isClear(x - distance, y) || isClear(x + distance, y) || isClear(x, y - distance) ||
               isClear(x, y + distance);
    }

    /// A part too thin to have an inside, such as a blade of grass, explains itself.
    bool isExplained(QPoint point, const KeyColour& key) const {
        constexpr int reach = 4;
        constexpr int margin = 30;
        const int amount = key.amountIn(at(point));
        const QRect around =
            QRect(point - QPoint(reach, reach), point + QPoint(reach, reach)) & m_pixels.rect();
        int inside = 0;
        int alike = 0;
        for (int y = around.top(); y <= around.bottom(); ++y) {
            for (int x = around.left(); x <= around.right(); ++x) {
                if (qAlpha(at({x, y})) >= solidAlpha && !hasClearAt(x, y, 1) && !hasClearAt(x, y, 2)) {
                    ++inside;
                    alike += key.amountIn(at({x, y})) >= std::min(amount - margin, key.least) ? 1 : 0;
                }
            }
        }
        return alike * 3 >= inside;
    }

    const QImage& m_pixels;
    QList<QPoint> m_edge;
};

} // namespace

std::optional<Fault> checkFringe(const Frame& frame, const Contract& contract) {
    constexpr double fewestPixels = 8;
    const Outline outline(frame);
    for (const KeyColour& key : keyColours) {
        const QList<QPoint> tinted =
            outline.tintedBy(key, std::max(fewestPixels, contract.thresholds.fringeShare * key.shareFactor *
                                                             outline.length()));
        if (!tinted.isEmpty()) {
            return faultOnPixels(Rule::CleanFringe,
                                 fill(Tr::tr("%1% of the outline is %2, which the body beside it is not: a "
                                             "background has bled in. Recolour or erase those pixels."),
                                      100 * tinted.size() / outline.length(),
                                      QCoreApplication::translate("KeyColour", key.name)),
                                 frame, markedIn({frame.size(), tinted}));
        }
    }
    return std::nullopt;
}

} // namespace skinsmith
