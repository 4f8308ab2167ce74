#include "core/formats/sidecar.h"

#include "core/base/limits.h"
#include "core/contracts/contract_reader.h"
#include "core/data/field.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/data/yaml_patcher.h"
#include "core/files/files.h"
#include "core/files/folder_lock.h"
#include "core/files/zip_folders.h"
#include "core/formats/repository.h"
#include "core/formats/skin_finder.h"
#include "core/formats/skin_format.h"

#include <QDir>

namespace skinsmith {
namespace {

constexpr QLatin1String sidecarSuffix(".skinsmith.json");
constexpr const char* exportedKey = "exported";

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

QString sidecarBeside(const QString& entryPath) {
    const std::optional<QString> package = packageRootOf(entryPath);
    const QFileInfo entry(package ? *package + "/source/skin.json" : entryPath);
    // A project and the atlas that it exports often have one name.
    const QString kind = formatOfFile(entryPath).has(Capability::Layers) ? ".project" : "";
    return entry.dir().filePath(entry.completeBaseName() + kind + sidecarSuffix);
}

QString sidecarAmongReviews(const QString& entryPath) {
    const QString entry = pathBesideZip(entryPath);
    const std::optional<Repository> repository = repositoryOf(entry).value_or(std::nullopt);
    if (!repository || !repository->holds(entry)) {
        return {};
    }
    return repository->inReviewFolder(pathBesideZip(sidecarBeside(entryPath)));
}

QString sidecarPathOf(const QString& entryPath) {
    QString beside = sidecarBeside(entryPath);
    if (QFileInfo::exists(beside) || isInZip(entryPath)) {
        return beside;
    }
    const QString apart = sidecarAmongReviews(entryPath);
    return apart.isEmpty() ? beside : apart;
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
        } else if (const Result<std::optional<Repository>> repository = repositoryOf(entryPath);
                   !repository) {
            return Fault{.rule = rule::manifestField,
                         .detail = repository.error().message,
                         .file = Repository::fileName};
        } else if (*repository && (*repository)->holds(entryPath)) {
            sidecar.contract = (*repository)->contract;
        }
        return sidecar;
    } catch (const FieldError& error) {
        return Fault{
            .rule = rule::manifestField, .detail = error.cause, .file = file.fileName(), .line = error.line};
    }
}

Status changeSidecar(const QString& entryPath, const std::function<void(DataNode&)>& change) {
    const QString path = sidecarPathOf(entryPath);
    if (QFileInfo::exists(entryPath)) {
        QDir().mkpath(QFileInfo(path).path());
    }
    return changeSidecarAt(path, change);
}

Status changeSidecarAt(const QString& path, const std::function<void(DataNode&)>& change) {
    const FolderLock lock(QFileInfo(path).path());
    if (!lock.status()) {
        return lock.status();
    }
    const ReadResult<DataNode> data = readOrStart(path);
    const Result<DataNode> changed = readFields(path, data, [&](const Field& root) {
        root.requireVersion(sidecarVersion);
        DataNode copy = *data;
        change(copy);
        return copy;
    });
    return changed ? writeFile(path, toJson(*changed)) : changed.error();
}

FileSet sidecarForCopy(const QString& entryPath, const QString& copyPath) {
    const QFileInfo from(sidecarPathOf(entryPath));
    const QFileInfo to(sidecarPathOf(copyPath));
    const ReadResult<QByteArray> text = readFile(from.filePath(), limits::manifestBytes);
    if (!text) {
        return {};
    }
    const JsonDocument old = parseJson(*text);
    DataNode root = old.root;
    // A copy has exported nothing yet.
    root.children.removeIf([](const DataNode& member) { return member.key == exportedKey; });
    FileSet files;
    const auto repoint = [&](DataNode* path) {
        if (path == nullptr || path->kind != DataNode::Kind::Text || QDir::isAbsolutePath(path->text)) {
            return;
        }
        if (isInZip(entryPath)) {
            addIfInside(files, from.path(), path->text);
        } else {
            path->text =
                to.absoluteDir().relativeFilePath(QDir::cleanPath(from.absoluteDir().filePath(path->text)));
        }
    };
    DataNode* contract = root.writableMember("contract");
    repoint(contract != nullptr && valueNamed(contract->text, builtInContractNames) ? nullptr : contract);
    repoint(root.writableMember("content"));
    DataNode* link = root.writableMember("linkedSource");
    repoint(link != nullptr ? link->writableMember("path") : nullptr);
    files.insert(to.fileName(), old.failure || root.hasValueOf(old.root) ? *text : patchJson(*text, root));
    return files;
}

Status copySidecar(const QString& entryPath, const QString& copyPath) {
    const QFileInfo to(sidecarPathOf(copyPath));
    FileSet files =
        isSameFile(sidecarPathOf(entryPath), to.filePath()) ? FileSet() : sidecarForCopy(entryPath, copyPath);
    if (files.isEmpty()) {
        return Done{};
    }
    const FolderLock lock(to.path());
    const DataNode carried = parseJson(files[to.fileName()]).root;
    const bool merges = isPresent(to.filePath());
    files.removeIf([&](const FileSet::iterator& file) { return isPresent(to.dir().filePath(file.key())); });
    Status written = lock.status() ? writeTree(to.path(), files) : lock.status();
    if (!written || !merges) {
        return written;
    }
    return changeSidecar(copyPath, [&](DataNode& root) {
        for (const DataNode& member : carried.children) {
            if (member.key != "review" || root.member("review") == nullptr) {
                root.set(member.key, member);
            }
        }
    });
}

QMap<QString, QString> recordedExports(const QString& entryPath) {
    const DataNode root = readOrStart(sidecarPathOf(entryPath)).value_or(DataNode());
    QMap<QString, QString> hashes;
    if (const DataNode* exported = root.member(exportedKey)) {
        for (const DataNode& target : exported->children) {
            hashes.insert(target.key, target.text);
        }
    }
    return hashes;
}

Status recordExport(const QString& entryPath, const QString& target, const QString& hash) {
    return changeSidecar(entryPath, [&](DataNode& root) {
        const DataNode* earlier = root.member(exportedKey);
        DataNode exported =
            earlier != nullptr && earlier->kind == DataNode::Kind::Map ? *earlier : dataMap({});
        exported.set(target, dataOf(hash));
        root.set(exportedKey, exported);
    });
}

Status forgetExports(const QString& entryPath) {
    if (recordedExports(entryPath).isEmpty()) {
        return Done{};
    }
    return rememberKey(entryPath, exportedKey, dataMap({}));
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
