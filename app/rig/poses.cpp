#include "app/rig/poses.h"

#include "app/rig/rig_fields.h"
#include "app/rig/sheet_layout.h"

#include <algorithm>

namespace skinsmith::rig {
namespace {

constexpr Names<Facing, 2> facingNames{{{Facing::Right, "right"}, {Facing::Left, "left"}}};

/// The key of `change` is the bone's name.
void applyBoneChange(Pose& pose, const Field& change, const Rig& rig) {
    BonePose& bone = pose.bones[rig.resolve(change.key(), change)];
    change.allowOnly({"move", "turn", "squash", "bend", "order", "part"});
    if (const Field move = change["move"]) {
        bone.move = readVector(move);
    }
    if (const Field turn = change["turn"]) {
        bone.turn = readAmount(turn);
    }
    if (const Field squash = change["squash"]) {
        bone.squash = readVector(squash);
    }
    if (const Field bend = change["bend"]) {
        bone.bend = readAmount(bend);
    }
    if (const Field order = change["order"]) {
        bone.order = readAmount(order);
    }
    if (const Field part = change["part"]) {
        bone.part = rig.parts.resolve(part);
    }
}

/// Applies the presets that a frame or a clip's base lists under `use`, then its own changes.
void applyLayer(Pose& pose, const Field& layer, const Field& presets, const Rig& rig) {
    for (const Field& name : layer["use"].items()) {
        const Field preset = presets[qUtf8Printable(name.text())];
        if (!preset) {
            name.refuse(formatText(Tr::tr("names the preset “%1”, which is not defined"), name.text()));
        }
        applyChanges(pose, preset, rig);
    }
    for (const Field& change : layer.members()) {
        if (change.key() != "use") {
            applyBoneChange(pose, change, rig);
        }
    }
}

QList<Pose> readClip(const Field& clip, const Field& presets, const Rig& rig) {
    clip.allowOnly({"facing", "base", "frames"});
    Pose base;
    for (const Bone& bone : rig.bones) {
        base.bones.append(bone.rest);
    }
    if (const Field facing = clip["facing"]) {
        base.facing = facing.choice(facingNames);
    }
    if (const Field layer = clip["base"]) {
        applyLayer(base, layer, presets, rig);
    }
    QList<Pose> frames;
    for (const Field& layer : required(clip["frames"]).items()) {
        applyLayer(frames.emplace_back(base), layer, presets, rig);
    }
    return frames;
}

} // namespace

void applyChanges(Pose& pose, const Field& changes, const Rig& rig) {
    for (const Field& change : changes.members()) {
        applyBoneChange(pose, change, rig);
    }
}

int resolveClip(const QString& id, const Field& where) {
    const QList<ClipSpec>& specs = sheetLayout().clips;
    const auto spec = std::ranges::find(specs, id, &ClipSpec::id);
    if (spec == specs.end()) {
        where.refuse(formatText(Tr::tr("names the clip “%1”, which the atlas does not have"), id));
    }
    return static_cast<int>(spec - specs.begin());
}

Result<Clips> readClips(const QString& folder, const Rig& rig) {
    return readRigFile(folder, "poses.yaml", [&](const Field& root) {
        root.allowOnly({"version", "presets", "clips"});
        const Field presets = required(root["presets"]);
        const Field listed = required(root["clips"]);
        const QList<ClipSpec>& specs = sheetLayout().clips;

        Clips clips(specs.size());
        for (const Field& clip : listed.members()) {
            const int row = resolveClip(clip.key(), clip);
            clips[row] = readClip(clip, presets, rig);
            if (clips[row].size() != specs[row].frameCount()) {
                clip.refuse(formatText(Tr::tr("must have a frame count of %1, not %2"),
                                       specs[row].frameCount(), clips[row].size()));
            }
        }
        for (int row = 0; row < clips.size(); ++row) {
            if (clips[row].isEmpty()) {
                listed.refuse(formatText(Tr::tr("lacks the clip “%1”"), specs[row].id));
            }
        }
        return clips;
    });
}

} // namespace skinsmith::rig
