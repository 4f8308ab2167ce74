#include "core/compare/git.h"

#include "core/base/limits.h"
#include "core/base/read_failure.h"
#include "core/base/text.h"
#include "core/files/file_set.h"
#include "core/files/files.h"

#include <QProcess>
#include <QRegularExpression>

namespace skinsmith {
namespace {

bool isInSubmodule(const QString& path) {
    const QDir top = checkoutAround(path).value_or(QDir::root());
    QDir folder(QFileInfo(path).absoluteFilePath());
    while (!folder.exists(".git") && folder.cdUp()) {
    }
    return folder != top;
}

Result<QByteArray> runGit(const QString& folder, const QStringList& arguments, const QByteArray& input = {}) {
    constexpr int patienceMs = 60'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // A partial clone would fetch what it lacks.
    environment.insert("GIT_NO_LAZY_FETCH", "1");
    environment.insert("GIT_ALLOW_PROTOCOL", "none");
    environment.insert("GIT_OPTIONAL_LOCKS", "0");
    // A hook names its own repository in these, which must not stand in for a submodule's.
    if (isInSubmodule(folder)) {
        for (const char* name : {"GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"}) {
            environment.remove(name);
        }
    }
    QProcess git;
    git.setProcessEnvironment(environment);
    git.start("git", QStringList{"--literal-pathspecs", "-C", folder} + arguments);
    if (!git.waitForStarted()) {
        return Error{Tr::tr("git could not be started. Is it installed?")};
    }
    git.write(input);
    git.closeWriteChannel();
    if (!git.waitForFinished(patienceMs) || git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0) {
        return errorIn(folder, formatText(Tr::tr("git says: %1"),
                                          QString::fromLocal8Bit(git.readAllStandardError()).simplified()));
    }
    return git.readAllStandardOutput();
}

/// The output of a command that prints one line; empty if it fails.
QString askGit(const QString& folder, const QStringList& arguments) {
    return QString::fromUtf8(runGit(folder, arguments).value_or(QByteArray())).trimmed();
}

QStringList entriesIn(const QByteArray& listing) {
    return QString::fromUtf8(listing).split(QChar(), Qt::SkipEmptyParts);
}

/// Each path that is opened on the way to `path`, in a folder with no links: the links themselves, and last
/// where they all lead.
QStringList stepsTo(const QString& path) {
    constexpr int mostLinks = 40;
    QStringList steps;
    QStringList left = QDir::cleanPath(QFileInfo(path).absoluteFilePath()).split('/');
    QString reached = left.takeFirst();
    while (!left.isEmpty()) {
        reached += '/' + left.takeFirst();
        if (const QFileInfo step(reached); step.isSymLink() && steps.size() < mostLinks) {
            steps.append(reached);
            left = step.symLinkTarget().split('/') + left;
            reached = left.takeFirst();
        }
    }
    return steps << reached;
}

bool isAtOrBelow(const QString& path, const QString& folder) {
    return path == folder || path.startsWith(folder + '/');
}

Result<QString> forkBetween(const QString& top, const QString& tip, const QString& revision) {
    if (QString fork = askGit(top, {"merge-base", tip, "HEAD"}); !fork.isEmpty()) {
        return fork;
    }
    // A shallow clone hides a commit's parents, though the commit names them. A pull request is checked out
    // so.
    if (askGit(top, {"cat-file", "commit", "HEAD"}).section("\n\n", 0, 0).contains("\nparent " + tip)) {
        return tip;
    }
    const bool isShallow = askGit(top, {"rev-parse", "--is-shallow-repository"}) == "true";
    return Error{formatText(isShallow ? Tr::tr("This clone is too shallow to show where the branch left "
                                               "“%1”. Run “git fetch --unshallow” first.")
                                      : Tr::tr("The branch has no commit in common with “%1”."),
                            revision)};
}

/// `gone` has the deleted files' paths by their ids. Git's own search would miss a file that it does not know
/// yet.
QList<Move> movesAmong(const QString& top, const QMultiHash<QString, QString>& gone, QStringList added) {
    added.removeIf([](const QString& path) { return !QFileInfo(path).isFile() || path.contains('\n'); });
    if (gone.isEmpty() || added.isEmpty()) {
        return {};
    }
    const Result<QByteArray> listing =
        runGit(top, {"hash-object", "--stdin-paths"}, added.join('\n').toUtf8());
    const QStringList ids =
        QString::fromLatin1(listing.value_or(QByteArray())).split('\n', Qt::SkipEmptyParts);
    QList<Move> moves;
    for (qsizetype index = 0; index < ids.size(); ++index) {
        if (gone.count(ids[index]) == 1 && ids.count(ids[index]) == 1) {
            moves.append({gone.value(ids[index]), added.value(index)});
        }
    }
    return moves;
}

Status addChangesIn(const QString& top, const QString& fork, GitChanges& changes);

void addChangesInSubmodule(const QString& folder, const QString& fork, GitChanges& changes) {
    if (QDir(folder).exists() && QDir(folder).isEmpty()) {
        changes.absentSubmodules.append(folder);
    }
    if (QFileInfo::exists(folder + "/.git") && addChangesIn(folder, fork, changes)) {
        changes.submoduleForks.insert(folder, fork);
    } else {
        changes.paths.append(folder);
    }
}

Status addChangesIn(const QString& top, const QString& fork, GitChanges& changes) {
    const Result<QByteArray> changed = runGit(
        top, {"diff", "--raw", "--no-abbrev", "--no-renames", "--ignore-submodules=none", "-z", fork, "--"});
    const Result<QByteArray> added =
        changed ? runGit(top, {"ls-files", "--others", "--exclude-standard", "-z"}) : changed;
    if (!added) {
        return added.error();
    }
    QMultiHash<QString, QString> gone;
    QStringList fresh;
    // Each is ":OLD-MODE NEW-MODE OLD-ID NEW-ID STATUS", and then its path.
    for (QStringList entries = entriesIn(*changed); entries.size() >= 2;) {
        const QStringList fields = entries.takeFirst().split(' ');
        const QString path = top + '/' + entries.takeFirst();
        if (fields.value(1) == "160000") {
            addChangesInSubmodule(path, fields.value(2), changes);
        } else if (fields.value(4) == "A") {
            fresh.append(path);
        } else {
            changes.paths.append(path);
        }
        if (fields.value(4) == "D") {
            gone.insert(fields.value(2), path);
        }
    }
    for (const QString& path : entriesIn(*added)) {
        fresh.append(QDir::cleanPath(top + '/' + path));
    }
    changes.paths += fresh;
    changes.moves += movesAmong(top, gone, fresh);
    return Done{};
}

} // namespace

std::optional<QDir> checkoutAround(const QString& path) {
    std::optional<QDir> found;
    for (QFileInfo folder(QDir::cleanPath(QFileInfo(path).absoluteFilePath())); !folder.isRoot();
         folder.setFile(folder.path())) {
        const QDir each(folder.filePath());
        if (each.exists(".git") && (!found || each.exists(".gitmodules"))) {
            found = each;
        }
    }
    return found;
}

std::optional<QByteArray> fileInGit(const QString& revision, const QString& path) {
    // The branch may have deleted its folder.
    QFileInfo folder(QFileInfo(path).absolutePath());
    while (!folder.isDir() && !folder.isRoot()) {
        folder.setFile(folder.path());
    }
    const QString name = QDir(folder.filePath()).relativeFilePath(QFileInfo(path).absoluteFilePath());
    const Result<QByteArray> line = runGit(folder.filePath(), {"cat-file", "blob", revision + ":./" + name});
    return line ? std::optional(*line) : std::nullopt;
}

QStringList ignoredByGit(const QString& root, const QStringList& folders) {
    const QStringList command{"ls-files", "--others", "--ignored", "--exclude-standard", "-z", "--"};
    QStringList paths;
    for (const QString& path : entriesIn(runGit(root, command + folders).value_or(QByteArray()))) {
        paths.append(QDir::cleanPath(QDir(root).absoluteFilePath(path)));
    }
    return paths;
}

QString Move::earlierPathOf(const QString& path) const {
    return !to.isEmpty() && isAtOrBelow(path, to) ? from + path.sliced(to.size()) : path;
}

Result<GitSnapshot> GitSnapshot::of(const QString& revision, const QString& path, const Move& move) {
    const QFileInfo place(path);
    const QFileInfo earlier(move.earlierPathOf(path));
    GitSnapshot snapshot;
    snapshot.m_folder = place.isDir() ? path : place.path();
    QStringList tree{"--end-of-options", revision};
    if (earlier.filePath() != path) {
        const QString folder = place.isDir() ? earlier.filePath() : earlier.path();
        tree = QStringList{"--full-tree", "--end-of-options",
                           revision + ":./" + QDir(snapshot.m_folder).relativeFilePath(folder)};
    }
    const Result<QByteArray> listing =
        runGit(snapshot.m_folder, QStringList{"ls-tree", "-r", "--long", "-z"} + tree +
                                      QStringList{place.isDir() ? "." : earlier.fileName()});
    if (!listing) {
        return listing.error();
    }
    // Each is "MODE TYPE ID SIZE", a tab, and its path. A plain file's mode starts with 100.
    for (const QString& entry : entriesIn(*listing)) {
        const QStringList fields = entry.section('\t', 0, 0).simplified().split(' ');
        if (fields.first().startsWith("100")) {
            snapshot.m_files.insert(entry.section('\t', 1),
                                    {fields.value(2).toLatin1(), fields.value(3).toLongLong()});
        }
    }
    const Status read = snapshot.readLfsPointers();
    return read ? Result<GitSnapshot>(snapshot) : read.error();
}

Status GitSnapshot::readLfsPointers() {
    constexpr qint64 longestPointer = 1024;
    static const QRegularExpression pointer(
        R"(\Aversion https://git-lfs\.github\.com/spec/v1\noid sha256:([0-9a-f]{64})\nsize (\d+)\n)");
    QStringList small = m_files.keys();
    small.removeIf([this](const QString& name) { return m_files[name].size > longestPointer; });
    const Result<QByteArrayList> contents = contentsOf(small);
    if (!contents) {
        return contents.error();
    }
    for (qsizetype index = 0; index < small.size(); ++index) {
        if (const QRegularExpressionMatch match = pointer.match(QString::fromLatin1(contents->at(index)));
            match.hasMatch()) {
            m_files.insert(small[index], {{}, match.captured(2).toLongLong(), match.captured(1)});
        }
    }
    return Done{};
}

QMap<QString, qint64> GitSnapshot::sizes() const {
    QMap<QString, qint64> sizes;
    for (const auto& [name, file] : m_files.asKeyValueRange()) {
        sizes.insert(name, file.size);
    }
    return sizes;
}

Result<QByteArrayList> GitSnapshot::contentsOf(const QStringList& names) const {
    QByteArray ids;
    for (const QString& name : names) {
        if (m_files[name].lfsHash.isEmpty()) {
            ids += m_files[name].id + '\n';
        }
    }
    const Result<QByteArray> batch =
        ids.isEmpty() ? QByteArray() : runGit(m_folder, {"cat-file", "--batch"}, ids);
    if (!batch) {
        return batch.error();
    }
    QByteArrayList contents;
    qsizetype at = 0;
    for (const QString& name : names) {
        if (m_files[name].lfsHash.isEmpty()) {
            const qsizetype start = batch->indexOf('\n', at) + 1;
            contents.append(batch->mid(start, m_files[name].size));
            at = start + m_files[name].size + 1;
            continue;
        }
        const Result<QByteArray> bytes = lfsContentsOf(name);
        if (!bytes) {
            return bytes.error();
        }
        contents.append(*bytes);
    }
    return contents;
}

Result<QByteArray> GitSnapshot::lfsContentsOf(const QString& name) const {
    const QString hash = m_files[name].lfsHash;
    const QDir folder(QDir(m_folder).canonicalPath());
    const QString stored =
        formatText("%1/lfs/objects/%2/%3/%4", askGit(m_folder, {"rev-parse", "--git-common-dir"}),
                   hash.left(2), hash.mid(2, 2), hash);
    for (const QString& path : {name, stored}) {
        const ReadResult<QByteArray> bytes = readFile(folder.filePath(path), limits::fileBytes);
        if (bytes && sha256Of(*bytes) == hash) {
            return *bytes;
        }
    }
    return errorIn(name, Tr::tr("Its earlier version is in Git LFS, and has not been fetched. Run “git lfs "
                                "fetch” for that revision."));
}

Status GitSnapshot::extract(const QDir& target, const std::function<bool(const QString&)>& isWanted) const {
    QStringList names = m_files.keys();
    names.removeIf([&](const QString& name) {
        return !isWanted(name) || m_files[name].size > limits::fileBytes ||
               whyPathEscapes(target.path(), name);
    });
    const Result<QByteArrayList> contents = contentsOf(names);
    if (!contents) {
        return contents.error();
    }
    for (qsizetype index = 0; index < names.size(); ++index) {
        QFile file(target.filePath(names[index]));
        // These are thrown away, so they need none of writeFile()'s care.
        if (!target.mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
            file.write(contents->at(index)) != contents->at(index).size()) {
            return errorIn(names[index], Tr::tr("It could not be taken out of git."));
        }
    }
    return Done{};
}

bool GitChanges::touches(const QString& path) const {
    const QStringList steps = stepsTo(path);
    return std::ranges::any_of(paths, [&](const QString& changed) {
        return isAtOrBelow(changed, steps.last()) ||
               std::ranges::any_of(steps, [&](const QString& step) { return isAtOrBelow(step, changed); });
    });
}

std::optional<QString> GitChanges::forkOf(const QString& path) const {
    QStringList links = stepsTo(path);
    const QString place = links.takeLast();
    if (std::ranges::any_of(links, [this](const QString& link) { return paths.contains(link); })) {
        return std::nullopt;
    }
    // They are in order, so the innermost comes last.
    QString commit = fork;
    for (const auto& [submodule, earlier] : submoduleForks.asKeyValueRange()) {
        if (isAtOrBelow(place, submodule)) {
            commit = earlier;
        }
    }
    return commit;
}

Result<GitChanges> changesSince(const QString& revision, const QString& folder) {
    const Result<QByteArray> found = runGit(folder, {"rev-parse", "--show-toplevel"});
    if (!found) {
        return found.error();
    }
    const QString top = stepsTo(QString::fromUtf8(found->chopped(1))).constLast();
    const Result<QByteArray> tip =
        runGit(top, {"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"});
    if (!tip) {
        return Error{formatText(Tr::tr("There is no revision “%1” to compare with. %2"), revision,
                                tip.error().message)};
    }
    // What others have merged since is not this branch's doing.
    const Result<QString> fork = forkBetween(top, tip->trimmed(), revision);
    if (!fork) {
        return fork.error();
    }
    GitChanges changes{tip->trimmed(), *fork};
    const Status listed = addChangesIn(top, changes.fork, changes);
    return listed ? Result<GitChanges>(changes) : listed.error();
}

} // namespace skinsmith
