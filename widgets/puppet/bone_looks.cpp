#include "widgets/puppet/bone_looks.h"

#include "core/base/text.h"

namespace skinsmith {

QString titleOf(BoneRole role) {
    // In the order of BoneRole.
    return QStringList{Tr::tr("Whole figure"), Tr::tr("Body"),  Tr::tr("Head"),        Tr::tr("Arm"),
                       Tr::tr("Leg"),          Tr::tr("Tail"),  Tr::tr("Ear or hair"), Tr::tr("Hard prop"),
                       Tr::tr("Eye"),          Tr::tr("Mouth"), Tr::tr("Badge")}
        .at(static_cast<int>(role));
}

QColor colourOf(BoneRole role) {
    return QColor::fromHsv((static_cast<int>(role) * 137) % 360, 150, 255);
}

} // namespace skinsmith
