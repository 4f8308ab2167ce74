#include "rig.h"

#include <algorithm>

namespace skinsmith::rig {
namespace {

Style readStyle(const YamlValue& value) {
    value.allowKeys({"ink", "skin", "skin-shadow", "shade", "line", "contour"});
    return {.ink = value.at("ink").colour(),
            .skin = value.at("skin").colour(),
            .skinShadow = value.at("skin-shadow").colour(),
            .shade = value.at("shade").colour(),
            .lineWidth = value.at("line").number(),
            .contourWidth = value.at("contour").number()};
}

double readFraction(const YamlValue& value) {
    const double fraction = value.number();
    if (fraction < 0 || fraction > 1) {
        value.fail("expected a number from 0 to 1");
    }
    return fraction;
}

Limb readLimb(const YamlValue& value, const Rig& rig) {
    value.allowKeys({"from", "width", "trims"});
    const QPointF width = value.at("width").point();
    Limb limb{
        .from = rig.resolve(value.at("from")), .rootWidth = width.x(), .endWidth = width.y(), .trims = {}};
    for (const YamlValue& trim : value.itemsAt("trims")) {
        trim.allowKeys({"part", "along"});
        limb.trims.push_back({rig.parts.resolve(trim.at("part")), readFraction(trim.at("along"))});
    }
    return limb;
}

/// `rig` holds only the bones read so far, which rules out cycles.
Bone readBone(const YamlValue& value, const Rig& rig) {
    value.allowKeys(
        {"name", "parent", "pivot", "part", "order", "scale", "shade", "readable", "within", "limb", "bend"});
    Bone bone;
    bone.name = value.at("name").text();
    if (std::ranges::find(rig.bones, bone.name, &Bone::name) != rig.bones.end()) {
        value.fail("bone '" + bone.name + "' is defined twice");
    }
    bone.pivot = value.at("pivot").point();
    if (const auto parent = value.find("parent")) {
        bone.parent = rig.resolve(*parent);
    }
    if (const auto part = value.find("part")) {
        bone.rest.part = rig.parts.resolve(*part);
        bone.rest.order = value.at("order").number();
    }
    if (const auto scale = value.find("scale")) {
        bone.scale = scale->point();
    }
    if (const auto shade = value.find("shade")) {
        bone.shade = readFraction(*shade);
    }
    if (const auto readable = value.find("readable")) {
        bone.readable = readable->flag();
    }
    if (const auto within = value.find("within")) {
        bone.within = rig.resolve(*within);
    }
    if (const auto limb = value.find("limb")) {
        bone.limb = readLimb(*limb, rig);
    }
    if (const auto bend = value.find("bend")) {
        bone.rest.bend = bend->number();
    }
    return bone;
}

} // namespace

BoneIndex Rig::resolve(const YamlValue& name) const {
    const auto bone = std::ranges::find(bones, name.text(), &Bone::name);
    if (bone == bones.end()) {
        name.fail("unknown bone '" + name.text() + "': rig.yaml must define it before it is used");
    }
    return static_cast<BoneIndex>(bone - bones.begin());
}

Rig readRig(const std::filesystem::path& folder) {
    const YamlValue document = YamlValue::load(folder / "rig.yaml");
    document.allowKeys({"version", "style", "bones"});
    Rig rig{.parts = PartSheet(folder / "parts.svg"), .style = readStyle(document.at("style")), .bones = {}};
    for (const YamlValue& bone : document.at("bones").items()) {
        rig.bones.push_back(readBone(bone, rig));
    }
    return rig;
}

} // namespace skinsmith::rig
