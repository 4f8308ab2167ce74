#include "core/rules/frame_rules.h"

#include "core/base/text.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace rule {
extern const Rule frameOpaque;
} // namespace rule
namespace {

Fault pixelFault(Rule rule, const QString& detail, const PixelSet& found, const PixelQuery& query) {
    return {.rule = rule, .detail = detail, .rect = found.bounds, .count = found.count, .pixels = query};
}

QString sidesCrossed(const QRect& art, const QRect& safe) {
    QStringList sides;
    if (art.left() < safe.left()) {
        sides.append(formatText(Tr::tr("left of x = %1"), safe.left()));
    }
    if (art.right() > safe.right()) {
        sides.append(formatText(Tr::tr("right of x = %1"), safe.right()));
    }
    if (art.top() < safe.top()) {
        sides.append(formatText(Tr::tr("above y = %1"), safe.top()));
    }
    if (art.bottom() > safe.bottom()) {
        sides.append(formatText(Tr::tr("below y = %1"), safe.bottom()));
    }
    const QString last = sides.takeLast();
    return sides.isEmpty() ? last : formatText(Tr::tr("%1 or %2"), sides.join(", "), last);
}

/// Nothing if it is too large to fit.
std::optional<QPoint> moveInto(const QRect& art, const QRect& room) {
    if (art.width() > room.width() || art.height() > room.height()) {
        return std::nullopt;
    }
    return QPoint(std::clamp(0, room.left() - art.left(), room.right() - art.right()),
                  std::clamp(0, room.top() - art.top(), room.bottom() - art.bottom()));
}

Fault withMoveInto(Fault fault, const QRect& art, const QRect& room) {
    fault.move = moveInto(art, room);
    fault.prominence = std::max({room.left() - art.left(), art.right() - room.right(), room.top() - art.top(),
                                 art.bottom() - room.bottom()});
    return fault;
}

QString howToFit(const QRect& art, const QRect& safe) {
    if (art.width() > safe.width() || art.height() > safe.height()) {
        const int percent = std::min(100 * safe.width() / art.width(), 100 * safe.height() / art.height());
        return formatText(
            Tr::tr("The pose is %1 and there is room for %2: tuck it in, or scale the skin to %3%."),
            art.size(), safe.size(), percent);
    }
    QStringList moves;
    const auto addMove = [&](int distance, const QString& pattern) {
        if (distance > 0) {
            moves.append(formatText(pattern, distance));
        }
    };
    addMove(safe.left() - art.left(), Tr::tr("%1 px right"));
    addMove(art.right() - safe.right(), Tr::tr("%1 px left"));
    addMove(safe.top() - art.top(), Tr::tr("%1 px down"));
    addMove(art.bottom() - safe.bottom(), Tr::tr("%1 px up"));
    return formatText(Tr::tr("Move it %1."), moves.join(Tr::tr(" and ")));
}

std::optional<Fault> checkCellEdge(const Frame& frame, const Contract& contract) {
    const PixelQuery query{.minimumAlpha = contract.thresholds.edgeAlpha + 1,
                           .allowed = frame.pixels().rect().adjusted(1, 1, -1, -1)};
    const PixelSet found = findPixels(frame, query);
    if (found.count == 0) {
        return std::nullopt;
    }
    return pixelFault(rule::geometryCellEdge,
                      Tr::tr("%Ln pixel(s) lie on the cell’s edge, so the pose is probably cut off. Move it "
                             "inward and restore what was lost.",
                             nullptr, found.count),
                      found, query);
}

std::optional<Fault> checkSafeBounds(const Frame& frame, const Contract& contract) {
    const QRect& safe = contract.geometry.safeBounds;
    const PixelQuery query{.allowed = safe};
    const PixelSet found = findPixels(frame, query);
    if (found.count == 0) {
        return std::nullopt;
    }
    const QRect& art = frame.metrics().visible.bounds;
    return withMoveInto(pixelFault(rule::geometrySafeBounds,
                                   formatText(Tr::tr("%Ln pixel(s) lie %1. %2", nullptr, found.count),
                                              sidesCrossed(art, safe), howToFit(art, safe)),
                                   found, query),
                        art, safe);
}

} // namespace

