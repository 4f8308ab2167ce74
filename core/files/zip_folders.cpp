#include "core/files/zip_folders.h"

#include "core/base/text.h"
#include "core/files/zip_reader.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

#include <QMutex>
#include <list>

namespace skinsmith {

namespace {

constexpr QLatin1String unzippedPrefix("skinsmith-unzipped-");

struct KnownZip {
    QString zipPath;
    QDateTime modified;
    qint64 size = 0;
    /// It has the zip's name, since a skin with no id is named after its folder.
    QString root;
    ZipNames names = ZipNames::Unicode;
    int holds = 0;
};

/// Removes what runs that were killed or interrupted have left in the temporary folder.
void sweepAbandonedFolders(const QFileInfo& own) {
    for (const QFileInfo& folder :
         own.dir().entryInfoList({unzippedPrefix + QChar('*')}, QDir::Dirs | QDir::NoSymLinks)) {
        if (folder == own || folder.ownerId() != own.ownerId()) {
            continue;
        }
        QLockFile lock(folder.filePath() + "/lock");
        lock.setStaleLockTime(0);
        // One with no lock is about to get it, or belongs to release 0.1.0, which may still be running.
        const bool isOld = folder.lastModified() < QDateTime::currentDateTime().addDays(-1);
        if (QFileInfo::exists(lock.fileName()) ? lock.tryLock() : isOld) {
            QDir(folder.filePath()).removeRecursively();
        }
    }
}

/// The zips that this run has opened. Each keeps its place, so that its paths stay valid while it is packed.
class ZipStore : public std::enable_shared_from_this<ZipStore> {
public:
    static ZipStore& instance() {
        static const auto store = std::make_shared<ZipStore>();
        return *store;
    }

    ZipStore() {
        if (m_folder.isValid()) {
            m_lock.tryLock();
            sweepAbandonedFolders(QFileInfo(m_folder.path()));
        }
    }

    ReadResult<UnpackedZip> open(const QString& zipPath) {
        if (!m_folder.isValid()) {
            return ReadFailure{.cause = m_folder.errorString()};
        }
        const QMutexLocker lock(&m_mutex);
        const QFileInfo file(zipPath);
        auto known = std::ranges::find_if(m_zips, [&](const KnownZip& zip) {
            return zip.zipPath == zipPath && zip.modified == file.lastModified() && zip.size == file.size();
        });
        if (known == m_zips.end()) {
            const QString stem = file.completeBaseName();
            const QString name = stem.isEmpty() || stem.startsWith('.') ? "skin" : stem;
            known = m_zips.insert(known, {zipPath, file.lastModified(), file.size(),
                                          m_folder.filePath(formatText("%1/%2", m_zips.size(), name))});
        }
        const ReadResult<ZipHold> held = hold(*known);
        return held ? ReadResult<UnpackedZip>({known->root, *held}) : held.error();
    }

    ZipHold holdAround(const QString& path) {
        const QMutexLocker lock(&m_mutex);
        KnownZip* known = zipAround(path);
        const ReadResult<ZipHold> held = known != nullptr ? hold(*known) : ZipHold();
        return held ? *held : nullptr;
    }

    std::optional<KnownZip> describeAround(const QString& path) {
        const QMutexLocker lock(&m_mutex);
        const KnownZip* known = zipAround(path);
        return known != nullptr ? std::optional(*known) : std::nullopt;
    }

private:
    KnownZip* zipAround(const QString& path) {
        const auto found =
            std::ranges::find_if(m_zips, [&](const KnownZip& zip) { return path.startsWith(zip.root); });
        return found == m_zips.end() ? nullptr : &*found;
    }

    ReadResult<ZipHold> hold(KnownZip& zip) {
        if (zip.holds == 0) {
            QDir().mkpath(zip.root);
            const ReadResult<ZipNames> names = unpackZip(zip.zipPath, zip.root);
            if (!names) {
                removeFiles(zip);
                return names.error();
            }
            zip.names = *names;
        }
        ++zip.holds;
        return ZipHold(&zip, [store = shared_from_this()](KnownZip* held) {
            const QMutexLocker lock(&store->m_mutex);
            if (--held->holds == 0) {
                removeFiles(*held);
            }
        });
    }

    static void removeFiles(const KnownZip& zip) { QFileInfo(zip.root).dir().removeRecursively(); }

    QTemporaryDir m_folder{QDir::temp().filePath(unzippedPrefix + QString("XXXXXX"))};
    QLockFile m_lock{m_folder.filePath("lock")};
    QRecursiveMutex m_mutex;
    std::list<KnownZip> m_zips;
};

QString withoutWrappers(const QString& folder) {
    const QFileInfoList entries = QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
    const bool isWrapper =
        entries.size() == 1 && entries.first().isDir() && entries.first().fileName() != "source";
    return isWrapper ? withoutWrappers(entries.first().filePath()) : folder;
}

std::optional<KnownZip> knownZipAround(const QString& path) {
    return isInZip(path) ? ZipStore::instance().describeAround(path) : std::nullopt;
}

} // namespace

bool isZipName(const QString& path) {
    return path.endsWith(".zip", Qt::CaseInsensitive);
}

ReadResult<UnpackedZip> openZip(const QString& zipPath) {
    const ReadResult<UnpackedZip> zip = ZipStore::instance().open(zipPath);
    return zip ? UnpackedZip{withoutWrappers(zip->folder), zip->hold} : zip;
}

ZipHold holdZipOf(const QString& path) {
    return isInZip(path) ? ZipStore::instance().holdAround(path) : nullptr;
}

bool isInZip(const QString& path) {
    return path.contains(QChar('/') + unzippedPrefix);
}

QString shownPath(const QString& path) {
    const std::optional<KnownZip> zip = knownZipAround(path);
    return zip ? zip->zipPath + path.mid(zip->root.size()) : path;
}

std::optional<QString> zipNamesRemark(const QString& path) {
    const std::optional<KnownZip> zip = knownZipAround(path);
    if (!zip || zip->names == ZipNames::Unicode) {
        return std::nullopt;
    }
    return formatText(
        Tr::tr("The zip’s file names are not Unicode, and were read as %1. If any looks wrong, pack "
               "it again with UTF-8 names."),
        QString(zip->names == ZipNames::Gbk ? "GBK" : "CP437"));
}

QString pathBesideZip(const QString& path) {
    const std::optional<KnownZip> zip = knownZipAround(path);
    return zip ? zip->zipPath + path.mid(zip->root.size()).replace('/', '.') : path;
}

} // namespace skinsmith
