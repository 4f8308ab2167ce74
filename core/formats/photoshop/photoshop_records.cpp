#include "core/formats/photoshop/photoshop_records.h"

#include "core/base/limits.h"

#include <algorithm>
#include <array>

namespace skinsmith {

namespace {

QRect photoshopRectIn(BigEndianReader& data) {
    const std::array sides{data.signedDword(), data.signedDword(), data.signedDword(), data.signedDword()};
    const auto [top, left, bottom, right] = sides;
    if (bottom <= top || right <= left) {
        return {};
    }
    requireSound(
        std::ranges::all_of(sides, [](qint64 side) { return qAbs(side) <= limits::placementOffset; }));
    return {static_cast<int>(left), static_cast<int>(top), static_cast<int>(right - left),
            static_cast<int>(bottom - top)};
}

void readPhotoshopMasks(BigEndianReader data, PhotoshopRecord& record) {
    constexpr int switchedOff = 2;
    constexpr int rendered = 8;
    constexpr int maskBytes = 18;
    const auto add = [&](PhotoshopRecord::Mask mask, int flags) {
        mask.isRendered = (flags & rendered) != 0;
        if ((flags & switchedOff) == 0 && record.channels.contains(mask.channel)) {
            record.masks.append(mask);
        }
    };
    if (data.rest().size() >= maskBytes) {
        const PhotoshopRecord::Mask mask{-2, photoshopRectIn(data), data.byte()};
        add(mask, data.byte());
    }
    // Beside a vector mask, the painted one comes second.
    if (data.rest().size() >= maskBytes && record.channels.contains(-3)) {
        const int flags = data.byte();
        const int levelOutside = data.byte();
        add({-3, photoshopRectIn(data), levelOutside}, flags);
    }
}

void applyPhotoshopBlocks(PhotoshopRecord& record) {
    if (record.blocks.contains("luni")) {
        BigEndianReader name(record.blocks.value("luni"));
        record.name.clear();
        for (qint64 left = name.dword(); left > 0; --left) {
            record.name.append(QChar(name.word()));
        }
        record.name.remove(QChar());
    }
    if (record.blocks.contains("iOpa")) {
        record.opacity = record.opacity * BigEndianReader(record.blocks.value("iOpa")).byte() / 255;
    }
    if (record.hasAnyOf({"lsct", "lsdk"})) {
        using enum PhotoshopRecord::Kind;
        BigEndianReader section(record.blocks.value("lsct", record.blocks.value("lsdk")));
        const qint64 kind = section.dword();
        requireSound(kind <= 3);
        record.kind = std::array{Pixels, Group, Group, GroupStart}.at(kind);
        if (section.rest().size() >= 8) {
            record.blendKey = section.rest().sliced(4, 4).toByteArray();
        }
    }
}

/// Each channel's id and length go to `lengths`, since the pixels follow all the records.
PhotoshopRecord readPhotoshopRecord(BigEndianReader& data, QList<std::pair<int, qint64>>& lengths) {
    constexpr int hidden = 2;
    PhotoshopRecord record{.area = photoshopRectIn(data)};
    for (int left = data.word(); left > 0; --left) {
        lengths.append({data.signedWord(), 0});
        lengths.last().second = data.dword();
        record.channels.insert(lengths.last().first, {});
    }
    requireSound(data.take(4) == QByteArrayView("8BIM"));
    record.blendKey = data.take(4).toByteArray();
    record.opacity = data.byte();
    record.isClipped = data.byte() != 0;
    record.isVisible = (data.byte() & hidden) == 0;
    data.byte();
    BigEndianReader extra = data.part(data.dword());
    readPhotoshopMasks(extra.part(extra.dword()), record);
    extra.take(extra.dword());
    const int nameLength = extra.byte();
    record.name = QString::fromLatin1(extra.take(nameLength));
    record.blocks = readPhotoshopBlocks(extra);
    applyPhotoshopBlocks(record);
    return record;
}

} // namespace

bool PhotoshopRecord::hasAnyOf(const QByteArrayList& keys) const {
    return std::ranges::any_of(keys, [this](const QByteArray& key) { return blocks.contains(key); });
}

PhotoshopBlocks readPhotoshopBlocks(BigEndianReader data) {
    constexpr int headerBytes = 12;
    PhotoshopBlocks blocks;
    while (data.rest().size() >= headerBytes) {
        // Programs disagree on the padding between blocks.
        if (!data.rest().startsWith("8BIM") && !data.rest().startsWith("8B64")) {
            data.byte();
            continue;
        }
        const QByteArray key = data.take(8).last(4).toByteArray();
        blocks.insert(key, data.take(data.dword()));
    }
    return blocks;
}

QList<PhotoshopRecord> readPhotoshopRecords(BigEndianReader data, int count) {
    QList<PhotoshopRecord> records;
    QList<QList<std::pair<int, qint64>>> lengths(count);
    for (auto& own : lengths) {
        records.append(readPhotoshopRecord(data, own));
    }
    for (int index = 0; index < count; ++index) {
        for (const auto& [id, length] : lengths.at(index)) {
            records[index].channels[id] = data.take(length);
        }
    }
    return records;
}

} // namespace skinsmith
