#include "core/formats/saving.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/data/json_parser.h"
#include "core/data/yaml_parser.h"
#include "core/data/yaml_patcher.h"
#include "core/files/files.h"
#include "core/files/folder_lock.h"
#include "core/files/zip_folders.h"
#include "core/formats/draft.h"
#include "core/formats/file_writer.h"
#include "core/formats/project/project_file.h"
#include "core/formats/project/project_format.h"
#include "core/formats/review_file.h"
#include "core/formats/sidecar.h"
#include "core/formats/skin_format.h"
#include "core/image/image_writer.h"
#include "core/image/resaving.h"

#include <QDir>

namespace skinsmith {

namespace {

bool hasLosslessName(const QString& file) {
    return formatByExtension(file) == ImageFormat::Png || formatByExtension(file) == ImageFormat::WebP;
}

bool wasChangedElsewhere(const QString& path, const QString& file, const SkinFiles& saved) {
    if (saved.texts.contains(file)) {
        const ReadResult<QByteArray> text = SkinFiles().readText(path, file);
        return !text || *text != saved.texts[file];
    }
    if (saved.images.contains(file)) {
        const ReadResult<DecodedImage> image = readImageFile(path);
        return !image || image->pixels != saved.images[file].pixels;
    }

    return false;
}

void renameIn(DataNode& node, const QString& from, const QString& to) {
    if (node.kind == DataNode::Kind::Text && QDir::cleanPath(node.text.trimmed()) == from) {
        node.text = to;
    }
    for (DataNode& child : node.children) {
        renameIn(child, from, to);
    }
}

ReadResult<QByteArray> withFileRenamed(const QByteArray& text, bool isYaml, const QString& from,
                                       const QString& to) {
    const JsonDocument json = isYaml ? JsonDocument() : parseJson(text);
    ReadResult<DataNode> root = isYaml ? parseYaml(text) : json.root;
    if (!root || !json.complete) {
        return root ? *json.failure : root.error();
    }
    renameIn(*root, from, to);
    return isYaml ? patchYaml(text, *root) : patchJson(text, *root);
}

Outcome changedElsewhere(const QString& path) {
    return Outcome::inTheWay(
        errorIn(path, Tr::tr("Another program has changed this file since it was read.")));
}

Status writeProject(const QString& path, const Project& project) {
    const QFileInfo file(path);
    const Result<QByteArray> bytes = encodeProject(project, file.absoluteDir());
    if (!bytes) {
        return errorIn(path, bytes.error().message);
    }
    return writeTogether(file.path(), {{file.fileName(), *bytes}});
}

/// A sample has no sidecar to copy, so its marks are only in memory.
Result<QString> withMarksKept(const Skin& skin, const QString& entry) {
    Status kept = skin.review == Review() ? Done{} : changeReview(entry, {}, skin.review);
    if (kept && skin.mouth) {
        kept = rememberMouth(entry, skin.mouth);
    }
    if (kept && skin.badgeMark) {
        kept = rememberBadge(entry, skin.badgeMark);
    }
    if (kept && skin.isWithoutEmblem) {
        kept = rememberEmblem(entry, false);
    }
    return kept ? Result<QString>(entry) : kept.error();
}

} // namespace

FileSet encoded(const SkinFiles& files, const std::optional<QDir>& source) {
    FileSet set = files.texts;

    const QStringList names = files.images.keys();
    const QList<QByteArray> bytes = mapAll(names, [&](const QString& name) {
        const QImage pixels = files.images[name].pixels;
        return source ? encodeInPlaceOf(source->filePath(name), name, pixels) : encodeFor(name, pixels);
    });
    for (qsizetype index = 0; index < names.size(); ++index) {
        set.insert(names[index], bytes[index]);
    }
    return set;
}

Outcome saveChanges(const Skin& skin, const SkinFiles& saved, Overwrite may) {
    SkinFiles onDisk = saved;
    for (const QString& file : missingFilesOf(skin)) {
        onDisk.texts.remove(file);
        onDisk.images.remove(file);
    }
    const SkinFiles changed = filesOf(skin).differingFrom(onDisk);
    if (const std::optional<QString> reason = whyNotSavableInPlace(skin, changed)) {
        return Outcome::notWritten(errorIn(skin.entryPath, *reason));
    }
    const QDir folder(skin.folder());
    const FolderLock lock(folder.path());
    if (!lock.status()) {
        return Outcome::notWritten(lock.status().error());
    }
    for (const QString& file : changed.names()) {
        if (may != Overwrite::Anything && wasChangedElsewhere(folder.filePath(file), file, onDisk)) {
            return changedElsewhere(folder.filePath(file));
        }
    }
    const Status written = writeTogether(folder.path(), encoded(changed, folder));
    return written ? Outcome() : Outcome::notWritten(written.error());
}

Outcome saveProject(const Skin& place, const Project& project, const Project& saved, Overwrite may) {
    const QString& path = place.entryPath;
    if (const std::optional<QString> reason = whyNotSavableInPlace(place, {})) {
        return Outcome::notWritten(errorIn(path, *reason));
    }
    const FolderLock lock(place.folder());
    if (!lock.status()) {
        return Outcome::notWritten(lock.status().error());
    }
    // The same project may have been zipped another way.
    if (may != Overwrite::Anything && QFileInfo::exists(path) && !holdsProject(path, saved) &&
        readProjectFile(path).value_or(Project()) != saved) {
        return changedElsewhere(path);
    }
    const Status written = writeProject(path, project);
    return written ? Outcome() : Outcome::notWritten(written.error());
}

bool holdsProject(const QString& path, const Project& project) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::zipBytes);
    return bytes && *bytes == encodeProject(project, QFileInfo(path).dir()).value_or(QByteArray());
}

