#include "core/packaging/project_exports.h"

#include "core/base/text.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/files/files.h"
#include "core/formats/licence.h"
#include "core/formats/sidecar.h"
#include "core/packaging/conversion.h"

#include <QDir>

namespace skinsmith {

namespace {

/// The sidecar's key for the hash of each export as it was written. In the project it would be a change to
/// save.
constexpr const char* exportedKey = "exported";

QString hashOfExport(const SkinFormat& format, const QString& path) {
    const Skin skin = format.cut(format.read(format.entryIn(path), {}, {}), format.contract());
    QString hashes;
    for (const QString& file : sourceFilesOf(skin)) {
        hashes += sha256OfFile(file);
    }
    return sha256Of(hashes.toLatin1() + licenceFilesOf(skin).values().join());
}

DataNode recordedExports(const DataNode& sidecar) {
    const DataNode* exported = sidecar.member(exportedKey);
    return exported != nullptr && exported->kind == DataNode::Kind::Map ? *exported : dataMap({});
}

Outcome exportTo(const Inspection& project, const ExportTarget& target, bool force) {
    const SkinFormat* format = formatWithId(target.format, Capability::Conversion);
    if (format == nullptr || format->has(Capability::Layers)) {
        return Outcome::notWritten(
            errorIn(target.path, formatText(Tr::tr("“%1” is not a format that a project can be exported to."),
                                            target.format)));
    }
    const QString& entry = project.skin.entryPath;
    const QString name = QFileInfo(entry).dir().relativeFilePath(target.path);
    const ReadResult<DataNode> sidecar = readJsonFile(sidecarPathOf(entry));
    const DataNode recorded = recordedExports(sidecar ? *sidecar : DataNode());
    const bool isUntouched =
        recorded.member(name) != nullptr && recorded.member(name)->text == hashOfExport(*format, target.path);
    Outcome outcome =
        convertSkin(project, {.target = format, .output = target.path, .force = force || isUntouched});
    if (outcome.didWork() && !isBundled(entry)) {
        // Without the record, the next export only asks first.
        std::ignore = changeSidecar(entry, [&](DataNode& root) {
            DataNode exported = recordedExports(root);
            exported.set(name, dataOf(hashOfExport(*format, target.path)));
            root.set(exportedKey, exported);
        });
    }
    return outcome;
}

} // namespace

Outcome exportProject(const Inspection& project, const QList<ExportTarget>& targets, bool force) {
    Outcome all{passes(project.findings) ? Outcome::Kind::Done : Outcome::Kind::ErrorsFound,
                {},
                {},
                project.findings};
    QStringList summaries;
    for (const ExportTarget& target : targets) {
        const Outcome outcome = exportTo(project, target, force);
        all.kind = std::max(all.kind, outcome.kind);
        summaries.append(outcome.summary);
        all.details += outcome.details;
    }
    all.details.removeDuplicates();
    all.summary = summaries.join(' ');
    return all;
}

} // namespace skinsmith