std::optional<Fault> checkOccupancy(const Frame& frame, const Contract& contract) {
    const PixelSet& visible = frame.metrics().visible;
    const int fewest = contract.thresholds.fewestVisiblePixels;
    if (contract.enforces(rule::frameEmpty) && visible.count < fewest) {
        const QString detail =
            visible.count == 0
                ? Tr::tr("Nothing is visible. Draw a whole pose here.")
                : formatText(
                      Tr::tr(
                          "Only %n pixel(s) can be seen, and a pose has at least %1. Draw a whole pose here.",
                          nullptr, visible.count),
                      fewest);
        return pixelFault(rule::frameEmpty, detail, visible, {});
    }
    const double share = static_cast<double>(visible.count) / (frame.size().width() * frame.size().height());
    if (contract.enforces(rule::frameOpaque) && share > contract.thresholds.mostVisibleShare) {
        return pixelFault(
            rule::frameOpaque,
            formatText(Tr::tr("%1% of the cell is visible. Remove the background."), qRound(share * 100)),
            visible, {});
    }
    return std::nullopt;
}

std::optional<Fault> checkHiddenColour(const Frame& frame) {
    const PixelSet& hidden = frame.metrics().hiddenColour;
    if (hidden.count == 0) {
        return std::nullopt;
    }
    Fault fault =
        pixelFault(rule::pixelHiddenRgb,
                   Tr::tr("There is colour under %Ln transparent pixel(s), which bleeds out when the art is "
                          "scaled. Set it to zero and export losslessly (for WebP, with “exact”).",
                          nullptr, hidden.count),
                   hidden, {.kind = PixelQuery::Kind::HiddenColour});
    fault.prominence = 0;
    return fault;
}

std::optional<Fault> checkUnusedCell(const Frame& frame) {
    const PixelSet& visible = frame.metrics().visible;
    if (visible.count == 0) {
        return std::nullopt;
    }
    return pixelFault(
        rule::atlasUnusedCell,
        Tr::tr("It holds %Ln visible pixel(s), but is never played. Clear the cell.", nullptr, visible.count),
        visible, {});
}

const Rule rule::atlasUnusedCell = registerRule(
    {.order = 110,
     .id = "atlas.unused-cell",
     .title = QT_TRANSLATE_NOOP("Rule", "Art in an unused cell"),
     .summary = QT_TRANSLATE_NOOP("Rule", "A cell after a row’s last frame has a visible pixel.")});

const Rule rule::frameEmpty =
    registerRule({.order = 120,
                  .id = "frame.empty",
                  .title = QT_TRANSLATE_NOOP("Rule", "Empty frame"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A frame has almost no visible pixels.")});

const Rule rule::frameOpaque = registerRule(
    {.order = 130,
     .id = "frame.opaque",
     .title = QT_TRANSLATE_NOOP("Rule", "Background left in"),
     .summary = QT_TRANSLATE_NOOP(
         "Rule", "Nearly every pixel of a frame is opaque, so its background is probably still there.")});

const Rule rule::pixelHiddenRgb =
    registerRule({.order = 140,
                  .id = "pixel.hidden-rgb",
                  .title = QT_TRANSLATE_NOOP("Rule", "Hidden RGB"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A fully transparent pixel still holds a colour.")});

const Rule rule::geometryCellEdge = registerRule(
    {.order = 150,
     .id = "geometry.cell-edge",
     .title = QT_TRANSLATE_NOOP("Rule", "Touches the cell edge"),
     .summary = QT_TRANSLATE_NOOP("Rule", "Art lies on the outermost row or column of its cell.")},
    {.frame = [](const Frame& frame, const Skin& /*skin*/, const Contract& contract) {
        return faultsOf(checkCellEdge(frame, contract));
    }});

const Rule rule::geometrySafeBounds = registerRule(
    {.order = 160,
     .id = "geometry.safe-bounds",
     .title = QT_TRANSLATE_NOOP("Rule", "Outside the safe bounds"),
     .summary = QT_TRANSLATE_NOOP("Rule", "A visible pixel lies outside the safe bounds.")},
    {.frame = [](const Frame& frame, const Skin& skin, const Contract& contract) {
        return skin.frameSize == contract.atlas.cell ? faultsOf(checkSafeBounds(frame, contract)) : Faults();
    }});

} // namespace skinsmith
