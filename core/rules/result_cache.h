#pragma once

#include "core/contracts/contract.h"
#include "core/formats/skin_finder.h"
#include "core/model/streaming.h"

#include <QIODevice>

namespace skinsmith {

/// Stands for all that a judgement of the skin depends on: its files, its sidecar, the contract, the language
/// and this build. Empty for a skin that depends on more, as one in a catalog or a zip does.
QByteArray cacheKeyOf(const SkinLocation& skin, const std::optional<Contract>& chosen,
                      const QString& question);

/// Nothing if the entry is missing or damaged.
std::optional<QByteArray> readCached(const QByteArray& key);
/// A cache that cannot be written costs only time, so this does not fail.
void writeCached(const QByteArray& key, const QByteArray& bytes);
/// Removes what was used longest ago, until the rest fits.
void trimCache(qint64 mostBytes = qint64{256} << 20);

/// What `judge` gave the last time that this question was asked of the same files, or else what it gives now.
/// `fieldsOf` ties the members of that which are kept.
template <typename Judge, typename FieldsOf>
auto cachedResult(const SkinLocation& skin, const std::optional<Contract>& chosen, const QString& question,
                  const Judge& judge, const FieldsOf& fieldsOf) {
    const QByteArray key = cacheKeyOf(skin, chosen, question);
    std::invoke_result_t<Judge> result;
    if (const std::optional<QByteArray> bytes = key.isEmpty() ? std::nullopt : readCached(key)) {
        QDataStream in(*bytes);
        readEach(in, fieldsOf(result));
        return result;
    }
    result = judge();
    // A file may have been saved while it was judged.
    if (!key.isEmpty() && key == cacheKeyOf(skin, chosen, question)) {
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        writeEach(out, fieldsOf(result));
        writeCached(key, bytes);
    }
    return result;
}

} // namespace skinsmith
