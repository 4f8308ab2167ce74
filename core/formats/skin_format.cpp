#include "core/formats/skin_format.h"

#include "core/base/text.h"
#include "core/formats/draft.h"
#include "core/formats/other_files.h"
#include "core/formats/sidecar.h"

#include <QDir>

namespace skinsmith {

QString SkinFormat::title() const {
    return QCoreApplication::translate("Format", m_info.title);
}

QString SkinFormat::entryIn(const QString& output) const {
    return manifests().isEmpty() ? output : QDir(output).filePath(manifests().first());
}

bool SkinFormat::claims(const QString& path) const {
    return manifests().contains(QFileInfo(path).fileName());
}

Skin SkinFormat::reread(const Skin& skin, const SkinFiles& held) const {
    return read(skin.entryPath, held, {});
}

Skin SkinFormat::cut(Skin skin, const Contract& /*contract*/) const {
    return skin;
}

const Contract& SkinFormat::contractFor(const Skin& /*skin*/) const {
    return contract();
}

FormatLabel SkinFormat::labelOf(const Skin& /*skin*/) const {
    return {id(), title()};
}

QStringList SkinFormat::neighbours(const Skin& /*skin*/) const {
    return {};
}

void SkinFormat::changeImage(Skin& skin, const QString& /*file*/,
                             const std::function<void(QImage&)>& change) const {
    if (skin.sheet) {
        change(skin.sheet->pixels);
    }
}

std::optional<QString> SkinFormat::whyFixed(const Inspection& inspection, int /*clip*/,
                                            Ability ability) const {
    const Skin& skin = inspection.skin;
    if (ability == Ability::Kind || ability == Ability::PackageMetadata) {
        return Tr::tr("This format cannot store this setting.");
    }
    if (ability == Ability::Metadata) {
        return has(Capability::Identity)
                   ? std::nullopt
                   : std::optional(Tr::tr("An image on its own has no manifest to store this in."));
    }
    if (skin.isStill() || (skin.isSprite() && skin.frames.size() == 1)) {
        return Tr::tr("A single picture has no timeline.");
    }
    return Tr::tr(
        "An atlas’s rows, frame counts and timings are fixed by its contract. A package’s are free.");
}

bool SkinFormat::isMisread(const Inspection& inspection) const {
    return std::ranges::any_of(inspection.skin.faults, [](const Fault& fault) {
        return (isMandatory(fault.rule) || fault.rule == rule::manifestField) && !isSidecar(fault.file);
    });
}

ClipRules SkinFormat::clipRules(const Inspection& /*inspection*/) const {
    return {};
}

Result<SkinFiles> SkinFormat::pack(const Inspection& inspection, const Arrangement& /*arrangement*/) const {
    return files(inspection.skin);
}

Result<CopyLayout> SkinFormat::layOutCopy(const Skin& skin, const QString& /*folder*/) const {
    return CopyLayout{.companions = otherFilesOf(skin)};
}

Skin SkinFormat::blank(const QString& /*output*/, const SkinIdentity& /*identity*/,
                       const Contract& /*contract*/) const {
    return {};
}

Draft SkinFormat::convert(const Inspection& /*source*/, const SkinIdentity& /*identity*/,
                          const QString& /*output*/) const {
    return {};
}

SkinFiles filesOf(const Skin& skin) {
    SkinFiles files = formatOf(skin).files(skin);
    // A manifest that could not be read is not there to be saved.
    files.texts.removeIf([](const auto& text) { return text.value().isEmpty(); });
    return files;
}

Skin rereadSkin(const Skin& skin, const SkinFiles& files) {
    if (files.isEmpty()) {
        return skin;
    }
    Skin fresh = formatOf(skin).reread(skin, files);
    // A project holds its own marks.
    if (!formatOf(skin).has(Capability::Layers)) {
        fresh.mouth = skin.mouth;
        fresh.badgeMark = skin.badgeMark;
        fresh.isWithoutEmblem = skin.isWithoutEmblem;
    }
    fresh.review = skin.review;
    fresh.zip = skin.zip;
    return fresh;
}

SkinFiles mergedWithDisk(const Skin& disk, const SkinFiles& mine, const QStringList& unsaved) {
    if (!mine.projects.isEmpty()) {
        return mine;
    }
    const SkinFiles onDisk = filesOf(disk);
    const auto over = [&](const QStringList& names) {
        SkinFiles files = mine.overlaidWith(onDisk);
        for (const QString& name : names) {
            if (mine.texts.contains(name)) {
                files.texts.insert(name, mine.texts[name]);
            } else {
                files.setImage(name, mine.images[name].pixels);
            }
        }
        return files;
    };
    const SkinFiles merged = over(unsaved);
    const QStringList used = filesOf(rereadSkin(disk, merged)).names();
    const bool keepsAll =
        std::ranges::all_of(unsaved, [&](const QString& name) { return used.contains(name); });
    return keepsAll ? merged : over(mine.names());
}

QStringList sourceFilesOf(const Skin& skin) {
    const QDir base(skin.folder());
    QStringList files{QDir::cleanPath(skin.entryPath)};
    for (const Clip& clip : skin.clips) {
        files.append(QDir::cleanPath(base.filePath(clip.file)));
    }
    files += formatOf(skin).neighbours(skin);
    files.removeDuplicates();
    return files;
}

std::optional<QString> whyFixed(const Inspection& inspection, int clip, Ability ability) {
    const SkinFormat& format = formatOf(inspection.skin);
    const std::optional<QString> reason = format.whyFixed(inspection, clip, ability);
    return reason || !format.isMisread(inspection)
               ? reason
               : Tr::tr("Part of the manifest or its images could not be read, and would be lost. Mend those "
                        "errors first.");
}

std::optional<QString> whyUneditable(const Skin& skin, int frame) {
    if (!skin.wasRead(frame)) {
        return Tr::tr("This cell’s file could not be read, so it cannot be drawn on. Restore the file, or "
                      "delete the frame.");
    }
    return std::nullopt;
}

FileSet sampleFiles(const QString& sample) {
    const QString folder = ":/samples/" + sample;
    FileSet files;
    for (const QString& file : filesUnder(folder)) {
        addIfInside(files, folder, file);
    }
    return files;
}

} // namespace skinsmith
