#include "core/rules/fringe_rule.h"

#include "core/base/median.h"
#include "core/base/text.h"
#include "core/base/vectorised.h"
#include "core/image/defringe.h"
#include "core/image/pixels.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

#include <QPolygon>

namespace skinsmith {

namespace threshold {
const Threshold fringeShare = registerThreshold({.key = "fringeShare", .usual = 0.2, .highest = 1});
} // namespace threshold

namespace {

/// A colour that backgrounds are keyed in, and how much of it a pixel has.
struct KeyColour {
    const char* name;
    QRgb pure;
    int (*amountIn)(QRgb pixel);
    int least = 0;
    /// Highlights are white too, so more of the edge has to be.
    double shareFactor = 1;
};

constexpr auto keyColours = std::to_array<KeyColour>({
    {QT_TRANSLATE_NOOP("KeyColour", "magenta"), 0xffff00ff,
     [](QRgb pixel) { return std::min(qRed(pixel), qBlue(pixel)) - qGreen(pixel); }, 40},
    {QT_TRANSLATE_NOOP("KeyColour", "green"), 0xff00ff00,
     [](QRgb pixel) { return qGreen(pixel) - std::max(qRed(pixel), qBlue(pixel)); }, 70},
    {QT_TRANSLATE_NOOP("KeyColour", "cyan"), 0xff00ffff,
     [](QRgb pixel) { return std::min(qGreen(pixel), qBlue(pixel)) - qRed(pixel); }, 100},
    {QT_TRANSLATE_NOOP("KeyColour", "blue"), 0xff0000ff,
     [](QRgb pixel) { return qBlue(pixel) - std::max(qRed(pixel), qGreen(pixel)); }, 100},
    {QT_TRANSLATE_NOOP("KeyColour", "white"), 0xffffffff,
     [](QRgb pixel) { return std::min({qRed(pixel), qGreen(pixel), qBlue(pixel)}); }, 195, 2.5},
});

/// It is told by where it lies, and not by an amount.
constexpr KeyColour paleHalo{QT_TRANSLATE_NOOP("KeyColour", "pale"), 0xffffffff, nullptr, 0, 1.5};

class Outline {
public:
    explicit Outline(const Frame& frame) : m_pixels(frame.pixels()) {
        const QRect box = frame.metrics().visible.bounds;
        std::vector<uchar> isEdge(m_pixels.width());
        for (int y = box.top(); y <= box.bottom(); ++y) {
            markEdges(y, isEdge);
            // This search is memchr(), which std::find() is not.
            const QByteArrayView flags(isEdge.data(), std::ssize(isEdge));
            for (qsizetype x = flags.indexOf('\1'); x >= 0; x = flags.indexOf('\1', x + 1)) {
                m_edge.append({static_cast<int>(x), y});
            }
        }
    }

    qsizetype length() const { return m_edge.size(); }

    QList<QPoint> paleHalo() const {
        QList<QPoint> halo = m_edge;
        halo.removeIf([&](QPoint point) { return qGreen(at(point)) < 140 || !isPaleHalo(m_pixels, point); });
        return halo;
    }

    /// Whether those of its pixels are the rim of a solid white band, as round a sticker. A halo is thinner.
    bool isDrawnBorder(const QList<QPoint>& points) const {
        constexpr int whitest = 215;
        const auto isOfBand = [&](QPoint point) {
            const QRgb pixel = m_pixels.at(point);
            return qAlpha(pixel) >= solidAlpha &&
                   std::min({qRed(pixel), qGreen(pixel), qBlue(pixel)}) >= whitest &&
                   !hasClearAt(point.x(), point.y(), 1);
        };
        const auto thick = std::ranges::count_if(points, [&](QPoint point) {
            return std::ranges::any_of(sideSteps, [&](QPoint side) {
                return isOfBand(point + side) && isOfBand(point + (2 * side));
            });
        });
        return 5 * thick > points.size();
    }

