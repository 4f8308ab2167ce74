#include "core/base/text.h"
#include "core/rules/checks.h"

namespace skinsmith {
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

} // namespace

Fault faultOnPixels(Rule rule, const QString& detail, const Frame& frame, const PixelQuery& query) {
    return pixelFault(rule, detail, findPixels(frame, query), query);
}

std::optional<Fault> checkOccupancy(const Frame& frame, const Contract& contract) {
    const PixelSet& visible = frame.metrics().visible;
    const int fewest = contract.thresholds.fewestVisiblePixels;
    if (contract.enforces(Rule::FrameEmpty) && visible.count < fewest) {
        const QString detail =
            visible.count == 0
                ? Tr::tr("Nothing is visible. Draw a whole pose here.")
                : formatText(
                      Tr::tr(
                          "Only %n pixel(s) can be seen, and a pose has at least %1. Draw a whole pose here.",
                          nullptr, visible.count),
                      fewest);
        return pixelFault(Rule::FrameEmpty, detail, visible, {});
    }
    const double share = static_cast<double>(visible.count) / (frame.size().width() * frame.size().height());
    if (contract.enforces(Rule::FrameOpaque) && share > contract.thresholds.mostVisibleShare) {
        return pixelFault(
            Rule::FrameOpaque,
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
    return pixelFault(
        Rule::PixelHiddenRgb,
        Tr::tr("There is colour under %Ln transparent pixel(s), which bleeds out when the art is "
               "scaled. Set it to zero and export losslessly (for WebP, with “exact”).",
               nullptr, hidden.count),
        hidden, {.kind = PixelQuery::Kind::HiddenColour});
}

std::optional<Fault> checkUnusedCell(const Frame& frame) {
    const PixelSet& visible = frame.metrics().visible;
    if (visible.count == 0) {
        return std::nullopt;
    }
    return pixelFault(
        Rule::AtlasUnusedCell,
        Tr::tr("It holds %Ln visible pixel(s), but is never played. Clear the cell.", nullptr, visible.count),
        visible, {});
}

std::optional<Fault> checkCellEdge(const Frame& frame, const Contract& contract) {
    const PixelQuery query{.minimumAlpha = contract.thresholds.edgeAlpha + 1,
                           .allowed = frame.pixels().rect().adjusted(1, 1, -1, -1)};
    const PixelSet found = findPixels(frame, query);
    if (found.count == 0) {
        return std::nullopt;
    }
    return pixelFault(Rule::GeometryCellEdge,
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
    return pixelFault(Rule::GeometrySafeBounds,
                      formatText(Tr::tr("%Ln pixel(s) lie %1. %2", nullptr, found.count),
                                 sidesCrossed(art, safe), howToFit(art, safe)),
                      found, query);
}

} // namespace skinsmith
