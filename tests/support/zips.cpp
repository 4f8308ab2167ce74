#include "tests/support/zips.h"

#include "tests/support/fixtures.h"

#include <QDataStream>

#include <zlib.h>

namespace skinsmith::test {

namespace {

QByteArray unicodePathOf(const ZipItem& item) {
    const QByteArray name = item.unicodeName.toUtf8();
    QByteArray field;
    QDataStream out(&field, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out << quint16{0x7075} << static_cast<quint16>(name.size() + 5) << quint8{1}
        << static_cast<quint32>(
               crc32(0, reinterpret_cast<const Bytef*>(item.name.constData()), item.name.size()));
    return name.isEmpty() ? QByteArray() : field + name;
}

} // namespace

QByteArray zipOf(const QList<ZipItem>& items) {
    QByteArray body;
    QByteArray directory;
    QDataStream bodyOut(&body, QIODevice::WriteOnly);
    QDataStream directoryOut(&directory, QIODevice::WriteOnly);
    bodyOut.setByteOrder(QDataStream::LittleEndian);
    directoryOut.setByteOrder(QDataStream::LittleEndian);
    for (const ZipItem& item : items) {
        // Qt puts a length and zlib's header before the stream, and a checksum after it.
        const QByteArray packed =
            item.bytes.isEmpty() ? QByteArray("\x03\x00", 2) : qCompress(item.bytes).mid(6).chopped(4);
        const QByteArray extra = unicodePathOf(item);
        const auto describe = [&](QDataStream& out) {
            out << quint16{20} << quint16{0} << quint16{8} << quint32{0}
                << static_cast<quint32>(
                       crc32(0, reinterpret_cast<const Bytef*>(item.bytes.constData()), item.bytes.size()))
                << static_cast<quint32>(packed.size()) << item.declaredSize.value_or(item.bytes.size())
                << static_cast<quint16>(item.name.size()) << static_cast<quint16>(extra.size());
        };
        describe(directoryOut << quint32{0x02014b50} << quint16{20});
        directoryOut << quint16{0} << quint32{0} << quint32{0} << static_cast<quint32>(body.size());
        directoryOut.writeRawData((item.name + extra).constData(), item.name.size() + extra.size());
        describe(bodyOut << quint32{0x04034b50});
        bodyOut.writeRawData((item.name + extra + packed).constData(),
                             item.name.size() + extra.size() + packed.size());
    }
    const auto count = static_cast<quint16>(items.size());
    const auto size = static_cast<quint32>(directory.size());
    directoryOut << quint32{0x06054b50} << quint32{0} << count << count << size
                 << static_cast<quint32>(body.size()) << quint16{0};
    return body + directory;
}

QList<ZipItem> zipItemsOf(const QString& folder, const QByteArray& prefix) {
    QList<ZipItem> items;
    const FileSet files = treeOf(folder);
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        items.append({prefix + name.toUtf8(), bytes});
    }
    return items;
}

} // namespace skinsmith::test
