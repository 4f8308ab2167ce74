#include "core/compare/versions.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/formats/skin_format.h"
#include "core/image/image_header.h"
#include "core/rules/inspect.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace skinsmith {

namespace {

struct Blob {
    QByteArray id;
    QString path;
    qsizetype size = 0;
};

Result<QByteArray> runGit(const QString& folder, const QStringList& arguments, const QByteArray& input = {}) {
    constexpr int patienceMs = 60'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // A partial clone would fetch what it lacks.
    environment.insert("GIT_NO_LAZY_FETCH", "1");
    environment.insert("GIT_ALLOW_PROTOCOL", "none");
    environment.insert("GIT_OPTIONAL_LOCKS", "0");
    QProcess git;
    git.setProcessEnvironment(environment);
    git.start("git", QStringList{"--literal-pathspecs", "-C", folder} + arguments);
    if (!git.waitForStarted()) {
        return Error{Tr::tr("git could not be started. Is it installed?")};
    }
    git.write(input);
    git.closeWriteChannel();
    if (!git.waitForFinished(patienceMs) || git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0) {
        return errorIn(folder,
                       formatText(Tr::tr("git says: %1"),
                                  QString::fromLocal8Bit(git.readAllStandardError()).section('\n', 0, 0)));
    }
    return git.readAllStandardOutput();
}

/// The images and manifests among the plain files that `ls-tree --long -z` lists.
QList<Blob> blobsIn(const QByteArray& listing, const QString& target) {
    QList<Blob> blobs;
    for (const QByteArray& entry : listing.split('\0')) {
        const qsizetype tab = entry.indexOf('\t');
        const QByteArrayList fields = entry.left(tab).simplified().split(' ');
        const Blob blob{fields.value(2), QString::fromUtf8(entry.mid(tab + 1)), fields.value(3).toLongLong()};
        const bool isWanted = formatByExtension(blob.path) || QStringList{"json", "yaml", "yml"}.contains(
                                                                  QFileInfo(blob.path).suffix().toLower());
        if (fields.first().startsWith("100") && isWanted && blob.size <= limits::fileBytes &&
            !whyPathEscapes(target, blob.path)) {
            blobs.append(blob);
        }
    }
    return blobs;
}

Status extract(const QString& folder, const QList<Blob>& blobs, const QDir& target) {
    QByteArray ids;
    for (const Blob& blob : blobs) {
        ids += blob.id + '\n';
    }
    const Result<QByteArray> batch = runGit(folder, {"cat-file", "--batch"}, ids);
    if (!batch) {
        return batch.error();
    }
    qsizetype at = 0;
    for (const Blob& blob : blobs) {
        const qsizetype start = batch->indexOf('\n', at) + 1;
        QFile file(target.filePath(blob.path));
        // These are thrown away, so they need none of writeFile()'s care.
        if (!target.mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
            file.write(batch->mid(start, blob.size)) != blob.size) {
            return errorIn(blob.path, Tr::tr("It could not be taken out of git."));
        }
        at = start + blob.size + 1;
    }
    return Done{};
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

Result<GitChanges> changesSince(const QString& revision, const QString& root) {
    const Result<QByteArray> named =
        runGit(root, {"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"});
    if (!named) {
        return Error{formatText(Tr::tr("There is no revision “%1” to compare with. %2"), revision,
                                named.error().message)};
    }
    // What others have merged since is not this branch's doing. A shallow clone may not know where it left.
    const Result<QByteArray> fork = runGit(root, {"merge-base", named->trimmed(), "HEAD"});
    GitChanges changes{(fork ? *fork : *named).trimmed()};
    for (const QStringList& command :
         {QStringList{"diff", "--name-only", "--no-renames", "--relative", "-z", changes.commit},
          QStringList{"ls-files", "--others", "--exclude-standard", "-z"}}) {
        const Result<QByteArray> listing = runGit(root, command);
        if (!listing) {
            return listing.error();
        }
        for (const QString& path : QString::fromUtf8(*listing).split(QChar(), Qt::SkipEmptyParts)) {
            changes.paths.append(QDir(root).absoluteFilePath(path));
        }
    }
    return changes;
}

QMap<QString, qint64> fileSizesInGit(const QString& revision, const QString& folder) {
    const Result<QByteArray> listing =
        runGit(folder, {"ls-tree", "-r", "--long", "-z", "--end-of-options", revision, "."});
    QMap<QString, qint64> sizes;
    for (const QString& entry :
         QString::fromUtf8(listing ? *listing : QByteArray()).split(QChar(), Qt::SkipEmptyParts)) {
        sizes.insert(entry.section('\t', 1), entry.section('\t', 0, 0).section(' ', -1).toLongLong());
    }
    return sizes;
}

Result<Inspection> versionInGit(const QString& revision, const Inspection& present) {
    const Skin& skin = present.skin;
    const bool isOneFile = formatOf(skin).has(Capability::OneFile);
    const QString folder = isOneFile ? QFileInfo(skin.entryPath).path() : skin.folder();
    const QString entry = QDir(folder).relativeFilePath(skin.entryPath);
    if (isBundled(skin.entryPath)) {
        return Error{Tr::tr("A sample is not in git.")};
    }
    const Result<QByteArray> listing = runGit(
        folder, {"ls-tree", "-r", "--long", "-z", "--end-of-options", revision, isOneFile ? entry : "."});
    if (!listing) {
        return listing.error();
    }
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        return errorIn(QDir::tempPath(), scratch.errorString());
    }
    // A skin may take its name from its folder.
    const QDir target(scratch.filePath(QDir(folder).dirName()));
    const QList<Blob> blobs = blobsIn(*listing, target.path());
    if (blobs.isEmpty() ||
        (QFileInfo::exists(skin.entryPath) && std::ranges::count(blobs, entry, &Blob::path) == 0)) {
        return errorIn(skin.entryPath, formatText(Tr::tr("It is not in git’s %1."), revision));
    }
    if (const Status taken = extract(folder, blobs, target); !taken) {
        return taken.error();
    }
    Result<Inspection> version = versionOf({target.path(), target.filePath(entry)}, present);
    return version ? version
                   : Error{QString(version.error().message).replace(target.path() + '/', revision + ':')};
}

} // namespace skinsmith
