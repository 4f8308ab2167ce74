#include "core/puppet/expressions.h"

#include "core/image/pixels.h"
#include "core/puppet/glasses.h"
#include "core/puppet/mark_painter.h"
#include "core/puppet/shutters.h"
#include "core/puppet/squint.h"

namespace skinsmith {
namespace {

QList<MarkPainter> paintersOfEyes(const Puppet& puppet, Texture texture) {
    QList<MarkPainter> painters;
    for (const int eye : puppet.bonesOf(BoneRole::Eye)) {
        painters.append({puppet, puppet.bones[eye], texture});
    }
    return painters;
}

bool agreeOnSkin(const QList<MarkPainter>& eyes) {
    constexpr int widestSkinGap = 70;
    return std::ranges::all_of(eyes, [&](const MarkPainter& eye) {
        return eye.glows() == eyes.first().glows() &&
               colourGap(eye.skin(), eyes.first().skin()) <= widestSkinGap;
    });
}

/// Lids are painted only on eyes that are wholly known.
bool canPaintOn(const QList<MarkPainter>& eyes) {
    // What glows alone is a lens in its bezel, and paint would take the whole of it for the eye.
    if (eyes.size() == 1 && eyes.first().glows()) {
        return false;
    }
    return agreeOnSkin(eyes) && std::ranges::all_of(eyes, &MarkPainter::isWhole);
}

QMap<QString, Cel> squintsOf(const Puppet& puppet, const QRectF& box, double slope, Texture texture) {
    const auto pressed = [&](const Squint& squint) {
        return squinted(puppet.drawing.pixels(), box, squint, texture);
    };
    return {{"shut", pressed({0.5, 0.68, 0.16})},
            {"happy", pressed({0.34, 0.58, -0.26})},
            {"half", pressed({0.34, 0.94})},
            {"sad", pressed({0.42, 0.92, 0, -1.5 * slope})},
            {"keen", pressed({0.24, 0.94, 0, slope})}};
}

QMap<QString, Cel> lidsOf(const MarkPainter& painter, double slope) {
    return {{"shut", painter.line(0.62, 0.2)},
            {"happy", painter.line(0.52, -0.3)},
            {"crying", painter.weeping(qRound(-5 * slope))},
            {"half", painter.lid(0.42, 0.42)},
            {"sad", painter.lid(0.4 + slope, 0.4 - slope)},
            {"keen", painter.lid(0.27 - (0.45 * slope), 0.27 + (0.45 * slope))}};
}

/// It shuts to a slit of its own light.
QMap<QString, Cel> shuttersOf(const Aperture& lens, Texture texture) {
    const auto closed = [&](const Squint& open) { return shuttered(lens, open, texture); };
    return {{"shut", closed({0.47, 0.63})},
            {"happy", closed({0.36, 0.54, -0.24})},
            {"half", closed({0.42, 1.2})},
            {"sad", closed({0.5, 1.2, -0.12})},
            {"keen", closed({0.3, 0.82})}};
}

/// Nothing unless both eyes can be told from the glasses.
QMap<QString, Cel> lidsBehindGlasses(const Puppet& puppet, int mark, QRgb skin, double slope,
                                     Texture texture) {
    QMap<QString, Cel> lids;
    for (const int eye : puppet.bonesOf(BoneRole::Eye)) {
        const std::optional<EyeBehindGlasses> found =
            eyeBehindGlasses(puppet.drawing.pixels(), puppet.bones[eye], skin);
        if (!found) {
            return {};
        }
        if (eye == mark) {
            lids = lidsOf({puppet, found->mark, texture, found->frame}, slope);
        }
    }
    return lids;
}

QMap<QString, Cel> moodsOfEye(const Puppet& puppet, int mark, Texture texture) {
    const QList<int> eyes = puppet.bonesOf(BoneRole::Eye);
    const QList<MarkPainter> painters = paintersOfEyes(puppet, texture);
    MarkPainter painter = painters[eyes.indexOf(mark)];
    const auto contrastOf = [](const MarkPainter& eye) {
        return std::abs(qGray(eye.ink()) - qGray(eye.skin()));
    };
    painter.setInk(std::ranges::max(painters, {}, contrastOf).ink());
    // A sad lid slopes down away from the nose, and a keen one toward it.
    double slope = 0;
    if (eyes.size() > 1) {
        slope = mark == eyes.first() ? 0.2 : -0.2;
    }
    const bool isLens = eyes.size() == 1 && puppet.isFrontView();
    QMap<QString, Cel> drawings;
    // Painted lids would shut only the pupil of an eye that has a rim.
    const bool hasRims = std::ranges::all_of(painters, &MarkPainter::hasRim);
    const QRgb skin = painters.first().skin();
    if (wearsGlasses(puppet, skin, hasRims)) {
        if (agreeOnSkin(painters)) {
            drawings = lidsBehindGlasses(puppet, mark, skin, slope, texture);
        }
    } else if (canPaintOn(painters) && !hasRims) {
        drawings = lidsOf(painter, slope);
    } else if (!isLens && std::ranges::all_of(painters, &MarkPainter::isLamp)) {
        drawings = squintsOf(puppet, puppet.bones[mark].box(), slope, texture);
    } else if (const auto aperture =
                   isLens ? apertureRound(puppet.drawing.pixels(), puppet.bones[mark].box()) : std::nullopt) {
        drawings = shuttersOf(*aperture, texture);
    }
    // With no mouth below it, one arch in the middle of a face is taken for a frown.
    if (isLens && !puppet.has(BoneRole::Mouth)) {
        drawings.remove("happy");
    }
    for (const auto& [name, way] : glances().asKeyValueRange()) {
        drawings.insert(name, painter.glance(way));
    }
    return drawings;
}

QMap<QString, Cel> moodsOfMouth(const Puppet& puppet, int mark, Texture texture) {
    const MarkPainter painter(puppet, puppet.bones[mark], texture);
    if (!painter.isWhole()) {
        return {};
    }
    QMap<QString, Cel> drawings{{"flat", painter.line(0.5, 0)},
                                {"frown", painter.line(0.5, -0.25)},
                                {"ajar", painter.openMouth(0.4, 0.42, false)}};
    if (!painter.isOpen()) {
        drawings.insert("open", painter.openMouth(0.9, 0.6, true));
    }
    return drawings;
}

} // namespace

const QMap<QString, QPointF>& glances() {
    static const QMap<QString, QPointF> ways{
        {"left", {-1, 0}},          {"right", {1, 0}},         {"up", {0, -1}},
        {"down", {0, 1}},           {"up-left", {-0.7, -0.7}}, {"up-right", {0.7, -0.7}},
        {"down-left", {-0.7, 0.7}}, {"down-right", {0.7, 0.7}}};
    return ways;
}

QMap<QString, Cel> expressionsOf(const Puppet& puppet, int mark, Texture texture) {
    const Bone& bone = puppet.bones[mark];
    QMap<QString, Cel> drawings;
    if (bone.role == BoneRole::Badge) {
        const QRect box = bone.box().toRect();
        drawings = {{"reversed",
                     Cel::cropped(puppet.drawing.pixels().copy(box).mirrored(true, false), box.topLeft())}};
    } else if (bone.role == BoneRole::Mouth) {
        drawings = moodsOfMouth(puppet, mark, texture);
    } else {
        drawings = moodsOfEye(puppet, mark, texture);
    }
    drawings.removeIf([](const auto& drawing) { return drawing.value().rect().isEmpty(); });
    return drawings;
}

} // namespace skinsmith
