#include "poses.h"

#include <algorithm>

namespace skinsmith::rig {
namespace {

void applyBoneChange(BonePose& bone, const YamlValue& change, const PartSheet& parts) {
    change.allowKeys({"move", "turn", "squash", "bend", "order", "part"});
    if (const auto move = change.find("move")) {
        bone.move = move->point();
    }
    if (const auto turn = change.find("turn")) {
        bone.turn = turn->number();
    }
    if (const auto squash = change.find("squash")) {
        bone.squash = squash->point();
    }
    if (const auto bend = change.find("bend")) {
        bone.bend = bend->number();
    }
    if (const auto order = change.find("order")) {
        bone.order = order->number();
    }
    if (const auto part = change.find("part")) {
        bone.part = parts.resolve(*part);
    }
}

/// Applies the presets that a frame or a clip's base lists under `use`, then its own changes.
void applyLayer(Pose& pose, const YamlValue& layer, const YamlValue& presets, const Rig& rig) {
    for (const YamlValue& name : layer.itemsAt("use")) {
        const auto preset = presets.find(name.text());
        if (!preset) {
            name.fail("unknown preset '" + name.text() + "'");
        }
        applyChanges(pose, *preset, rig);
    }
    for (const auto& [name, change] : layer.entries()) {
        if (name.text() != "use") {
            applyBoneChange(pose.bones[rig.resolve(name)], change, rig.parts);
        }
    }
}

Facing readFacing(const YamlValue& value) {
    if (value.text() == "right") {
        return Facing::Right;
    }
    if (value.text() == "left") {
        return Facing::Left;
    }
    value.fail("facing must be left or right");
}

std::vector<Pose> readClip(const YamlValue& clip, const YamlValue& presets, const Rig& rig) {
    clip.allowKeys({"facing", "base", "frames"});
    Pose base;
    for (const Bone& bone : rig.bones) {
        base.bones.push_back(bone.rest);
    }
    if (const auto facing = clip.find("facing")) {
        base.facing = readFacing(*facing);
    }
    if (const auto layer = clip.find("base")) {
        applyLayer(base, *layer, presets, rig);
    }
    std::vector<Pose> frames;
    for (const YamlValue& layer : clip.at("frames").items()) {
        applyLayer(frames.emplace_back(base), layer, presets, rig);
    }
    return frames;
}

} // namespace

void applyChanges(Pose& pose, const YamlValue& changes, const Rig& rig) {
    for (const auto& [name, change] : changes.entries()) {
        applyBoneChange(pose.bones[rig.resolve(name)], change, rig.parts);
    }
}

std::size_t resolveClip(const YamlValue& name) {
    const auto layout = std::ranges::find(clipLayouts, name.text(), &ClipLayout::name);
    if (layout == clipLayouts.end()) {
        name.fail("unknown clip '" + name.text() + "'");
    }
    return static_cast<std::size_t>(layout - clipLayouts.begin());
}

Clips readClips(const std::filesystem::path& folder, const Rig& rig) {
    const YamlValue document = YamlValue::load(folder / "poses.yaml");
    document.allowKeys({"version", "presets", "clips"});
    const YamlValue presets = document.at("presets");
    const YamlValue listed = document.at("clips");

    Clips clips;
    for (const auto& [name, clip] : listed.entries()) {
        const std::size_t row = resolveClip(name);
        clips[row] = readClip(clip, presets, rig);
        if (clips[row].size() != clipLayouts[row].frameCount) {
            name.fail("clip '" + name.text() + "' has " + std::to_string(clips[row].size()) +
                      " frames; the atlas needs " + std::to_string(clipLayouts[row].frameCount));
        }
    }
    for (std::size_t row = 0; row < clips.size(); ++row) {
        if (clips[row].empty()) {
            listed.fail("missing clip '" + std::string(clipLayouts[row].name) + "'");
        }
    }
    return clips;
}

} // namespace skinsmith::rig