QStringList missingFilesOf(const Skin& skin) {
    QStringList files = filesOf(skin).names();
    if (formatOf(skin).has(Capability::Layers)) {
        files.append(QFileInfo(skin.entryPath).fileName());
    }
    files.removeIf([folder = QDir(skin.folder())](const QString& file) {
        return QFileInfo::exists(folder.filePath(file));
    });
    return files;
}

std::optional<QString> whyNotSavableInPlace(const Skin& skin, const SkinFiles& changed) {
    if (isUntitled(skin)) {
        return Tr::tr("This project has no file yet.");
    }
    if (isBundled(skin.entryPath)) {
        return Tr::tr("A sample cannot be changed. Save a copy of it.");
    }
    if (isInZip(skin.entryPath)) {
        return Tr::tr("A skin in a zip cannot be changed there. Save a copy of it.");
    }
    for (const auto& [file, image] : changed.images.asKeyValueRange()) {
        if (image.header.animated) {
            return formatText(
                Tr::tr("%1 is animated, and saving over it would lose its other frames. Save a copy."), file);
        }
        if (!hasLosslessName(file)) {
            return formatText(Tr::tr("%1 is not a PNG or WebP, so it cannot keep these pixels. Save a copy."),
                              file);
        }
    }
    return std::nullopt;
}

Result<SkinFiles> withLosslessNames(const Skin& skin, const QStringList& images) {
    SkinFiles files = filesOf(skin);
    if (!formatOf(skin).has(Capability::OneImage)) {
        for (const QString& file : images) {
            if (hasLosslessName(file) || files.texts.isEmpty()) {
                continue;
            }
            QString stem = skin.sheet ? "spritesheet" : file.chopped(QFileInfo(file).suffix().size());
            stem.chop(stem.endsWith('.') ? 1 : 0);
            QString name = stem + ".png";
            for (int number = 2; files.images.contains(name); ++number) {
                name = formatText("%1-%2.png", stem, number);
            }
            const ReadResult<QByteArray> text =
                withFileRenamed(files.texts.first(), !formatOf(skin).has(Capability::Identity), file, name);
            if (!text) {
                return errorIn(skin.entryPath, text.error().cause);
            }
            files.texts.first() = *text;
            DecodedImage image = files.images.take(file);
            image.header.format = ImageFormat::Png;
            image.header.lossy = false;
            files.images.insert(name, image);
        }
    }
    return files;
}

Result<QString> saveCopy(const Skin& skin, const QString& path) {

    if (formatOf(skin).has(Capability::OneImage)) {
        Status written = hasLosslessName(path)
                             ? checkAnimationIsKept(skin, path)
                             : errorIn(path, Tr::tr("Not written: end the name in .png or .webp."));
        if (written) {
            const QByteArray bytes = encodeInPlaceOf(skin.entryPath, path, skin.sheet->pixels);
            written = bytes.isEmpty() ? notEncoded(path) : writeFile(path, bytes);
        }
        if (written) {
            written = copySidecar(skin.entryPath, path);
        }
        return written ? withMarksKept(skin, path) : written.error();
    }
    const Result<SkinFiles> held = withLosslessNames(skin, filesOf(skin).images.keys());
    if (!held) {
        return held.error();
    }
    // A catalog is read here and written below.
    const FolderLock lock(path);
    const Result<CopyLayout> layout =
        lock.status() ? formatOf(skin).layOutCopy(skin, path) : lock.status().error();
    if (!layout) {
        return layout.error();
    }
    const QDir folder(QDir::cleanPath(path + '/' + layout->subfolder));
    const QDir source(skin.folder());
    FileSet files = layout->companions;
    const QString entry = source.relativeFilePath(skin.entryPath);
    const FileSet sidecar = sidecarForCopy(skin.entryPath, folder.filePath(entry));
    for (const auto& [name, bytes] : sidecar.asKeyValueRange()) {
        files.insert(QDir::cleanPath(QFileInfo(entry).path() + '/' + name), bytes);
    }
    files.insert(encoded(*held, source));
    FileSet placed = layout->outerFiles;
    for (const auto& [name, bytes] : std::as_const(files).asKeyValueRange()) {
        placed.insert(layout->subfolder + name, bytes);
    }
    for (const QString& file : placed.keys()) {
        if (isPresent(QDir(path).filePath(file))) {
            return errorIn(QDir(path).filePath(file),
                           Tr::tr("Not written: this file is in the way. Choose another folder."));
        }
    }
    placed.insert(layout->updates);
    const Status written = writeTogether(path, placed);
    return written ? withMarksKept(skin, folder.filePath(entry)) : written.error();
}

Result<QString> saveProjectCopy(const Skin& place, const Project& project, const QString& path) {
    if (!projectFormat().claims(path)) {
        return errorIn(path, Tr::tr("Not written: end the name in .skinsmith."));
    }
    Status written = writeProject(path, project);
    if (written && !isSameFile(place.entryPath, path)) {
        written = forgetExports(path);
    }
    // A runtime's sidecar has marks and a contract, which a project holds itself.
    if (written && formatOf(place).has(Capability::Layers)) {
        written = copySidecar(place.entryPath, path);
    }
    return written ? withMarksKept(Skin{.review = place.review}, path) : written.error();
}

} // namespace skinsmith
