#include "core/rules/result_cache.h"

#include "core/base/language.h"
#include "core/base/limits.h"
#include "core/files/files.h"
#include "core/formats/repository.h"
#include "core/formats/review_file.h"
#include "core/formats/sidecar.h"
#include "core/formats/skin_format.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>
#include <QLocale>
#include <QStandardPaths>

namespace skinsmith {

namespace {

constexpr auto cacheHash = QCryptographicHash::Blake2b_256;

QDir cacheFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/skinsmith/results";
}

QString cacheFileOf(const QByteArray& key) {
    return cacheFolder().filePath(key.toHex() + ".result");
}

/// Nothing if there are too many to be one skin's.
std::optional<QStringList> filesBehind(const SkinLocation& skin) {
    constexpr int mostFiles = 500;
    QStringList files{skin.entry, sidecarPathOf(skin.entry), reviewPathOf(skin.entry)};
    if (const std::optional<QDir> root = repositoryRootOf(skin.entry)) {
        files.append(root->filePath(Repository::fileName));
    }
    if (!formatOfFile(skin.entry).has(Capability::OneFile)) {
        QDirIterator all(packageRootOf(skin.entry).value_or(QFileInfo(skin.entry).path()),
                         QDir::Files | QDir::Hidden | QDir::System, QDirIterator::Subdirectories);
        while (all.hasNext() && files.size() <= mostFiles) {
            files.append(all.next());
        }
    }
    files.sort();
    files.removeDuplicates();
    return files.size() > mostFiles ? std::nullopt : std::optional(files);
}

} // namespace

QByteArray cacheKeyOf(const SkinLocation& skin, const std::optional<Contract>& chosen,
                      const QString& question) {
    // A lone PNG or a YAML may be part of a catalog, whose other files bear on it.
    const bool standsAlone = !skin.isCatalog() && !isInZip(skin.entry) && !isBundled(skin.entry) &&
                             !skin.entry.endsWith(".png", Qt::CaseInsensitive) &&
                             !formatOfFile(skin.entry).has(Capability::Catalog);
    const std::optional<QStringList> files = standsAlone ? filesBehind(skin) : std::nullopt;
    const Result<Sidecar, Fault> sidecar = files ? readSidecar(skin.entry) : Sidecar();
    if (!files || !sidecar) {
        return {};
    }
    static const QFileInfo program(QCoreApplication::applicationFilePath());
    static const QDateTime built = program.lastModified();
    QByteArray facts;
    QDataStream out(&facts, QIODevice::WriteOnly);
    out << QString(SKINSMITH_VERSION) << built << currentLanguage() << QLocale().name() << question
        << skin.path << QFileInfo(skin.entry).absoluteFilePath();
    for (const std::optional<Contract>& contract : {chosen, sidecar->contract}) {
        out << (contract ? contract->definition + contract->path.toUtf8() : QByteArray());
    }
    for (const QString& path : *files) {
        const ReadResult<QByteArray> bytes = readFile(path, limits::fileBytes);
        const QFileInfo file(path);
        out << path << file.symLinkTarget() << file.size()
            << (bytes ? QCryptographicHash::hash(*bytes, cacheHash) : bytes.error().cause.toUtf8());
        if (!bytes && file.size() > limits::fileBytes) {
            return {};
        }
    }
    return QCryptographicHash::hash(facts, cacheHash);
}

std::optional<QByteArray> readCached(const QByteArray& key) {
    const ReadResult<QByteArray> entry = readFile(cacheFileOf(key), limits::fileBytes);
    const int sumSize = QCryptographicHash::hashLength(cacheHash);
    if (!entry || entry->left(sumSize) != QCryptographicHash::hash(key + entry->mid(sumSize), cacheHash)) {
        return std::nullopt;
    }
    if (QFile file(cacheFileOf(key)); file.open(QIODevice::ReadOnly)) {
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    }
    return entry->mid(sumSize);
}

void writeCached(const QByteArray& key, const QByteArray& bytes) {
    std::ignore = writeFile(cacheFileOf(key), QCryptographicHash::hash(key + bytes, cacheHash) + bytes);
}

void trimCache(qint64 mostBytes) {
    for (const QFileInfo& entry : cacheFolder().entryInfoList({"*.result"}, QDir::Files, QDir::Time)) {
        if (mostBytes -= entry.size(); mostBytes < 0) {
            QFile::remove(entry.filePath());
        }
    }
}

} // namespace skinsmith
