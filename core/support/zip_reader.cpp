#include "core/support/zip_reader.h"

#include "core/support/files.h"
#include "core/support/limits.h"
#include "core/support/text.h"

#include <QDir>
#include <QSet>
#include <QStringDecoder>

#include <array>
#include <memory>
#include <unzip.h>

namespace skinsmith {

namespace {

using Zip = std::unique_ptr<std::remove_pointer_t<unzFile>, decltype(&unzClose)>;

struct ZipEntry {
    QString name;
    quint64 size = 0;
    unz64_file_pos position{};
};

ReadFailure damagedZip() {
    return {.cause = Tr::tr("The zip is damaged or incomplete. Download or pack it again.")};
}

/// Zips seldom say which encoding their names have. Chinese Windows writes GBK.
QString nameInZip(const QByteArray& bytes) {
    for (const char* encoding : {"UTF-8", "GB18030"}) {
        QStringDecoder decoder(encoding, QStringDecoder::Flag::Stateless);
        if (QString name = decoder.isValid() ? decoder(bytes) : QString();
            decoder.isValid() && !decoder.hasError()) {
            return name.replace('\\', '/');
        }
    }
    return QString::fromLatin1(bytes).replace('\\', '/');
}

bool isZipClutter(const QString& name) {
    return name.endsWith('/') || name.split('/').contains("__MACOSX") ||
           name.section('/', -1).startsWith("._") || name.section('/', -1) == ".DS_Store";
}

std::optional<ReadFailure> whyEntryIsRefused(const QString& name, const unz_file_info64& info,
                                             const QString& folder) {
    constexpr int deflated = 8;
    if (const std::optional<QString> reason = whyPathEscapes(folder, name)) {
        return ReadFailure{
            .cause = fill(Tr::tr("The zip’s entry “%1” %2, so nothing was unpacked."), name, *reason)};
    }
    if (info.uncompressed_size > limits::fileBytes) {
        return ReadFailure{ReadFailure::Kind::TooLarge,
                           fill(Tr::tr("The zip’s entry “%1” has %2 bytes; the limit is %3 MB."), name,
                                info.uncompressed_size, limits::fileBytes / limits::megabyte)};
    }
    if ((info.flag & 1) != 0 || (info.compression_method != 0 && info.compression_method != deflated)) {
        return ReadFailure{
            .cause = fill(
                Tr::tr(
                    "The zip’s entry “%1” has a password, or is not packed with Deflate. Unpack it first."),
                name)};
    }
    return name.isEmpty() || name.contains(QChar(0)) ? std::optional(damagedZip()) : std::nullopt;
}

Zip openZip(const QString& path) {
    return {unzOpen64(QFile::encodeName(path).constData()), unzClose};
}

ReadResult<QList<ZipEntry>> listZip(unzFile zip, const QString& folder) {
    const ReadFailure tooLarge{ReadFailure::Kind::TooLarge,
                               fill(Tr::tr("The zip holds over %1 entries or %2 MB, which is the limit."),
                                    limits::zipEntries, limits::zipBytes / limits::megabyte)};
    unz_global_info64 whole{};
    if (unzGetGlobalInfo64(zip, &whole) != UNZ_OK || whole.number_entry > limits::zipEntries) {
        return whole.number_entry > limits::zipEntries ? tooLarge : damagedZip();
    }
    QList<ZipEntry> entries;
    QSet<QString> names;
    quint64 total = 0;
    QByteArray name(std::numeric_limits<quint16>::max(), 0);
    for (quint64 index = 0; index < whole.number_entry; ++index) {
        unz_file_info64 info{};
        if ((index == 0 ? unzGoToFirstFile(zip) : unzGoToNextFile(zip)) != UNZ_OK ||
            unzGetCurrentFileInfo64(zip, &info, name.data(), name.size(), nullptr, 0, nullptr, 0) != UNZ_OK) {
            return damagedZip();
        }
        ZipEntry entry{nameInZip(name.left(info.size_filename)), info.uncompressed_size};
        if (const std::optional<ReadFailure> refusal = whyEntryIsRefused(entry.name, info, folder)) {
            return *refusal;
        }
        if (total += entry.size; total > limits::zipBytes) {
            return tooLarge;
        }
        if (isZipClutter(entry.name)) {
            continue;
        }
        // Other programs would each pick their own one of the two.
        if (names.contains(QDir::cleanPath(entry.name))) {
            return ReadFailure{.cause = fill(Tr::tr("The zip has two entries named “%1”."), entry.name)};
        }
        names.insert(QDir::cleanPath(entry.name));
        unzGetFilePos64(zip, &entry.position);
        entries.append(entry);
    }
    return entries;
}

ReadResult<Done> unpackEntry(unzFile zip, const ZipEntry& entry, const QDir& folder) {
    if (unzGoToFilePos64(zip, &entry.position) != UNZ_OK || unzOpenCurrentFile(zip) != UNZ_OK) {
        return damagedZip();
    }
    QFile file(folder.path() + '/' + entry.name);
    bool isWritten =
        QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly | QIODevice::NewOnly);
    QByteArray block(qsizetype{1} << 16, Qt::Uninitialized);
    quint64 size = 0;
    // It stops at the declared size, whatever the data would inflate to.
    for (int count = 0;
         isWritten && size <= entry.size && (count = unzReadCurrentFile(zip, block.data(), block.size())) > 0;
         size += count) {
        isWritten = file.write(block.constData(), count) == count;
    }
    const bool isSound = unzCloseCurrentFile(zip) == UNZ_OK && size == entry.size;
    if (!isWritten || !file.flush()) {
        return ReadFailure{.cause = fill(Tr::tr("The zip’s entry “%1” cannot be unpacked: %2."), entry.name,
                                         file.errorString())};
    }
    return isSound ? ReadResult<Done>(Done{}) : damagedZip();
}

} // namespace

ReadResult<Done> unpackZip(const QString& zipPath, const QString& folder) {
    const Zip zip = openZip(zipPath);
    if (!zip) {
        // It may be no zip at all, but an empty file or a Git LFS pointer.
        const ReadResult<QByteArray> bytes = readFile(zipPath, limits::megabyte);
        return bytes || bytes.error().kind == ReadFailure::Kind::TooLarge ? damagedZip() : bytes.error();
    }
    const ReadResult<QList<ZipEntry>> entries = listZip(zip.get(), folder);
    if (!entries) {
        return entries.error();
    }
    for (const ZipEntry& entry : *entries) {
        if (const ReadResult<Done> unpacked = unpackEntry(zip.get(), entry, folder); !unpacked) {
            return unpacked;
        }
    }
    return Done{};
}

QStringList fileNamesInZip(const QString& zipPath) {
    const Zip zip = openZip(zipPath);
    QStringList names;
    for (bool hasMore = zip && unzGoToFirstFile(zip.get()) == UNZ_OK;
         hasMore && names.size() < limits::zipEntries; hasMore = unzGoToNextFile(zip.get()) == UNZ_OK) {
        std::array<char, 1024> name{};
        unzGetCurrentFileInfo64(zip.get(), nullptr, name.data(), name.size() - 1, nullptr, 0, nullptr, 0);
        names.append(nameInZip(name.data()).section('/', -1));
    }
    return names;
}

} // namespace skinsmith
