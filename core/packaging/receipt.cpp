#include "core/packaging/receipt.h"

#include "core/data/field.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/formats/draft.h"

#include <QDir>

namespace skinsmith {
namespace {

constexpr int receiptVersion = 1;

QMap<QString, QString> readHashes(const Field& field) {
    if (!field) {
        field.refuse(Tr::tr("is missing"));
    }
    QMap<QString, QString> hashes;
    for (const Field& entry : field.members()) {
        hashes.insert(entry.key(), entry.text());
    }
    return hashes;
}

} // namespace

QByteArray receiptOf(const BuildPlan& plan, const FileSet& outputs) {
    QStringList rows;
    std::ranges::transform(plan.source.contract.atlas.clips, std::back_inserter(rows), &ClipSpec::action);
    return toJson(dataMap({{"version", dataOf(receiptVersion)},
                           {"contract", dataOf(plan.source.contract.id)},
                           {"contactSheetRows", dataOf(rows)},
                           {"sources", hashesOf(plan.inputs)},
                           {"outputs", hashesOf(outputs)}}));
}

Result<Receipt> readReceipt(const QString& root) {
    const QString path = QDir(root).filePath(receiptPath);
    return readFields(path, readJsonFile(path), [](const Field& receipt) {
        receipt.requireVersion(receiptVersion);
        return Receipt{readHashes(receipt["sources"]), readHashes(receipt["outputs"])};
    });
}

} // namespace skinsmith
