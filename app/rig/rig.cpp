#include "app/rig/rig.h"

#include "app/rig/rig_fields.h"

#include <algorithm>

namespace skinsmith::rig {
namespace {

Style readStyle(const Field& value) {
    value.allowOnly({"ink", "skin", "skin-shadow", "shade", "line", "contour"});
    return {.ink = readColour(value["ink"]),
            .skin = readColour(value["skin"]),
            .skinShadow = readColour(value["skin-shadow"]),
            .shade = readColour(value["shade"]),
            .lineWidth = readAmount(value["line"]),
            .contourWidth = readAmount(value["contour"])};
}

Limb readLimb(const Field& value, const Rig& rig) {
    value.allowOnly({"from", "width", "trims"});
    const QPointF width = readVector(value["width"]);
    Limb limb{.from = rig.resolve(value["from"]), .rootWidth = width.x(), .endWidth = width.y()};
    for (const Field& trim : value["trims"].items()) {
        trim.allowOnly({"part", "along"});
        limb.trims.append({rig.parts.resolve(trim["part"]), trim["along"].number(0, 1)});
    }
    return limb;
}

/// `rig` holds only the bones read so far, which rules out cycles.
Bone readBone(const Field& value, const Rig& rig) {
    value.allowOnly(
        {"name", "parent", "pivot", "part", "order", "scale", "shade", "readable", "within", "limb", "bend"});
    Bone bone;
    bone.name = value["name"].text();
    if (std::ranges::find(rig.bones, bone.name, &Bone::name) != rig.bones.end()) {
        value["name"].refuse(formatText(Tr::tr("is “%1”, which another bone has"), bone.name));
    }
    bone.pivot = readVector(value["pivot"]);
    if (const Field parent = value["parent"]) {
        bone.parent = rig.resolve(parent);
    }
    if (const Field part = value["part"]) {
        bone.rest.part = rig.parts.resolve(part);
        bone.rest.order = readAmount(value["order"]);
    }
    if (const Field scale = value["scale"]) {
        bone.scale = readVector(scale);
    }
    if (const Field shade = value["shade"]) {
        bone.shade = shade.number(0, 1);
    }
    bone.readable = value["readable"].booleanOr(false);
    if (const Field within = value["within"]) {
        bone.within = rig.resolve(within);
    }
    if (const Field limb = value["limb"]) {
        bone.limb = readLimb(limb, rig);
    }
    if (const Field bend = value["bend"]) {
        bone.rest.bend = readAmount(bend);
    }
    return bone;
}

} // namespace

BoneIndex Rig::resolve(const QString& name, const Field& where) const {
    const auto bone = std::ranges::find(bones, name, &Bone::name);
    if (bone == bones.end()) {
        where.refuse(
            formatText(Tr::tr("names the bone “%1”, which rig.yaml must define before it is used"), name));
    }
    return bone - bones.begin();
}

Result<Rig> readRig(const QString& folder) {
    Result<PartSheet> parts = PartSheet::load(QDir(folder).filePath("parts.svg"));
    if (!parts) {
        return parts.error();
    }
    return readRigFile(folder, "rig.yaml", [&](const Field& root) {
        root.allowOnly({"version", "style", "bones"});
        Rig rig{.parts = std::move(*parts), .style = readStyle(required(root["style"]))};
        for (const Field& bone : required(root["bones"]).items()) {
            rig.bones.append(readBone(bone, rig));
        }
        return rig;
    });
}

} // namespace skinsmith::rig
