#include "core/files/zip_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"

#include <QDir>
#include <QSet>
#include <QStringDecoder>

#include <zip.h>

#include <memory>

namespace skinsmith {

namespace {

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct ZipEntry {
    zip_uint64_t index = 0;
    QString name;
    ZipNames readAs = ZipNames::Unicode;
    zip_stat_t info{};
};

ReadFailure damagedZip() {
    return {.cause = Tr::tr("The zip is damaged or incomplete. Download or pack it again.")};
}

Zip zipAt(const QString& path) {
    return {zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr), zip_discard};
}

/// libzip knows Unicode names, and takes any other for CP437. Chinese Windows writes GBK without saying so.
ZipEntry entryAt(zip_t* zip, zip_uint64_t index) {
    ZipEntry entry{index};
    zip_stat_index(zip, index, 0, &entry.info);
    entry.name = QString::fromUtf8(entry.info.name);
    if (const QByteArray raw = zip_get_name(zip, index, ZIP_FL_ENC_RAW); raw.isValidUtf8()) {
        entry.name = QString::fromUtf8(raw);
    } else {
        QStringDecoder gbk("GB18030", QStringDecoder::Flag::Stateless);
        const QString name = gbk(raw);
        entry.readAs = gbk.hasError() ? ZipNames::Cp437 : ZipNames::Gbk;
        if (!gbk.hasError()) {
            entry.name = name;
        }
    }
    entry.name.replace('\\', '/');
    return entry;
}

bool isZipClutter(const QString& name) {
    return name.endsWith('/') || name.split('/').contains("__MACOSX") ||
           name.section('/', -1).startsWith("._") || name.section('/', -1) == ".DS_Store";
}

std::optional<ReadFailure> whyEntryIsRefused(const ZipEntry& entry, const QString& folder) {
    if (const std::optional<QString> reason = whyPathEscapes(folder, entry.name)) {
        return ReadFailure{.cause = formatText(Tr::tr("The zip’s entry “%1” %2, so nothing was unpacked."),
                                               entry.name, *reason)};
    }
    if (entry.info.size > limits::fileBytes) {
        return ReadFailure{ReadFailure::Kind::TooLarge,
                           formatText(Tr::tr("The zip’s entry “%1” has %2 bytes; the limit is %3 MB."),
                                      entry.name, entry.info.size, limits::fileBytes / limits::megabyte)};
    }
    if (entry.info.encryption_method != ZIP_EM_NONE ||
        (entry.info.comp_method != ZIP_CM_STORE && entry.info.comp_method != ZIP_CM_DEFLATE)) {
        return ReadFailure{
            .cause = formatText(
                Tr::tr(
                    "The zip’s entry “%1” has a password, or is not packed with Deflate. Unpack it first."),
                entry.name)};
    }
    return entry.name.isEmpty() ? std::optional(damagedZip()) : std::nullopt;
}

ReadResult<QList<ZipEntry>> listZip(zip_t* zip, const QString& folder) {
    const ReadFailure tooLarge{
        ReadFailure::Kind::TooLarge,
        formatText(Tr::tr("The zip holds over %1 entries or %2 MB, which is the limit."), limits::zipEntries,
                   limits::zipBytes / limits::megabyte)};
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > limits::zipEntries) {
        return tooLarge;
    }
    QList<ZipEntry> entries;
    QSet<QString> names;
    quint64 total = 0;
    for (zip_int64_t index = 0; index < count; ++index) {
        const ZipEntry entry = entryAt(zip, index);
        if (const std::optional<ReadFailure> refusal = whyEntryIsRefused(entry, folder)) {
            return *refusal;
        }
        if (total += entry.info.size; total > limits::zipBytes) {
            return tooLarge;
        }
        if (isZipClutter(entry.name)) {
            continue;
        }
        // Other programs would each pick their own one of the two.
        if (names.contains(QDir::cleanPath(entry.name))) {
            return ReadFailure{.cause =
                                   formatText(Tr::tr("The zip has two entries named “%1”."), entry.name)};
        }
        names.insert(QDir::cleanPath(entry.name));
        entries.append(entry);
    }
    return entries;
}

