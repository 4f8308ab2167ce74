#include "core/formats/sidecar.h"

#include "core/contracts/contract_reader.h"
#include "core/data/field.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/formats/skin_finder.h"
#include "core/support/files.h"
#include "core/support/limits.h"

#include <QDir>

namespace skinsmith {
namespace {

constexpr QLatin1String sidecarSuffix(".skinsmith.json");

ReadResult<DataNode> readOrStart(const QString& path) {
    if (QFileInfo::exists(path)) {
        return readJsonFile(path);
    }
    return dataMap({{"version", dataOf(sidecarVersion)}});
}

Status rememberKey(const QString& entryPath, const QString& key, const DataNode& value) {
    return changeSidecar(entryPath, [&](DataNode& root) { root.set(key, value); });
}

} // namespace

QString sidecarPathOf(const QString& entryPath) {
    const std::optional<QString> package = packageRootOf(entryPath);
    const QFileInfo entry(package ? *package + "/source/skin.json" : entryPath);
    return entry.dir().filePath(entry.completeBaseName() + sidecarSuffix);
}

bool isSidecar(const QString& path) {
    return path.endsWith(sidecarSuffix);
}

Result<Sidecar, Fault> readSidecar(const QString& entryPath) {
    const QFileInfo file(sidecarPathOf(entryPath));
    const ReadResult<DataNode> data = readOrStart(file.filePath());
    if (!data) {
        return faultOf(data.error(), file.fileName());
    }
    try {
        const Field root(*data);
        root.requireVersion(sidecarVersion);
        const Field reference = root["contract"];
        Sidecar sidecar;
        if (root["mouth"]) {
            sidecar.mouth = root["mouth"].rect();
        }
        if (const Field badge = root["badge"]) {
            sidecar.badge = {badge["clip"].text(), badge["frame"].integer(0, limits::imageSide),
                             badge["area"].rect()};
        }
        sidecar.isWithoutEmblem = !root["emblem"].booleanOr(true);
        if (root["content"]) {
            sidecar.contentPath = file.dir().filePath(root["content"].text());
        }
        if (reference) {
            const Result<Contract> contract = loadContract(reference.text(), file.path());
            if (!contract) {
                throw FieldError(contract.error().message, reference.line());
            }
            sidecar.contract = *contract;
        }
        return sidecar;
    } catch (const FieldError& error) {
        return Fault{
            .rule = Rule::ManifestField, .detail = error.cause, .file = file.fileName(), .line = error.line};
    }
}

Status changeSidecar(const QString& entryPath, const std::function<void(DataNode&)>& change) {
    const QString path = sidecarPathOf(entryPath);
    const ReadResult<DataNode> data = readOrStart(path);
    const Result<DataNode> changed = readFields(path, data, [&](const Field& root) {
        root.requireVersion(sidecarVersion);
        DataNode copy = *data;
        change(copy);
        return copy;
    });
    return changed ? writeFile(path, toJson(*changed)) : changed.error();
}

Status rememberEmblem(const QString& entryPath, bool hasOne) {
    return rememberKey(entryPath, "emblem", dataOf(hasOne));
}

Status rememberContract(const QString& entryPath, const Contract& contract) {
    const QDir folder = QFileInfo(sidecarPathOf(entryPath)).absoluteDir();
    return rememberKey(
        entryPath, "contract",
        dataOf(contract.path.isEmpty() ? contract.id : folder.relativeFilePath(contract.path)));
}

Status rememberMouth(const QString& entryPath, const std::optional<QRect>& mouth) {
    return rememberKey(entryPath, "mouth", mouth ? dataOf(*mouth) : DataNode());
}

Status rememberContent(const QString& entryPath, const QString& contentPath) {
    return rememberKey(entryPath, "content",
                       dataOf(QFileInfo(entryPath).absoluteDir().relativeFilePath(contentPath)));
}

Status rememberBadge(const QString& entryPath, const std::optional<BadgeMark>& badge) {
    return rememberKey(entryPath, "badge",
                       badge ? dataMap({{"clip", dataOf(badge->clip)},
                                        {"frame", dataOf(badge->frame)},
                                        {"area", dataOf(badge->area)}})
                             : DataNode());
}

} // namespace skinsmith
