#include "core/compare/versions.h"

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/formats/skin_format.h"
#include "core/image/image_header.h"
#include "core/rules/inspect.h"

#include <QDir>
#include <QTemporaryDir>

namespace skinsmith {

namespace {

bool mayBePartOfSkin(const QString& name) {
    return formatByExtension(name) ||
           QStringList{"json", "yaml", "yml", "skinsmith"}.contains(QFileInfo(name).suffix().toLower());
}

Result<Inspection> versionOf(const SkinLocation& location, const Inspection& present) {
    Inspection version = inspect(location, present.contract);
    if (!version.skin.isCutIntoCells() && present.skin.isCutIntoCells()) {
        // It may be another kind of skin, which only its own contract can cut.
        version = inspect(location);
    }
    return version.skin.hasFrames() ? Result<Inspection>(version) : version.whyUnopened();
}

} // namespace

Result<Inspection> versionAt(const QString& path, const Inspection& present) {
    const Result<SkinLocation> location = findOneSkin(path);
    return location ? versionOf(*location, present) : location.error();
}

Result<Inspection> versionInGit(const QString& revision, const Inspection& present, const Move& move) {
    const Skin& skin = present.skin;
    const bool isOneFile = formatOf(skin).has(Capability::OneFile);
    const QString folder = isOneFile ? QFileInfo(skin.entryPath).path() : skin.folder();
    const QString earlierEntry = move.earlierPathOf(skin.entryPath);
    const QDir earlierFolder(isOneFile ? QFileInfo(earlierEntry).path() : move.earlierPathOf(folder));
    const QString entry = earlierFolder.relativeFilePath(earlierEntry);
    if (isBundled(skin.entryPath)) {
        return Error{Tr::tr("A sample is not in git.")};
    }
    const Result<GitSnapshot> snapshot = GitSnapshot::of(revision, isOneFile ? skin.entryPath : folder, move);
    if (!snapshot) {
        return snapshot.error();
    }
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        return errorIn(QDir::tempPath(), scratch.errorString());
    }
    // A skin may take its name from its folder.
    const QDir target(scratch.filePath(earlierFolder.dirName()));
    if (snapshot->sizes().isEmpty() ||
        (QFileInfo::exists(skin.entryPath) && !snapshot->sizes().contains(entry))) {
        return errorIn(skin.entryPath, formatText(Tr::tr("It is not in git’s %1."), revision));
    }
    if (const Status taken = snapshot->extract(target, mayBePartOfSkin); !taken) {
        return taken.error();
    }
    Result<Inspection> version = versionOf({target.path(), target.filePath(entry)}, present);
    return version ? version
                   : Error{QString(version.error().message).replace(target.path() + '/', revision + ':')};
}

} // namespace skinsmith
