#include "core/rules/traces.h"

#include "core/base/median.h"
#include "core/base/text.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

QString Trace::name() const {
    switch (kind) {
    case Kind::FootLine: return Tr::tr("Foot line");
    case Kind::ContactPoint: return Tr::tr("Contact x");
    case Kind::Height: return Tr::tr("Height");
    case Kind::Area: break;
    }
    return Tr::tr("Area");
}

std::array<Trace, 4> tracesOf(const Inspection& inspection, int clip) {
    using enum Trace::Kind;
    const Skin& skin = inspection.skin;
    const Contract& contract = inspection.contract;
    std::array<Trace, 4> traces{{{FootLine}, {ContactPoint}, {Height}, {Area}}};
    auto& [footLine, contact, height, area] = traces;
    for (const Step& step : skin.clips[clip].steps) {
        const FrameMetrics& metrics = skin.frames[step.frame].metrics();
        const QPointF point = metrics.contactPoint().value_or(QPointF());
        const auto ifSolid = [&](double value) {
            return metrics.solid.count > 0 ? std::optional(value) : std::nullopt;
        };
        footLine.values.append(ifSolid(point.y()));
        contact.values.append(ifSolid(point.x()));
        height.values.append(ifSolid(metrics.solid.bounds.height()));
        area.values.append(ifSolid(metrics.solid.count));
    }

    const ClipSpec* spec = contract.atlas.clipNamed(skin.clips[clip].id);
    if (spec == nullptr || !inspection.fitsGeometry({clip, 0})) {
        return traces;
    }
    const Geometry& geometry = contract.geometry;
    const bool stands = spec->grounding == Grounding::EveryFrame;
    const double tolerance = contract.thresholds.anchorTolerance;
    footLine.band = {geometry.footLine.low, geometry.footLine.high};
    footLine.isBinding = stands && contract.enforces(rule::geometryBaseline);
    contact.band = {geometry.anchor.x() - tolerance, geometry.anchor.x() + tolerance};
    contact.isBinding = stands && contract.enforces(rule::geometryAnchor);
    height.band = {geometry.height.low, geometry.height.high};
    height.isBinding = spec == &contract.atlas.clips.first() && contract.enforces(rule::geometryHeight);
    // What a body of the resting size would cover, if it were just short of a size pop either way.
    const double usual = medianOf(skin.clips.first().steps, [&](const Step& step) {
        return skin.frames[step.frame].metrics().solid.count;
    });
    const double factor = std::pow(1 + contract.valueOf(threshold::scalePopShare), 2);
    area.band = {std::round(usual / factor), std::round(usual * factor)};
    return traces;
}

} // namespace skinsmith
