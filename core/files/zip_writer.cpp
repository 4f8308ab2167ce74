#include "core/files/zip_writer.h"

#include <QDateTime>

#include <zip.h>

#include <memory>

namespace skinsmith {

QByteArray zipBytesOf(const QList<std::pair<QString, QByteArray>>& entries) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip(
        memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr, zip_discard);
    if (!zip) {
        return {};
    }
    zip_source_keep(memory.get());
    // A zip records local time, so this is the same date in every time zone.
    const auto date = static_cast<time_t>(QDateTime({2000, 1, 1}, {12, 0}).toSecsSinceEpoch());
    for (const auto& [name, bytes] : entries) {
        zip_source_t* source = zip_source_buffer(zip.get(), bytes.constData(), bytes.size(), 0);
        const zip_int64_t index =
            zip_file_add(zip.get(), name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            return {};
        }
        zip_set_file_compression(zip.get(), index, ZIP_CM_STORE, 0);
        zip_file_set_mtime(zip.get(), index, date, 0);
    }
    if (zip_close(zip.get()) != 0) {
        return {};
    }
    std::ignore = zip.release(); // Closing has freed it.
    zip_stat_t info{};
    if (zip_source_stat(memory.get(), &info) != 0 || zip_source_open(memory.get()) != 0) {
        return {};
    }
    QByteArray bytes(static_cast<qsizetype>(info.size), Qt::Uninitialized);
    const bool isRead = zip_source_read(memory.get(), bytes.data(), info.size) == bytes.size();
    zip_source_close(memory.get());
    return isRead ? bytes : QByteArray();
}

} // namespace skinsmith