ReadResult<Done> unpackEntry(zip_t* zip, const ZipEntry& entry, const QDir& folder) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> packed(zip_fopen_index(zip, entry.index, 0),
                                                                    zip_fclose);
    if (!packed) {
        return damagedZip();
    }
    QFile file(folder.path() + '/' + entry.name);
    bool isWritten =
        QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly | QIODevice::NewOnly);
    QByteArray block(qsizetype{1} << 16, Qt::Uninitialized);
    quint64 size = 0;
    zip_int64_t count = 0;
    // It stops at the declared size, whatever the data would inflate to.
    while (isWritten && size <= entry.info.size &&
           (count = zip_fread(packed.get(), block.data(), block.size())) > 0) {
        isWritten = file.write(block.constData(), count) == count;
        size += count;
    }
    if (!isWritten || !file.flush()) {
        return ReadFailure{.cause = formatText(Tr::tr("The zip’s entry “%1” cannot be unpacked: %2."),
                                               entry.name, file.errorString())};
    }
    return count == 0 && size == entry.info.size ? ReadResult<Done>(Done{}) : damagedZip();
}

} // namespace

ReadResult<ZipNames> unpackZip(const QString& zipPath, const QString& folder) {
    const Zip zip = QFileInfo(zipPath).isFile() ? zipAt(zipPath) : Zip(nullptr, zip_discard);
    if (!zip) {
        // It may be no zip at all, but an empty file or a Git LFS pointer.
        const ReadResult<QByteArray> bytes = readFile(zipPath, limits::megabyte);
        return bytes || bytes.error().kind == ReadFailure::Kind::TooLarge ? damagedZip() : bytes.error();
    }
    const ReadResult<QList<ZipEntry>> entries = listZip(zip.get(), folder);
    if (!entries) {
        return entries.error();
    }
    ZipNames names = ZipNames::Unicode;
    for (const ZipEntry& entry : *entries) {
        if (const ReadResult<Done> unpacked = unpackEntry(zip.get(), entry, folder); !unpacked) {
            return unpacked.error();
        }
        names = std::max(names, entry.readAs);
    }
    return names;
}

ReadResult<FileSet> readZip(const QByteArray& bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
    const Zip zip(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr,
                  zip_discard);
    if (!zip) {
        zip_source_free(source);
        return damagedZip();
    }
    // Nothing is unpacked, so no link in a real folder can matter to a name.
    const ReadResult<QList<ZipEntry>> entries = listZip(zip.get(), ":/zip");
    if (!entries) {
        return entries.error();
    }
    FileSet files;
    for (const ZipEntry& entry : *entries) {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> packed(
            zip_fopen_index(zip.get(), entry.index, 0), zip_fclose);
        const auto size = static_cast<qsizetype>(entry.info.size);
        QByteArray content(size + 1, Qt::Uninitialized);
        // The checksum is tested by reading past the end.
        if (!packed || zip_fread(packed.get(), content.data(), size) != size ||
            zip_fread(packed.get(), content.data() + size, 1) != 0) {
            return damagedZip();
        }
        content.chop(1);
        files.insert(QDir::cleanPath(entry.name), content);
    }
    return files;
}

QStringList fileNamesInZip(const QString& zipPath) {
    const Zip zip = zipAt(zipPath);
    const zip_int64_t count =
        zip ? std::min<zip_int64_t>(zip_get_num_entries(zip.get(), 0), limits::zipEntries) : 0;
    QStringList names;
    for (zip_int64_t index = 0; index < count; ++index) {
        names.append(entryAt(zip.get(), index).name.section('/', -1));
    }
    return names;
}

} // namespace skinsmith
