#include "core/import/raw_art.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/files/zip_folders.h"
#include "core/formats/shimeji/shimeji.h"
#include "core/image/keying.h"
#include "core/image/pixels.h"
#include "core/import/clip_names.h"
#include "core/import/extraction.h"
#include "core/import/sheet_rows.h"
#include "core/import/source_reader.h"
#include "core/import/views.h"

#include <QDir>
#include <QRegularExpression>

namespace skinsmith {

namespace {

/// The files of a folder and of its subfolders, with numbered frames together and in order.
QMap<QString, QMap<qint64, QString>> groupFiles(const QDir& folder, int depth = 1) {
    static const QRegularExpression numbered(R"(^(?!.*strip\d+$)(.*?)[-_. (]*(?:frame[-_ ]*)?(\d{1,9})\)?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    QMap<QString, QMap<qint64, QString>> groups;
    for (const QFileInfo& file :
         folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        // The number of a look row is part of its name.
        const QRegularExpressionMatch match = numbered.match(
            plainName(file.completeBaseName()).section('-', -3, -2) == "look-row" ? QString()
                                                                                  : file.completeBaseName());
        if (file.isDir()) {
            groups.insert(depth > 0 && file.fileName() != "__MACOSX" ? groupFiles(file.filePath(), depth - 1)
                                                                     : decltype(groups)());
        } else if (isSourceName(file.fileName())) {
            const QString name = match.hasMatch() ? match.captured(1) : file.completeBaseName();
            auto& group = groups[folder.filePath(name.isEmpty() ? folder.dirName() : name)];
            const qint64 number = match.hasMatch() ? match.captured(2).toLongLong() : -1;
            (number < 0 || group.contains(number) || group.contains(-1)
                 ? groups[file.filePath() + '/' + file.completeBaseName()]
                 : group)
                .insert(number, file.filePath());
        }
    }
    groups.removeIf([](const auto& group) { return group.value().isEmpty(); });
    return groups;
}

Status checkFolderSize(const QString& path, const QList<QMap<qint64, QString>>& groups) {
    qint64 pixels = 0;
    for (const QMap<qint64, QString>& group : groups) {
        for (const QString& file : group) {
            if (pixels += pixelsInSource(file); pixels > limits::importPixels) {
                return errorIn(
                    path,
                    formatText(
                        Tr::tr("Its pictures have over %1 megapixels, which is the limit for one import."),
                        limits::importPixels / 1'000'000));
            }
        }
    }
    return Done{};
}

QStringList remarksOnNames(const QString& folder) {
    QStringList remarks;
    for (const UndecodableEntry& entry :
         undecodableEntriesOf(folder, {"png", "webp", "gif", "jpg", "jpeg", "bmp", "ase", "aseprite"})) {
        remarks.append(
            formatText(Tr::tr("Not read: %1"), errorIn(QDir(folder).filePath(entry.name),
                                                       whyNameIsUndecodable(entry.name).value_or(QString()))
                                                   .message));
    }
    if (const std::optional<QString> remark = zipNamesRemark(folder)) {
        remarks.append(*remark);
    }
    return remarks;
}

/// A file that is alone in its group. One that is only a number, as idle/0.png is, goes by its folder.
RawArt withFileRead(RawArt art, const QString& group) {
    RawClip& first = art.clips.first();
    if (art.clips.size() == 1 && std::ranges::all_of(first.name, [](QChar sign) { return sign.isDigit(); })) {
        first.name = group;
    }
    if (art.clips.size() == 1 && first.isStrip) {
        first = cutAsNamed(first);
        if (const QList<RawClip> views = fourViewsOf(first); !views.isEmpty()) {
            art.clips = views;
        }
    }
    return art;
}

Result<RawArt> readShimejiSet(const QString& actions) {
    const Result<ShimejiSet> set = readShimeji(actions);
    if (!set) {
        return set.error();
    }
    RawArt art{.files = set->files, .remarks = set->remarks};
    for (const ShimejiAction& action : set->actions) {
        art.clips.append(
            {.name = action.name, .origin = actions, .pictures = action.pictures, .meaning = action.meaning});
    }
    return art;
}

Result<RawArt> readFolder(const QString& path) {
    if (const std::optional<QString> actions = shimejiActionsIn(path)) {
        return readShimejiSet(*actions);
    }
    const auto groups = groupFiles(QFileInfo(path).absoluteFilePath());
    if (const Status size = checkFolderSize(path, groups.values()); !size) {
        return size.error();
    }
    const QList<Result<RawArt>> read = mapAll(groups.keys(), [&](const QString& key) -> Result<RawArt> {
        RawArt art{{{QFileInfo(key).fileName(), key}}};
        qint64 spent = 0;
        for (const QString& file : groups[key]) {
            Result<RawArt> one = readOneFile(file);
            if (one && groups[key].size() == 1) {
                return withFileRead(*one, art.clips.first().name);
            }
            if (!one) {
                return one;
            }
            art.clips.first().pictures += one->clips.first().pictures;
            art.files.append(file);
            if (spent += art.clips.first().pictures.last().pixels.sizeInBytes() / 4;
                spent > limits::imagePixels) {
                return errorIn(
                    file,
                    formatText(
                        Tr::tr("The frames up to this one have over %1 megapixels, which is the limit."),
                        limits::imagePixels / 1'000'000));
            }
        }
        return art;
    });
    RawArt all{.remarks = remarksOnNames(path)};
    for (const Result<RawArt>& art : read) {
        if (art) {
            all.clips += art->clips;
            all.files += art->files;
            all.remarks += art->remarks;
        } else {
            all.remarks.append(formatText(Tr::tr("Not read: %1"), art.error().message));
        }
    }
    if (all.clips.isEmpty()) {
        return Result<RawArt>(
            errorIn(path, (Tr::tr("There is no image or Aseprite file in it that can be read.") + ' ' +
                           all.remarks.value(0))
                              .trimmed()));
    }
    seeWhichWayRunsGo(all);
    return all;
}

} // namespace

Result<RawArt> readRawArt(const QString& path, std::optional<QSize> grid) {
    if (QFileInfo(path).isDir()) {
        return readFolder(path);
    }
    if (isZipName(path)) {
        const ReadResult<UnpackedZip> zip = openZip(path);
        return zip ? readFolder(zip->folder) : errorIn(path, zip.error().cause);
    }
    if (path.endsWith(".xml", Qt::CaseInsensitive)) {
        return readShimejiSet(path);
    }
    Result<RawArt> art = readOneFile(path);
    if (art && art->clips.first().isStrip && !grid) {
        if (const QList<RawClip> walk = walkOfWholeLpcSheet(art->clips.first()); !walk.isEmpty()) {
            art->clips = walk;
            art->remarks.append(Tr::tr("It is a whole LPC sheet, of which only the walk was read."));
            return art;
        }
        art->clips.first() = cutAsNamed(art->clips.first());
    }
    if (art && art->clips.first().isStrip) {
        RawClip sheet = art->clips.first();
        const Result<QList<RawClip>> rows = grid ? cutByGrid(sheet, *grid) : cutIntoRows(sheet, art->remarks);
        if (!rows) {
            return rows.error();
        }
        if (grid) {
            sheet = {sheet.name, sheet.origin};
            for (const RawClip& row : *rows) {
                sheet.pictures += row.pictures;
            }
        }
        art->clips = *rows;
        art->whole = rows->size() > 1 ? std::optional(sheet) : std::nullopt;
        nameFourViews(art->clips, sheet.name);
    }
    if (art && !art->clips.isEmpty()) {
        seeWhichWayRunsGo(*art);
    }
    return art;
}

QList<ImportTarget> importTargetsOf(const Contract& contract) {
    const AtlasLayout& atlas = contract.atlas;
    QList<ImportTarget> targets;
    int row = 0;
    for (const ClipSpec& spec : atlas.acceptedClips()) {
        targets.append({spec, spec.id});
        for (int first = 0; row >= atlas.rowCount() && atlas.rowsOf(spec) > 1 && first < spec.frameCount();
             first += atlas.columns) {
            const QString id = formatText("%1-row-%2", spec.id, row + (first / atlas.columns));
            targets.append({{.id = id,
                             .action = id,
                             .durationsMs = spec.durationsMs.mid(first, atlas.columns),
                             .grounding = spec.grounding},
                            spec.id,
                            first});
        }
        row += atlas.rowsOf(spec);
    }
    return targets;
}

std::optional<ImportTarget> importTargetNamed(const Contract& contract, const QString& name) {
    const QList<ImportTarget> targets = importTargetsOf(contract);
    const auto found = std::ranges::find_if(targets, [&](const ImportTarget& target) {
        return target.spec.id == name || target.spec.action == name;
    });
    return found == targets.end() ? std::nullopt : std::optional(*found);
}

std::optional<QString> addMirroredRun(RawArt& art, const Contract& contract) {
    const ClipSpec* right = contract.atlas.clipNamed("walk-right");
    const ClipSpec* left = contract.atlas.clipNamed("walk-left");
    const auto isRun = [&](const RawClip& clip) {
        return clip.target == right->id || clip.target == left->id;
    };
    if (right == nullptr || left == nullptr || std::ranges::count_if(art.clips, isRun) != 1) {
        return std::nullopt;
    }
    RawClip run = *std::ranges::find_if(art.clips, isRun);
    const int width = run.pictures.first().pixels.width();
    for (Animation::Picture& picture : run.pictures) {
        picture.pixels = picture.pixels.mirrored(true, false);
    }
    for (QList<QPoint>* clicks : {&run.keptClutter, &run.gapClicks}) {
        for (QPoint& click : *clicks) {
            click.setX(width - 1 - click.x());
        }
    }
    for (CutStroke& stroke : run.strokes) {
        stroke.points = QTransform(-1, 0, 0, 1, width - 1, 0).map(stroke.points);
    }
    if (run.cuts) {
        std::ranges::transform(*run.cuts, run.cuts->begin(), [=](int cut) { return width - cut; });
    }
    run.target = run.target == right->id ? left->id : right->id;
    run.isReversed = run.isStrip && !run.isReversed;
    run.isGuessed = false;
    run.remembered.reset();
    art.clips.append(run);
    return run.target;
}

Status checkPoseCount(const QString& origin, qsizetype poses) {
    if (poses > limits::importPoses) {
        return errorIn(
            origin, formatText(Tr::tr("There are %1 poses or frames, and the limit for one import is %2. If "
                                      "they are specks, clean the background or name its colour."),
                               poses, limits::importPoses));
    }
    return Status(Done{});
}

QList<RawClip> clipsOf(const TaggedFrames& source, const QString& name, const QString& origin) {
    if (source.tags.isEmpty()) {
        return {{name, origin, source.frames}};
    }
    QList<RawClip> clips;
    for (const TaggedFrames::Tag& tag : source.tags) {
        clips.append({tag.name, origin});
        for (const int frame : tag.played()) {
            clips.last().pictures.append(source.frames[frame]);
        }
    }
    return clips;
}

} // namespace skinsmith