    /// The edge pixels that have more of the key than the body beside them, or none if under `enough`.
    QList<QPoint> tintedBy(const KeyColour& key, double enough) const {
        QList<QPoint> tinted = m_edge;
        tinted.removeIf([&](QPoint point) { return key.amountIn(at(point)) < key.least; });
        if (tinted.size() >= enough) {
            std::vector<qint16> amounts(static_cast<size_t>(m_pixels.width()) * m_pixels.height(), unseen);
            tinted.removeIf([&](QPoint point) { return isExplained(point, key, amounts); });
        }
        return tinted.size() >= enough ? tinted : QList<QPoint>();
    }

private:
    static constexpr int faintAlpha = 24;
    /// In place of a pixel's amount of the key.
    static constexpr qint16 unseen = -1000;
    static constexpr qint16 notInside = -999;

    SKINSMITH_VECTORISED void markEdges(int y, std::span<uchar> isEdge) const {
        const std::span<const QRgb> row = m_pixels.row(y);
        const std::span<const QRgb> above = m_pixels.row(std::max(y - 1, 0));
        const std::span<const QRgb> below = m_pixels.row(std::min(y + 1, m_pixels.height() - 1));
        const int last = m_pixels.width() - 1;
        // With no branch in it, this loop vectorises.
        for (int x = 1; x < last; ++x) {
            const int least = std::min(std::min(qAlpha(above[x]), qAlpha(below[x])),
                                       std::min(qAlpha(row[x - 1]), qAlpha(row[x + 1])));
            isEdge[x] = (qAlpha(row[x]) >= faintAlpha ? 1 : 0) & (least < faintAlpha ? 1 : 0);
        }
        for (const int x : {0, last}) {
            isEdge[x] = !isClear(x, y) && hasClearAt(x, y, 1) ? 1 : 0;
        }
    }

    QRgb at(QPoint point) const { return m_pixels.row(point.y())[point.x()]; }

    /// Beyond the cell is not clear: art that runs off it has no edge there.
    bool isClear(int x, int y) const { return m_pixels.contains({x, y}) && qAlpha(at({x, y})) < faintAlpha; }

    bool hasClearAt(int x, int y, int distance) const {
        return isClear(x - distance, y) || isClear(x + distance, y) || isClear(x, y - distance) ||
               isClear(x, y + distance);
    }

    /// A part too thin to have an inside, such as a blade of grass, explains itself. `amounts` saves
    /// looking at a pixel twice.
    bool isExplained(QPoint point, const KeyColour& key, std::vector<qint16>& amounts) const {
        // Every second pixel says as much as all of them.
        constexpr int reach = 4;
        constexpr int pitch = 2;
        constexpr int margin = 30;
        const int amount = key.amountIn(at(point));
        const QRect around = QRect(point - QPoint(reach, reach), point + QPoint(reach, reach)) &
                             QRect(0, 0, m_pixels.width(), m_pixels.height());
        int inside = 0;
        int alike = 0;
        for (int y = around.top(); y <= around.bottom(); y += pitch) {
            for (int x = around.left(); x <= around.right(); x += pitch) {
                qint16& own = amounts[(static_cast<size_t>(y) * m_pixels.width()) + x];
                if (own == unseen) {
                    const bool isInside =
                        qAlpha(at({x, y})) >= solidAlpha && !hasClearAt(x, y, 1) && !hasClearAt(x, y, 2);
                    own = isInside ? static_cast<qint16>(key.amountIn(at({x, y}))) : notInside;
                }
                inside += own != notInside ? 1 : 0;
                alike += own >= std::min(amount - margin, key.least) ? 1 : 0;
            }
        }
        return alike * 3 >= inside;
    }

