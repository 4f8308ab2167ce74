#include "core/base/text.h"
#include "core/layers/strain.h"
#include "core/model/bake_info.h"
#include "core/model/rule_checks.h"
#include "core/rules/named_rules.h"

namespace skinsmith {

namespace {

QString strainText(Strain::Kind kind) {
    switch (kind) {
    case Strain::Kind::Stretched:
        return Tr::tr("The pose stretches “%1” too far. Bring it nearer to its rest.");
    case Strain::Kind::Folded: return Tr::tr("The pose folds “%1” over itself. Bend it less.");
    case Strain::Kind::Torn: break;
    }
    return Tr::tr("The pose pulls “%1” off the body. Move it back to its joint.");
}

Faults checkStrain(const Poses& clip, const Contract& /*contract*/) {
    constexpr int reach = 8;
    const BakeInfo* info = clip.skin.bakeInfo.get();
    Faults faults;
    for (const Poses::Shown& shown : clip.poses) {
        const int frame = clip.clip.steps[shown.step].frame;
        if (info == nullptr || !info->poses.contains(frame)) {
            continue;
        }
        const auto [pose, placement] = info->poses[frame];
        for (const Strain& strain : strainsOf(*info->puppet, pose)) {
            const QPoint place = placement.map(strain.place).toPoint();
            faults.append(
                {.detail = formatText(strainText(strain.kind), info->puppet->bones[strain.bone].name),
                 .frame = shown.step,
                 .rect = QRect(place, place).adjusted(-reach, -reach, reach, reach) &
                         shown.frame->pixels().rect()});
        }
    }
    return faults;
}

} // namespace

const Rule rule::puppetStrain =
    registerRule({.order = 536,
                  .id = "puppet.strain",
                  .title = QT_TRANSLATE_NOOP("Rule", "A pose strains a part"),
                  .summary = QT_TRANSLATE_NOOP("Rule", "A puppet’s pose stretches, folds or tears a part.")},
                 {.clip = checkStrain});

} // namespace skinsmith
