#include "core/packaging/build_plan.h"

#include "core/base/text.h"
#include "core/formats/licence.h"
#include "core/formats/package/package_format.h"
#include "core/formats/package/package_reader.h"
#include "core/image/image_writer.h"
#include "core/image/metadata.h"
#include "core/image/preview_mark.h"
#include "core/packaging/typescript.h"
#include "core/render/contact_sheet.h"
#include "core/render/picture_export.h"
#include "core/render/previews.h"
#include "core/rules/inspect.h"

#include <QDir>

namespace skinsmith {
namespace {

constexpr const char* manifestInput = "source/skin.json";

/// The contract's rows and no others: each action's first variant, or an empty row.
Inspection fixedRowsOf(Inspection source) {
    QList<Clip> rows;
    for (const ClipSpec& spec : std::as_const(source.contract.atlas.clips)) {
        const auto found = std::ranges::find(std::as_const(source.skin.clips), spec.action, &Clip::id);
        rows.append(found == source.skin.clips.cend() ? Clip{.id = spec.action} : *found);
    }
    source.skin.clips = rows;
    return source;
}

Artifact contactSheetArtifact(const Inspection& source) {
    const Inspection rows = fixedRowsOf(source);
    QStringList inputs{manifestInput};
    for (const Clip& clip : rows.skin.clips) {
        if (!clip.file.isEmpty()) {
            inputs.append("source/" + clip.file);
        }
    }
    return {"qa/contact-sheet.png", inputs, [rows] {
                QImage sheet = renderContactSheet(rows, false);
                sheet.setText("Software", previewMark);
                return encodePng(sheet);
            }};
}

void addClipArtifacts(BuildPlan& plan) {
    const Skin& skin = plan.source.skin;
    const QStringList stems = fileStemsOf(skin);
    QStringList runtimeFiles;
    QList<Artifact> previews;
    for (int clip = 0; clip < skin.clipCount(); ++clip) {
        const QString input = "source/" + skin.clips[clip].file;
        const Strip& strip = *std::ranges::find(packageOf(skin)->strips, skin.clips[clip].file, &Strip::file);
        runtimeFiles.append(stems[clip] + ".webp");
        plan.artifacts.append({"runtime/" + runtimeFiles.last(), {input}, [pixels = strip.image->pixels] {
                                   return encodeWebp(pixels);
                               }});
        previews.append({"qa/previews/" + stems[clip] + ".gif", {manifestInput, input}, [=] {
                             return encodeGif(animationOf(skin, clip));
                         }});
    }
    plan.artifacts += previews;
    plan.artifacts.append({"runtime/skin.ts", {manifestInput}, [source = plan.source, runtimeFiles] {
                               return typeScriptOf(source, runtimeFiles);
                           }});
}

} // namespace

Result<BuildPlan> planBuild(const QString& path, const Contract& contract) {
    const Result<SkinLocation> location = findOneSkin(path);
    if (!location) {
        return location.error();
    }
    const std::optional<QString> root = packageRootOf(location->entry);
    if (!root) {
        return errorIn(
            path,
            Tr::tr("This is not a package with a source/skin.json. Make one by exporting or converting it."));
    }
    // Without its sidecar, which is no input.
    BuildPlan plan{*root, inspect(readPackage(QDir(*root).filePath(manifestInput)), contract)};
    const Package& package = *packageOf(plan.source.skin);

    FileSet shipped = licenceFilesOf(plan.source.skin);
    shipped.insert("skin.json", package.source);
    for (const Strip& strip : package.strips) {
        if (strip.image) {
            shipped.insert(strip.file, strip.bytes);
        }
    }
    plan.artifacts.append(contactSheetArtifact(plan.source));
    addClipArtifacts(plan);
    for (const auto& [file, bytes] : std::as_const(shipped).asKeyValueRange()) {
        plan.inputs.insert("source/" + file, bytes);
        plan.artifacts.append(
            {"dist/" + file, {"source/" + file}, [source = bytes] { return withoutMetadata(source); }});
    }
    return plan;
}

QStringList filesInArtifactFolders(const QString& root) {
    QStringList files;
    for (const QString folder : artifactFolders) {
        const QFileInfo entry(QDir(root).filePath(folder));
        if (entry.isFile()) {
            files.append(folder);
        }
        for (const QString& file : filesUnder(entry.absoluteFilePath())) {
            files.append(folder + '/' + file);
        }
    }
    return files;
}

} // namespace skinsmith
