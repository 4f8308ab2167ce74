#include "core/formats/pet/pet_manifest.h"

#include "core/base/text.h"

namespace skinsmith {

QList<Fault> weighedForClient(QList<Fault> faults, const PetManifest& manifest) {
    for (Fault& fault : faults) {
        if (manifest.isDesktopOnly) {
            fault.isLesserCase = true;
            fault.detail +=
                ' ' + Tr::tr("The pet still loads, since the desktop app does not read this key.");
        }
    }
    return faults;
}

} // namespace skinsmith
