#include "core/image/pixel_query.h"

#include "core/image/pixel_scan.h"
#include "core/image/pixels.h"

#include <QRegion>

namespace skinsmith {
namespace {

QRegion searchArea(const Frame& frame, const PixelQuery& query) {
    const FrameMetrics& metrics = frame.metrics();
    switch (query.kind) {
    case PixelQuery::Kind::Changed:
    case PixelQuery::Kind::Marked:
    case PixelQuery::Kind::Visible: return QRegion(metrics.visible.bounds) - query.allowed;
    case PixelQuery::Kind::HiddenColour: return QRegion(metrics.hiddenColour.bounds) - query.allowed;
    case PixelQuery::Kind::Feet: return QRegion(metrics.feet) - query.allowed;
    }
    return {};
}

auto matcherFor(const PixelQuery& query) {
    const bool hidden = query.kind == PixelQuery::Kind::HiddenColour;
    const int alpha = query.kind == PixelQuery::Kind::Feet ? solidAlpha : query.minimumAlpha;
    return [=, highest = query.maximumAlpha](QRgb pixel) {
        return hidden ? hidesColour(pixel) : qAlpha(pixel) >= alpha && qAlpha(pixel) <= highest;
    };
}

/// Opaque wherever the two look different.
Frame pixelsDifferingIn(const Frame& frame, const QImage& base) {
    QImage difference = allocateImage(frame.size());
    for (int y = 0; y < difference.height(); ++y) {
        std::ranges::transform(
            rowOf(frame.pixels(), y), rowOf(base, y), writableRowOf(difference, y).begin(),
            [](QRgb one, QRgb other) { return looksEqual(one, other) ? QRgb{0} : 0xff000000; });
    }
    return Frame(difference);
}

/// The frame whose pixels the query matches.
Frame searchedFrame(const Frame& frame, const PixelQuery& query) {
    if (query.kind != PixelQuery::Kind::Marked) {
        return query.kind == PixelQuery::Kind::Changed ? pixelsDifferingIn(frame, query.base) : frame;
    }
    qsizetype bit = 0;
    return Frame(mapPixels(
        frame.pixels(), [&](QRgb /*pixel*/) { return query.marks.values()[bit++] ? 0xff000000 : QRgb{0}; }));
}

template <typename Visit>
void forEachRun(const Frame& subject, const PixelQuery& query, const Visit& visit) {
    const Frame frame = searchedFrame(subject, query);
    for (const QRect& area : searchArea(frame, query)) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            visit(rowOf(frame.pixels(), y).subspan(area.x(), area.width()), QPoint(area.x(), y));
        }
    }
}

} // namespace

PixelSet findPixels(const Frame& frame, const PixelQuery& query) {
    const auto matches = matcherFor(query);
    PixelSet set;
    forEachRun(frame, query, [&](std::span<const QRgb> run, QPoint start) {
        addMatches(set, run, start.y(), matches, start.x());
    });
    return set;
}

QImage maskOf(const Frame& frame, const PixelQuery& query, QRgb colour) {
    const auto matches = matcherFor(query);
    QImage mask = blankImage(frame.size());
    forEachRun(frame, query, [&](std::span<const QRgb> run, QPoint start) {
        std::ranges::transform(run, writableRowOf(mask, start.y()).begin() + start.x(),
                               [&](QRgb pixel) { return matches(pixel) ? colour : QRgb{0}; });
    });
    return mask;
}

} // namespace skinsmith