    PixelReader m_pixels;
    QList<QPoint> m_edge;
};

/// The key that has bled in most, weighed by its factor.
struct Fringe {
    explicit Fringe(const Frame& frame) {
        // Less than this is never worth explaining.
        constexpr double fewestPixels = 8;
        constexpr double leastShare = 0.05;
        const Outline outline(frame);
        const auto take = [&](const KeyColour& tried, const QList<QPoint>& tinted) {
            const double whole = tried.shareFactor * outline.length();
            if (tried.pure == paleHalo.pure && outline.isDrawnBorder(tinted)) {
                hasDrawnBorder = true;
            } else if (tinted.size() >= std::max({fewestPixels, leastShare * whole, weight * whole})) {
                key = &tried;
                lightness =
                    medianOf(tinted, [&](QPoint point) { return qGray(pixelOf(frame.pixels(), point)); });
                weight = tinted.size() / whole;
                pixels = markedAt(frame.size(), tinted);
                found = {static_cast<int>(tinted.size()), QPolygon(tinted).boundingRect()};
            }
        };
        for (const KeyColour& tried : keyColours) {
            const double whole = tried.shareFactor * outline.length();
            take(tried,
                 outline.tintedBy(tried, std::max({fewestPixels, leastShare * whole, weight * whole})));
        }
        // In small art, a line of one pixel is as wide as a drawn border.
        if (frame.size().height() > 64) {
            take(paleHalo, outline.paleHalo());
        }
    }

    const KeyColour* key = nullptr;
    double weight = 0;
    double lightness = 0;
    bool hasDrawnBorder = false;
    PixelQuery pixels;
    PixelSet found;
};

std::optional<Fault> checkFringe(const Frame& frame, const Contract& contract) {
    // Anything darker passes for a black outline.
    constexpr int darkestSeen = 30;
    // A multiple of the threshold. Less shows only when the art is enlarged.
    constexpr double plainFringe = 2;
    const auto& fringe = frame.measured<Fringe>();
    if (fringe.key == nullptr || fringe.weight < contract.valueOf(threshold::fringeShare)) {
        return std::nullopt;
    }
    return Fault{.rule = rule::cleanFringe,
                 .detail = formatText(Tr::tr("%1% of the outline is %2, which the body beside it is not: a "
                                             "background has bled in. Recolour or erase those pixels."),
                                      qRound(100 * fringe.weight * fringe.key->shareFactor),
                                      QCoreApplication::translate("KeyColour", fringe.key->name)),
                 .rect = fringe.found.bounds,
                 .count = fringe.found.count,
                 .pixels = fringe.pixels,
                 .isLesserCase = fringe.lightness < darkestSeen ||
                                 fringe.weight < plainFringe * contract.valueOf(threshold::fringeShare),
                 .prominence = 10 * fringe.weight};
}

Faults checkFringeInSkin(const Frame& frame, const Skin& skin, const Contract& contract) {
    const std::optional<Fault> fault = checkFringe(frame, contract);
    // A border that was drawn is thinner in some frames than in others.
    const bool isBorder = fault && frame.measured<Fringe>().key->pure == paleHalo.pure &&
                          skin.frameAt({}).measured<Fringe>().hasDrawnBorder;
    return isBorder ? Faults() : faultsOf(fault);
}

} // namespace

std::optional<QRgb> fringeKeyOf(const Frame& frame, const Contract& contract) {
    return checkFringe(frame, contract) ? std::optional(frame.measured<Fringe>().key->pure) : std::nullopt;
}

const Rule rule::cleanFringe = registerRule(
    {.order = 510,
     .id = "clean.fringe",
     .title = QT_TRANSLATE_NOOP("Rule", "Fringe round the edge"),
     .summary = QT_TRANSLATE_NOOP("Rule", "The edge has a chroma-key or white halo that the body’s own "
                                          "colours do not explain. Less severe: a slight or very dark one."),
     .lesserCase = Severity::Note},
    {.frame = checkFringeInSkin, .measure = measure<Fringe>});

} // namespace skinsmith
