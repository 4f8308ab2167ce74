#include "core/packaging/destination.h"

#include "core/base/text.h"
#include "core/data/json_parser.h"
#include "core/files/files.h"
#include "core/formats/loose_identity.h"
#include "core/formats/skin_format.h"
#include "core/image/preview_mark.h"

#include <QDir>

namespace skinsmith {
namespace {

std::optional<Error> whyAnotherSkin(const QDir& folder, const FileSet& files) {
    constexpr const char* manifest = "source/skin.json";
    const ReadResult<DataNode> there = readJsonFile(folder.filePath(manifest));
    const QString id = there ? guessIdentity(*there).id : QString();
    if (!there || !files.contains(manifest) || id == guessIdentity(parseJson(files[manifest]).root).id) {
        return std::nullopt;
    }
    return errorIn(folder.path(), formatText(Tr::tr("The folder holds another skin, “%1”."), id));
}

bool isOwnFile(const QString& path, const ConversionRequest& request) {
    return std::ranges::any_of(request.ownFiles.value_or(QStringList()),
                               [&](const QString& own) { return isSameFile(own, path); });
}

std::optional<Error> whyFolderIsTaken(const FileSet& files, const ConversionRequest& request) {
    const QDir folder(request.output);
    if (folder.isEmpty(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
        return std::nullopt;
    }
    const QStringList reported = request.ownFiles ? QStringList() : untouchedExportFiles(folder.path());
    bool isOurs = false;
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        const QString path = folder.filePath(name);
        if (!isPresent(path)) {
            continue;
        }
        if (!reported.contains(name) && !isOwnFile(path, request) && sha256OfFile(path) != sha256Of(bytes)) {
            return errorIn(path,
                           Tr::tr("This file would be replaced, and it may hold work that is nowhere else."));
        }
        isOurs = true;
    }
    if (!isOurs) {
        return errorIn(folder.path(), Tr::tr("The folder is not empty, and Skinsmith did not make it."));
    }
    return request.ownFiles ? std::nullopt : whyAnotherSkin(folder, files);
}

} // namespace

std::optional<Error> whyInTheWay(const Skin& skin, const Draft& draft, const ConversionRequest& request) {
    const bool isOneFile = request.target->has(Capability::OneFile);
    for (const QString& file : draft.files.keys()) {
        const QString path = isOneFile ? request.output : QDir(request.output).filePath(file);
        if (std::ranges::any_of(sourceFilesOf(skin),
                                [&](const QString& input) { return isSameFile(input, path); })) {
            return errorIn(path, Tr::tr("This would write over the skin’s own file."));
        }
    }
    if (!isOneFile) {
        return whyFolderIsTaken(draft.files, request);
    }
    if (!isFreeForPicture(request.output) && !isOwnFile(request.output, request) &&
        sha256OfFile(request.output) != sha256Of(draft.files.first())) {
        return errorIn(request.output, Tr::tr("This would write over other art."));
    }
    return std::nullopt;
}

QStringList untouchedExportFiles(const QString& folder) {
    const ReadResult<DataNode> report = readJsonFile(QDir(folder).filePath(exportReportFile));
    const DataNode* recorded = report ? report->member("outputs") : nullptr;
    if (recorded == nullptr) {
        return {};
    }
    QStringList files{exportReportFile};
    for (const DataNode& output : recorded->children) {
        const bool isInside = !output.text.isEmpty() && !whyPathEscapes(folder, output.key);
        if (isInside && sha256OfFile(QDir(folder).filePath(output.key)) == output.text) {
            files.append(output.key);
        }
    }
    return files;
}

} // namespace skinsmith
