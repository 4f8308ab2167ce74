#include "core/base/text.h"
#include "core/image/pixels.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

#include <QColor>

namespace skinsmith {

namespace rule {
extern const Rule cellBackground;
} // namespace rule

namespace {

bool isNearColour(QRgb one, QRgb other) {
    constexpr int tolerance = 24;
    return qAlpha(one) >= solidAlpha &&
           std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))}) <= tolerance;
}

bool isChromaKey(QRgb colour) {
    const auto isExtreme = [](int channel) { return channel <= 40 || channel >= 215; };
    const int hue = QColor(colour).hue();
    // Red and yellow are never used as keys.
    return isExtreme(qRed(colour)) && isExtreme(qGreen(colour)) && isExtreme(qBlue(colour)) &&
           QColor(colour).saturation() > 200 && hue > 90 && hue < 330;
}

QList<QPoint> cornersOf(const QRect& box) {
    return {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()};
}

PixelMask groundReachedFrom(const QImage& pixels, const QList<QPoint>& seeds) {
    const QRgb colour = pixels.pixel(seeds.first());
    const PixelMask alike(pixels.size(),
                          [&](QPoint point) { return isNearColour(pixelOf(pixels, point), colour); });
    return reachedFrom(alike, seeds, Joined::BySides);
}

double solidShareOfBorder(const Frame& frame) {
    const QRect inside = frame.pixels().rect().adjusted(1, 1, -1, -1);
    const int border = (frame.size().width() * frame.size().height()) -
                       (std::max(inside.width(), 0) * std::max(inside.height(), 0));
    return 1.0 * findPixels(frame, {.minimumAlpha = solidAlpha, .allowed = inside}).count / border;
}

/// A flat plate behind the subject, with a clear margin round it; or a key colour that was left in a corner.
std::optional<PixelMask> partialBackground(const Frame& frame) {
    const QImage& pixels = frame.pixels();
    const double area = 1.0 * pixels.width() * pixels.height();
    for (const QPoint corner : cornersOf(pixels.rect())) {
        if (const QRgb colour = pixels.pixel(corner); qAlpha(colour) >= solidAlpha && isChromaKey(colour)) {
            if (PixelMask key = groundReachedFrom(pixels, {corner});
                areaOf(key) >= 0.1 * area && areaOf(key) < frame.metrics().solid.count) {
                return key;
            }
        }
    }
    const auto& [count, box] = frame.metrics().solid;
    const double boxArea = 1.0 * box.width() * box.height();
    if (box.isEmpty() || count < 0.99 * boxArea ||
        boxArea < (isChromaKey(pixels.pixel(box.topLeft())) ? 0.6 : 0.8) * area) {
        return std::nullopt;
    }
    // A crate is a filled box too, but its corners' colour is only its outline, or all of it.
    const PixelMask plate = groundReachedFrom(pixels, cornersOf(box));
    return areaOf(plate) >= 0.35 * boxArea && areaOf(plate) <= 0.95 * boxArea ? std::optional(plate)
                                                                              : std::nullopt;
}

std::optional<Fault> checkBackground(const Frame& frame) {
    const bool fillsBorder = solidShareOfBorder(frame) >= 0.9;
    const std::optional<PixelMask> ground =
        fillsBorder ? groundReachedFrom(frame.pixels(), cornersOf(frame.pixels().rect()))
                    : partialBackground(frame);
    if (!ground) {
        return std::nullopt;
    }
    constexpr int flatShare = 5;
    const PixelQuery query = markedIn(*ground);
    const PixelSet flat = findPixels(frame, query);
    if (flat.count * flatShare < frame.metrics().solid.count && fillsBorder) {
        return faultOnPixels(
            rule::cellBackground,
            Tr::tr(
                "The cell is opaque to its edges, so it hides the ground. Cut the subject out, with alpha."),
            frame, {.minimumAlpha = solidAlpha});
    }
    const QList<QPoint> corners = cornersOf(flat.bounds);
    const auto onGround = std::ranges::find_if(corners, [&](QPoint corner) { return ground->at(corner); });
    const QRgb colour = frame.pixels().pixel(onGround == corners.end() ? corners.first() : *onGround);
    return faultOnPixels(
        rule::cellBackground,
        formatText(
            Tr::tr(
                "%Ln pixel(s) of %1 lie behind the subject, and the game draws them. Make them transparent.",
                nullptr, flat.count),
            QColor(colour).name()),
        frame, query);
}

std::optional<Fault> checkPlacement(const Frame& frame, const SpriteRules& rules) {
    const QSize cell = frame.size();
    const QRect body =
        frame.metrics().solid.count > 0 ? frame.metrics().solid.bounds : frame.metrics().visible.bounds;
    const double offCentre = body.x() + ((body.width() - cell.width()) / 2.0);
    const int aboveGround = cell.height() - 1 - body.bottom();
    QStringList moves;
    if (std::abs(offCentre) > rules.mostOffCentre * cell.width()) {
        moves.append(formatText(offCentre < 0 ? Tr::tr("%1 px right") : Tr::tr("%1 px left"),
                                qRound(std::abs(offCentre))));
    }
    if (aboveGround > rules.mostAboveGround * cell.height()) {
        constexpr int usualGapShare = 16;
        moves.append(formatText(Tr::tr("%1 px down"), aboveGround - (cell.height() / usualGapShare)));
    }
    if (!moves.isEmpty()) {
        return faultOnPixels(
            rule::cellPlacement,
            formatText(Tr::tr("The subject is far from the bottom centre of its cell. Move it %1."),
                       moves.join(Tr::tr(" and "))),
            frame, {});
    }
    // The bottom edge is where it stands.
    const PixelQuery edges{.minimumAlpha = solidAlpha,
                           .allowed = frame.pixels().rect().adjusted(1, 1, -1, 0)};
    const int touching = findPixels(frame, edges).count;
    if (touching == 0) {
        return std::nullopt;
    }
    Fault fault = faultOnPixels(
        rule::cellPlacement,
        Tr::tr(
            "%Ln pixel(s) lie on the cell’s top or side. Leave a margin, since map cells can be stretched.",
            nullptr, touching),
        frame, edges);
    fault.isLesserCase = true;
    return fault;
}

Faults checkCutOut(const Frame& frame, const Skin& skin, const Contract& contract) {
    if (!skin.isSprite() || !contract.sprites || !isCutOut(skin.kind.value_or(SpriteKind::Other))) {
        return {};
    }
    const SpriteRules& rules = *contract.sprites;
    // With a background in, there is no telling where the subject is.
    std::optional<Fault> fault = checkBackground(frame);
    if (!fault) {
        fault = checkPlacement(frame, rules);
    }
    return fault ? Faults{*fault} : Faults();
}

} // namespace

const Rule rule::cellBackground =
    registerRule({.order = 370,
                  .id = "cell.background",
                  .title = QT_TRANSLATE_NOOP("Rule", "Not cut out"),
                  .summary = QT_TRANSLATE_NOOP(
                      "Rule", "A sprite that is drawn over the ground has an opaque or keyed background.")},
                 {.frame = checkCutOut});

const Rule rule::cellPlacement = registerRule(
    {.order = 560,
     .id = "cell.placement",
     .title = QT_TRANSLATE_NOOP("Rule", "Not at the bottom centre"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "A cut-out is far from the bottom centre. Less severe: it has no margin to stretch into."),
     .lesserCase = Severity::Note},
    {.frame = checkCutOut});

} // namespace skinsmith
