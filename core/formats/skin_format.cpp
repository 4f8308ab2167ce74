#include "core/formats/skin_format.h"

#include "core/base/text.h"
#include "core/formats/draft.h"
#include "core/formats/other_files.h"
#include "core/formats/sidecar.h"
#include "core/image/pixels.h"

#include <QDir>

namespace skinsmith {

namespace {

/// Puts pixels where one of the skin's frames lies, unless that could not be read.
void putFrame(SkinFiles& files, const Skin& skin, int frame, const QImage& pixels) {
    const FramePlace& place = skin.places[frame];
    if (skin.wasRead(frame) && pixels.size() == skin.frames[frame].size()) {
        copyPixels(files.images[QDir::cleanPath(place.file)].pixels, place.corner, pixels);
    }
}

bool hasSamePixels(const Frame& one, const Frame& other) {
    return one.pixels().cacheKey() == other.pixels().cacheKey();
}

} // namespace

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

bool SkinFormat::isMisread(const Inspection& inspection) const {
    return std::ranges::any_of(inspection.skin.faults, [](const Fault& fault) {
        return (isMandatory(fault.rule) || fault.rule == rule::manifestField) && !isSidecar(fault.file);
    });
}

ClipRules SkinFormat::clipRules(const Inspection& inspection) const {
    ClipRules rules{
        .shortestStepMs = 1, .requiredClip = inspection.skin.clips.value(0).id, .hasFixedTiming = true};
    std::ranges::transform(inspection.contract.atlas.clips, std::back_inserter(rules.usualNames),
                           &ClipSpec::id);
    for (const Profile& profile : inspection.contract.profiles) {
        std::ranges::copy_if(
            profile.actions, std::back_inserter(rules.usualNames),
            [&](const QString& action) { return inspection.contract.atlas.clipNamed(action) == nullptr; });
    }
    return rules;
}

Result<SkinFiles> SkinFormat::store(const Inspection& origin, const Skin& art) const {
    return withCellsFilled(origin.skin, art);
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
    fresh.mouth = skin.mouth;
    fresh.badgeMark = skin.badgeMark;
    fresh.isWithoutEmblem = skin.isWithoutEmblem;
    fresh.review = skin.review;
    fresh.zip = skin.zip;
    return fresh;
}

SkinFiles mergedWithDisk(const Skin& disk, const SkinFiles& mine, const QStringList& unsaved) {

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

SkinFiles withCellsFilled(const Skin& origin, const Skin& art) {
    QMap<int, Frame> cells;
    // A declared animation only lists the rows' cells again, so a row has the last word.
    QList<Clip> clips = origin.clips;
    std::ranges::stable_partition(clips, &Clip::isDeclared);
    for (const Clip& stored : std::as_const(clips)) {
        const Clip wanted = art.clips.value(art.findClip(stored.name()).value_or(-1));
        for (int step = 0; step < stored.stepCount(); ++step) {
            const int cell = stored.steps[step].frame;
            if (step < wanted.stepCount()) {
                cells.insert(cell, art.frames[wanted.steps[step].frame]);
            } else if (!stored.isDeclared) {
                cells.insert(cell, Frame(blankImage(origin.frames[cell].size())));
            }
        }
        for (const SpareCell& spare : stored.spareCells) {
            cells.insert(spare.frame, art.frames[spare.frame]);
        }
    }
    SkinFiles files = filesOf(origin);
    for (const auto& [cell, frame] : std::as_const(cells).asKeyValueRange()) {
        if (!hasSamePixels(frame, origin.frames[cell])) {
            putFrame(files, origin, cell, frame.pixels());
        }
    }
    return files;
}

SkinFiles withFramesRepainted(const Skin& origin, const Skin& art) {
    SkinFiles files = filesOf(origin);
    for (int frame = 0; frame < origin.frames.size(); ++frame) {
        if (!hasSamePixels(art.frames[frame], origin.frames[frame])) {
            putFrame(files, origin, frame, art.frames[frame].pixels());
        }
    }
    return files;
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
