#include "core/repair/many_skins.h"

#include "core/base/text.h"
#include "core/formats/atlas/sheet_reader.h"
#include "core/formats/skin_format.h"
#include "core/repair/repair_writer.h"
#include "core/rules/inspect.h"

#include <QDir>

namespace skinsmith {

QString placeAmongMany(const SkinLocation& location, const QString& folder, UniqueNames& names) {
    const bool isOneFile = formatOfFile(location.entry).has(Capability::OneFile) && !isZipName(location.path);
    const QString name =
        names.take(isOneFile ? QFileInfo(location.entry).completeBaseName()
                             : nameOnDisk(isZipName(location.entry) ? location.path : location.entry));
    return QDir(folder).filePath(isOneFile ? name + '.' + QFileInfo(location.entry).suffix() : name);
}

WrittenRepair repairAt(const SkinLocation& location, const std::optional<Contract>& contract,
                       const std::function<Repair(const BakedProject&)>& mend, const QString& output,
                       bool force) {
    const BakedProject before = location.isCatalog() ? BakedProject() : openProject(location, contract);
    if (!before.skin.hasFrames()) {
        const Error why =
            location.isCatalog()
                ? errorIn(location.path, Tr::tr("This is a whole catalog. Name one sheet’s YAML."))
                : before.whyUnopened();
        return {{before}, {Outcome::Kind::Refused, why.message}};
    }
    const Repair repair = mend(before);
    return {repair, writeRepair(before, repair, output, force)};
}

} // namespace skinsmith
