#include "core/packaging/project_exports.h"

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/formats/licence.h"
#include "core/formats/sidecar.h"
#include "core/formats/skin_format.h"
#include "core/packaging/conversion.h"
#include "core/packaging/loading.h"

#include <QDir>

namespace skinsmith {
namespace {

/// What is at a target's path now.
struct ExportedFiles {
    /// Absolute. Empty if nothing is there.
    QStringList paths;
    /// Of them all. Sidecars store it, so it must never come out differently.
    QString hash;
};

ExportedFiles filesAtTarget(const SkinFormat& format, const QString& path) {
    const Skin skin = format.cut(format.read(format.entryIn(path), {}, {}), format.contract());
    const FileSet licences = licenceFilesOf(skin);
    QStringList paths = sourceFilesOf(skin);
    // The other sheets of a catalog are no part of this one.
    if (format.has(Capability::Catalog)) {
        paths.clear();
        for (const QString& name : filesOf(skin).names()) {
            paths.append(QDir(skin.folder()).filePath(name));
        }
    }
    QString hashes;
    for (const QString& file : std::as_const(paths)) {
        hashes += sha256OfFile(file);
    }
    for (const QString& name : licences.keys()) {
        paths.append(QDir(skin.folder()).filePath(name));
    }
    // A file that cannot be read has no hash, so nothing shows that it is unchanged.
    paths.removeIf([](const QString& file) { return sha256OfFile(file).isEmpty(); });
    return {paths, sha256Of(hashes.toLatin1() + licences.values().join())};
}

Outcome exportTo(const Inspection& project, const ExportTarget& target, bool force) {
    const SkinFormat* format =
        formatWithId(target.format, project.skin.isSprite() ? Capability::Catalog : Capability::Conversion);
    if (format == nullptr || format->has(Capability::Layers)) {
        return Outcome::notWritten(
            errorIn(target.path, formatText(Tr::tr("“%1” is not a format that a project can be exported to."),
                                            target.format)));
    }
    const QString& entry = project.skin.entryPath;
    const QString name = QFileInfo(entry).dir().relativeFilePath(target.path);
    const ExportedFiles before = filesAtTarget(*format, target.path);
    const bool isOwn = recordedExports(entry).value(name) == before.hash;
    Outcome outcome =
        convertSkin(target.isVersion1Copy ? version1CopyOf(project, project.skin.identity.id) : project,
                    {.target = format,
                     .output = target.path,
                     .force = force,
                     .ownFiles = isOwn ? before.paths : QStringList()});
    // A copy of a project starts with the very bytes of the original's exports, which does not make them its
    // own.
    const bool becomesOwn = isOwn || force || before.paths.isEmpty();
    if (outcome.didWork() && becomesOwn && !isBundled(entry)) {
        // Without the record, the next export only asks first.
        std::ignore = recordExport(entry, name, filesAtTarget(*format, target.path).hash);
    }
    return outcome;
}

} // namespace

Outcome exportProject(const Inspection& project, const QList<ExportTarget>& targets, bool force) {
    Outcome all{.kind = passes(project.findings) ? Outcome::Kind::Done : Outcome::Kind::ErrorsFound,
                .findings = project.findings};
    QStringList written;
    QStringList unwritten;
    QStringList reasons;
    for (const ExportTarget& target : targets) {
        const Outcome outcome = exportTo(project, target, force);
        all.kind = std::max(all.kind, outcome.kind);
        all.details += outcome.details;
        if (outcome.didWork()) {
            written.append(outcome.summary);
        } else {
            unwritten.append(target.path);
            reasons.append(outcome.summary);
        }
    }
    all.details.removeDuplicates();
    all.isPartial = !written.isEmpty() && !unwritten.isEmpty();
    if (all.isPartial) {
        written.append(formatText(Tr::tr("Did not write %1."), unwritten.join(", ")));
    }
    all.summary = (written + reasons).join(' ');
    return all;
}

} // namespace skinsmith
