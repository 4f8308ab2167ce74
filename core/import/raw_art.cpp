#include "core/import/raw_art.h"

#include "core/base/background.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/files/zip_folders.h"
#include "core/image/keying.h"
#include "core/image/pixels.h"
#include "core/import/extraction.h"
#include "core/import/source_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace skinsmith {

namespace {

QString plainName(const QString& name) {
    static const QRegularExpression camelHump("([a-z])([A-Z])");
    static const QRegularExpression separators("[-_. ]+");
    return QString(name).replace(camelHump, "\\1-\\2").toLower().replace(separators, "-");
}

/// The longest name that it ends with wins, so that "moss-running-left" is no "running".
QString targetCalled(const QString& name, const Contract& contract) {
    QString best;
    qsizetype longest = 0;
    for (const auto& [spec, clip, firstStep] : importTargetsOf(contract)) {
        for (const QString& known : QStringList{spec.id, spec.action} + spec.aliases) {
            if (known.size() > longest && ('-' + plainName(name)).endsWith('-' + plainName(known))) {
                best = spec.id;
                longest = known.size();
            }
        }
    }
    return best;
}

bool isBlankCell(const QImage& cell) {
    const std::optional<ChromaKey> key = findKey(cell);
    return Frame(key ? keyedOut(cell, *key) : cell).metrics().solid.count == 0;
}

QString rowName(qsizetype row) {
    return formatText("row %1", row);
}

/// Empty if it has none.
QString targetOfSource(const QString& name, const Contract& contract) {
    QList<ImportTarget> rows = contract.sprites ? QList<ImportTarget>() : importTargetsOf(contract);
    rows.removeIf([&](const ImportTarget& target) {
        return target.spec.frameCount() > contract.atlas.columns && !target.spec.frameNames.isEmpty();
    });
    for (qsizetype row = 0; row < rows.size(); ++row) {
        if (name == rowName(row)) {
            return rows[row].spec.id;
        }
    }
    return targetCalled(name, contract);
}

Result<QList<RawClip>> cutByGrid(const RawClip& sheet, QSize grid) {
    const QImage& pixels = sheet.pictures.first().pixels;
    if (grid.width() > pixels.width() || grid.height() > pixels.height()) {
        return errorIn(
            sheet.origin,
            formatText(Tr::tr("The image is %1, which is too small for a grid of %2."), pixels.size(), grid));
    }
    if (const Status few = checkPoseCount(sheet.origin, qsizetype{grid.width()} * grid.height()); !few) {
        return few.error();
    }
    QList<RawClip> rows;
    for (int row = 0; row < grid.height(); ++row) {
        RawClip clip{grid.height() == 1 ? sheet.name : rowName(row), sheet.origin};
        for (int column = 0; column < grid.width(); ++column) {
            clip.pictures.append(
                {pixels.copy(pixels.width() * column / grid.width(), pixels.height() * row / grid.height(),
                             pixels.width() / grid.width(), pixels.height() / grid.height())});
        }
        while (!clip.pictures.isEmpty() && isBlankCell(clip.pictures.last().pixels)) {
            clip.pictures.removeLast();
        }
        if (!clip.pictures.isEmpty()) {
            rows.append(clip);
        }
    }
    return rows;
}

/// The part of the sheet that a row of poses is in, with any art of the other rows that reaches into it
/// painted over.
QImage bandOfRow(const QImage& sheet, const Extracted& all, const QList<QRect>& rows, qsizetype row,
                 Range poses) {
    const int top =
        row == 0 ? 0 : std::min(rows[row].top(), (rows[row - 1].bottom() + rows[row].top() + 1) / 2);
    const int end = row + 1 == rows.size() ? sheet.height()
                                           : std::max(rows[row].bottom() + 1,
                                                      (rows[row].bottom() + rows[row + 1].top() + 1) / 2);
    QImage band = sheet.copy(0, top, sheet.width(), end - top);
    for (int index = 0; index < all.found.poses.size(); ++index) {
        const LooseFrame& other = all.found.poses[index];
        const QRect reach =
            other.frame.pixels().rect().translated(other.corner) & band.rect().translated(0, top);
        for (int y = reach.top(); y <= reach.bottom() && poses.excess(index) != 0; ++y) {
            for (int x = reach.left(); x <= reach.right(); ++x) {
                if (qAlpha(other.frame.pixels().pixel(QPoint(x, y) - other.corner)) > 0) {
                    band.setPixel(x, y - top, all.key.value_or(0));
                }
            }
        }
    }
    return band;
}

/// Each row of poses is a strip. A column of them is one animation.
QList<RawClip> cutIntoRows(const RawClip& sheet, QStringList& remarks) {
    constexpr int atlasRows = 9;
    const Result<Extracted> all = extractPoses(sheet, {}, std::nullopt);
    const QList<int> lengths = all ? all->found.rowLengths : QList<int>();
    if (lengths.size() <= 1 || (lengths.size() == all->found.poses.size() && lengths.size() != atlasRows)) {
        return {sheet};
    }
    QList<QRect> boxes;
    for (int first = 0; const int length : lengths) {
        QRect& box = boxes.emplaceBack();
        for (const LooseFrame& pose : all->found.poses.mid(std::exchange(first, first + length), length)) {
            box |= pose.frame.pixels().rect().translated(pose.corner);
        }
    }
    QImage pixels = sheet.pictures.first().pixels;
    if (all->ground == ClearedPicture::Ground::Panels) {
        pixels = *withPanelsJoined(pixels);
        remarks.append(panelsRemark());
    }
    QList<RawClip> rows;
    for (int first = 0; const int length : lengths) {
        rows.append({rowName(rows.size()),
                     sheet.origin,
                     {{bandOfRow(pixels, *all, boxes, rows.size(), {first, first + length - 1})}},
                     true});
        first += length;
    }
    return rows;
}

/// What people call the clips when they have not read the contract.
QString targetLikeliest(const QString& name, const Contract& contract) {
    static const QList<std::pair<QString, QString>> actions{
        {"(walk|walking|run|move|moving)-?(l|left)", "walk-left"},
        {"(walk|walking|run|move|moving)(-?(r|right))?", "walk-right"},
        {"jump|hop|cheer|happy|success", "celebrate"},
        {"hello|hi|greet|greeting", "wave"},
        {"error|hurt|cry|die|death|lose", "fail"},
        {"ask|question", "wait"},
        {"working|typing|busy", "work"},
        {"think|thinking|inspect|reviewing", "review"},
        {"stand|standing|rest|breathe", "idle"}};
    for (const auto& [names, action] : actions) {
        const ClipSpec* spec = contract.atlas.clipNamed(action);
        if (spec != nullptr && plainName(name).contains(QRegularExpression("(^|-)(" + names + ")$"))) {
            return spec->id;
        }
    }
    return {};
}

void guessTargets(RawArt& art, const Contract& contract) {
    for (RawClip& clip : art.clips) {
        const QString likeliest = clip.target.isEmpty() ? targetLikeliest(clip.name, contract) : QString();
        if (!likeliest.isEmpty() && std::ranges::count(art.clips, likeliest, &RawClip::target) == 0) {
            clip.target = likeliest;
            clip.isGuessed = true;
        }
    }
}

/// The files of a folder and of its subfolders, with numbered frames together and in order.
QMap<QString, QMap<qint64, QString>> groupFiles(const QDir& folder, int depth = 1) {
    static const QRegularExpression numbered(R"(^(.*?)[-_. (]*(?:frame[-_ ]*)?(\d{1,9})\)?$)",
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

Result<RawArt> readFolder(const QString& path) {
    const auto groups = groupFiles(QFileInfo(path).absoluteFilePath());
    if (const Status size = checkFolderSize(path, groups.values()); !size) {
        return size.error();
    }
    const QList<Result<RawArt>> read = mapAll(groups.keys(), [&](const QString& key) -> Result<RawArt> {
        RawArt art{{{QFileInfo(key).fileName(), key}}};
        qint64 spent = 0;
        for (const QString& file : groups[key]) {
            Result<RawArt> one = readOneFile(file);
            if (!one || groups[key].size() == 1) {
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
    Result<RawArt> art = readOneFile(path);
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

void chooseTargets(RawArt& art, const Contract& contract, const QString& lone) {
    const bool namesAreFree = contract.sprites || contract.atlas.takesHalfBlock;
    // A sheet that is named after one clip is that clip.
    if (art.whole && !targetCalled(art.whole->name, contract).isEmpty() &&
        std::ranges::all_of(art.clips, &QString::isEmpty, &RawClip::target)) {
        art.clips = {*art.whole};
    }
    for (RawClip& clip : art.clips) {
        if (!clip.target.isEmpty()) {
            continue;
        }
        QString target = targetOfSource(clip.name, contract);
        if (art.clips.size() == 1 && target.isEmpty()) {
            target = lone.isEmpty() ? contract.atlas.clips.first().id : lone;
        } else if (namesAreFree &&
                   (target.isEmpty() || (art.clips.size() > 1 && !clip.name.startsWith("row ")))) {
            target = safeFileName(plainName(clip.name)).replace('-', contract.sprites ? '_' : '-');
        }
        clip.target = std::ranges::count(art.clips, target, &RawClip::target) > 0 ? QString() : target;
    }
    if (!namesAreFree) {
        guessTargets(art, contract);
    }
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
