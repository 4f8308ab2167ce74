#include "core/formats/packed_sheet/packed_sheet.h"

#include "core/base/limits.h"
#include "core/data/field.h"
#include "core/data/json_parser.h"
#include "core/formats/aseprite/aseprite_blend.h"
#include "core/formats/packed_sheet/sheet_names.h"
#include "core/image/pixels.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QTransform>
#include <numeric>

namespace skinsmith {

namespace {

constexpr Names<TaggedFrames::Tag::Direction, 4> directionNames{
    {{TaggedFrames::Tag::Direction::Forward, "forward"},
     {TaggedFrames::Tag::Direction::Reverse, "reverse"},
     {TaggedFrames::Tag::Direction::PingPong, "pingpong"},
     {TaggedFrames::Tag::Direction::PingPongReverse, "pingpong_reverse"}}};

constexpr int mostPages = 64;

QSize sizeIn(const Field& field) {
    return {field["w"].integer(1, limits::imageSide), field["h"].integer(1, limits::imageSide)};
}

QPoint cornerIn(const Field& field) {
    return {field["x"].integer(0, limits::imageSide), field["y"].integer(0, limits::imageSide)};
}

/// In order of preference.
QStringList imagesOfExport(const QString& recorded, const QFileInfo& json) {
    // Older versions record the whole path on the artist's own machine.
    const QString named = QString(recorded).replace('\\', '/').section('/', -1);
    const QString usual = json.dir().filePath(json.completeBaseName() + ".png");
    return named.isEmpty() ? QStringList{usual} : QStringList{json.dir().filePath(named), usual};
}

QImage sheetOfExport(const Field& meta, const QFileInfo& json, QString& path) {
    const QStringList images = imagesOfExport(meta["image"].textOr({}), json);
    path = QFileInfo::exists(images.first()) ? images.first() : images.last();
    const ReadResult<QImage> image = readRawArtFile(path);
    if (!image) {
        throw FieldError(errorIn(QFileInfo(path).fileName(), image.error().cause).message, 0);
    }
    return *image;
}

/// On its whole canvas, upright and without padding.
QImage pictureOfEntry(const Field& entry, const QImage& sheet, qint64& spent) {
    const QSize size = sizeIn(entry["frame"]);
    // TexturePacker turns a frame clockwise, and gives the size that it had before.
    const bool isTurned = entry["rotated"].booleanOr(false);
    const QRect area(cornerIn(entry["frame"]), isTurned ? size.transposed() : size);
    if (!sheet.rect().contains(area)) {
        entry["frame"].refuse(Tr::tr("must lie within the image"));
    }
    const QSize canvas = entry["sourceSize"] ? sizeIn(entry["sourceSize"]) : size;
    if (spent += qint64{canvas.width()} * canvas.height(); spent > limits::imagePixels) {
        entry.refuse(formatText(Tr::tr("takes the frames past %1 megapixels, which is the limit"),
                                limits::imagePixels / 1'000'000));
    }
    const Field trimmed = entry["spriteSourceSize"];
    const QSize excess = trimmed["w"] && trimmed["h"] ? size - sizeIn(trimmed) : QSize(0, 0);
    const int padding = excess.width() == excess.height() ? std::max(0, excess.width() / 2) : 0;
    const QPoint corner = (trimmed ? cornerIn(trimmed) : QPoint()) - QPoint(padding, padding);
    const QRect needed = QRect(-corner, canvas) & QRect({}, size);
    if (needed.isEmpty()) {
        return blankImage(canvas);
    }
    const QImage part = isTurned ? sheet
                                       .copy(area.right() - needed.bottom(), area.top() + needed.left(),
                                             needed.height(), needed.width())
                                       .transformed(QTransform().rotate(-90))
                                 : sheet.copy(needed.translated(area.topLeft()));
    return part.copy({-corner - needed.topLeft(), canvas});
}

struct SheetFrame {
    SheetName name;
    Animation::Picture picture;
    /// As the sheet has it.
    QString text;
};

/// What the pages of a sheet add up to.
struct SheetPages {
    QList<SheetFrame> frames;
    /// Pixi's: the names of each clip's frames.
    QList<std::pair<QString, QStringList>> animations;
    QStringList files;
    qint64 spent = 0;
};

/// Entries that differ only in their layer are blended, from the bottom up as Aseprite lists them.
QList<SheetFrame> framesOfExport(const QList<Field>& entries, const Field& root, const QImage& sheet,
                                 qint64& spent) {
    QHash<QString, int> modes;
    for (const Field& layer : root["meta"]["layers"].items().mid(0, limits::projectLayers)) {
        modes.insert(layer["name"].textOr({}), blendModeNamed(layer["blendMode"].textOr({})).value_or(0));
    }
    QStringList texts;
    for (const Field& entry : entries) {
        constexpr int longestName = 255;
        texts.append(
            (root["frames"].isList() ? entry["filename"].textOr({}) : entry.key()).right(longestName));
    }
    const QList<SheetName> names = parseSheetNames(texts, modes.keys());
    QList<SheetFrame> frames;
    QHash<QString, qsizetype> places;
    for (qsizetype index = 0; const Field& entry : entries) {
        const SheetName& name = names[index++];
        const QImage pixels = pictureOfEntry(entry, sheet, spent);
        if (!name.layer.isEmpty() && places.contains(name.frame)) {
            // The layer's opacity is in its pixels already.
            blendOnto(frames[places[name.frame]].picture.pixels, pixels, {}, 255, modes.value(name.layer));
        } else {
            places.insert(name.frame, frames.size());
            frames.append({name,
                           {pixels, entry["duration"] ? entry["duration"].number(0, 65'535) : 0},
                           texts[index - 1]});
        }
    }
    return frames;
}

/// A tool that sorts keys puts “run 10” before “run 2”. Gives whether the names differ only in their numbers,
/// and then puts the frames in that order.
bool sortByNumber(QList<SheetFrame>& frames) {
    QList<SheetFrame> sorted = frames;
    const auto numberOf = [](const SheetFrame& frame) { return frame.name.number; };
    std::ranges::sort(sorted, {}, numberOf);
    const bool isSequence = sorted.first().name.number &&
                            std::ranges::adjacent_find(sorted, {}, numberOf) == sorted.end() &&
                            std::ranges::all_of(frames, [&](const SheetFrame& frame) {
                                return frame.name.stem == frames.first().name.stem;
                            });
    if (isSequence) {
        frames = sorted;
    }
    return isSequence;
}

TaggedFrames::Tag tagOfExport(const Field& field) {
    constexpr int highest = 65'535;
    const int first = field["from"].integer(0, highest);
    // Aseprite writes this number as text.
    const int repeats = field["repeat"] ? std::clamp(field["repeat"].node().text.toInt(), 0, highest) : 0;
    return {field["name"].text(), first, field["to"].integer(first, highest),
            field["direction"] ? field["direction"].choice(directionNames)
                               : TaggedFrames::Tag::Direction::Forward,
            repeats};
}

/// With Ignore Empty, a sheet lacks frames that its tags still count. Their names tell which are there.
TaggedFrames taggedByExport(QList<SheetFrame> frames, const QList<Field>& tags, bool isSequence) {
    QList<int> numbers(frames.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    const int lowest = frames.first().name.number.value_or(0);
    const int highest = frames.last().name.number.value_or(0);
    const bool hasGaps = highest + 1 - lowest > frames.size();
    // Names that count from 1 have a last number that no tag reaches.
    const bool isTagged =
        std::ranges::any_of(tags, [=](const Field& tag) { return tagOfExport(tag).last >= highest; });
    if (isSequence && (frames.first().name.isFromAseprite || isTagged || (hasGaps && lowest == 0))) {
        std::ranges::transform(frames, numbers.begin(),
                               [](const SheetFrame& frame) { return frame.name.number.value_or(0); });
    }
    TaggedFrames tagged;
    std::ranges::transform(frames, std::back_inserter(tagged.frames), &SheetFrame::picture);
    for (const Field& field : tags) {
        TaggedFrames::Tag tag = tagOfExport(field);
        const int length = tag.last + 1 - tag.first;
        tag.first = static_cast<int>(std::ranges::lower_bound(numbers, tag.first) - numbers.begin());
        tag.last = static_cast<int>(std::ranges::upper_bound(numbers, tag.last) - numbers.begin()) - 1;
        if (const int missing = length - (tag.last + 1 - tag.first); missing > 0 && missing < length) {
            tagged.remarks.append(formatText(
                Tr::tr("The sheet lacks %n frame(s) of the tag “%1”.", nullptr, missing), tag.name));
        }
        tagged.addTag(tag);
    }
    return tagged;
}

/// TexturePacker has no tags: “idle_0” and “waving_0” start two clips. Nothing unless names repeat so.
std::optional<TaggedFrames> taggedByNames(const QList<SheetFrame>& frames, const QFileInfo& json) {
    static const QRegularExpression anySheet("(sheet|atlas|texture|sprites)$",
                                             QRegularExpression::CaseInsensitiveOption);
    QStringList stems;
    QHash<QString, QList<SheetFrame>> groups;
    for (const SheetFrame& frame : frames) {
        if (!groups.contains(frame.name.stem)) {
            stems.append(frame.name.stem);
        }
        groups[frame.name.stem].append(frame);
    }
    // A lone clip keeps the name of its file, unless that says nothing and the frames' names may.
    const bool isNamedByFile =
        frames.first().name.isFromAseprite || !json.completeBaseName().contains(anySheet);
    if (stems.size() == frames.size() || stems.contains(QString()) || (stems.size() == 1 && isNamedByFile)) {
        return std::nullopt;
    }
    TaggedFrames tagged;
    for (const QString& stem : std::as_const(stems)) {
        const auto first = static_cast<int>(tagged.frames.size());
        sortByNumber(groups[stem]);
        std::ranges::transform(groups[stem], std::back_inserter(tagged.frames), &SheetFrame::picture);
        tagged.addTag(
            {stem.section('#', -1).replace('/', '-'), first, static_cast<int>(tagged.frames.size()) - 1});
    }
    return tagged;
}

TaggedFrames taggedByAnimations(const SheetPages& pages) {
    QHash<QString, Animation::Picture> pictures;
    for (const SheetFrame& frame : pages.frames) {
        pictures.insert(frame.text, frame.picture);
    }
    TaggedFrames tagged;
    for (const auto& [name, texts] : pages.animations) {
        const auto first = static_cast<int>(tagged.frames.size());
        for (const QString& text : texts) {
            if (pictures.contains(text)) {
                tagged.frames.append(pictures[text]);
            }
        }
        const int count = static_cast<int>(tagged.frames.size()) - first;
        if (count < texts.size()) {
            tagged.remarks.append(formatText(Tr::tr("The sheet lacks %n frame(s) of the tag “%1”.", nullptr,
                                                    static_cast<int>(texts.size()) - count),
                                             name));
        }
        if (count > 0) {
            tagged.addTag({name, first, first + count - 1});
        }
    }
    return tagged;
}

/// Phaser lists its pages in one file, and each names its own image.
void addPagesOf(const Field& root, const QFileInfo& json, SheetPages& pages) {
    const bool isPhaser = root["textures"].isList();
    for (const Field& page : isPhaser ? root["textures"].items() : QList{root}) {
        const QList<Field> entries =
            page["frames"].isList() ? page["frames"].items() : page["frames"].members();
        if (entries.isEmpty()) {
            continue;
        }
        QString imagePath;
        const QImage sheet = sheetOfExport(isPhaser ? page : root["meta"], json, imagePath);
        if (pages.files.append(imagePath); pages.files.size() > mostPages) {
            throw FieldError(
                formatText(Tr::tr("The sheet has over %1 pages, which is the limit."), mostPages), 0);
        }
        pages.frames += framesOfExport(entries, page, sheet, pages.spent);
    }
    for (const Field& animation :
         root["animations"].isList() ? QList<Field>() : root["animations"].members()) {
        if (std::ranges::count(pages.animations, animation.key(), &std::pair<QString, QStringList>::first) ==
            0) {
            pages.animations.append({animation.key(), animation.texts()});
        }
    }
}

/// Pixi has a file for each page. Only their own names are used, so that no path leads out of the folder.
QStringList otherPagesOf(const Field& root, const QFileInfo& json) {
    QStringList paths;
    for (QString name : root["meta"]["related_multi_packs"].texts().mid(0, mostPages)) {
        paths.append(json.dir().filePath(name.replace('\\', '/').section('/', -1)));
    }
    paths.removeDuplicates();
    paths.removeAll(json.dir().filePath(json.fileName()));
    return paths;
}

} // namespace

QStringList filesOfPackedSheet(const QString& path) {
    if (!path.endsWith(".json", Qt::CaseInsensitive)) {
        return {path};
    }
    const Result<QString> recorded = readFields(
        path, readJsonFile(path), [](const Field& root) { return root["meta"]["image"].textOr({}); });
    return QStringList{path} + imagesOfExport(recorded ? *recorded : QString(), QFileInfo(path));
}

Result<TaggedFrames> readPackedSheet(const QString& jsonPath) {
    return readFields(jsonPath, readJsonFile(jsonPath), [&](const Field& root) {
        const QFileInfo json(jsonPath);
        SheetPages pages;
        addPagesOf(root, json, pages);
        const QStringList others = otherPagesOf(root, json);
        for (const QString& other : others) {
            const Status read = readFields(other, readJsonFile(other), [&](const Field& page) {
                addPagesOf(page, QFileInfo(other), pages);
                return Done{};
            });
            if (!read) {
                throw FieldError(read.error().message, 0);
            }
        }
        if (pages.frames.isEmpty()) {
            throw FieldError(Tr::tr("This is not a packed sheet: it lists no frames."), 0);
        }
        const QList<Field> tags = root["meta"]["frameTags"].items();
        std::optional<TaggedFrames> named;
        if (!pages.animations.isEmpty()) {
            named = taggedByAnimations(pages);
        }
        if (tags.isEmpty() && (!named || named->tags.isEmpty())) {
            named = taggedByNames(pages.frames, json);
        }
        const bool isSequence = sortByNumber(pages.frames);
        TaggedFrames result =
            named && !named->tags.isEmpty() ? *named : taggedByExport(pages.frames, tags, isSequence);
        result.otherFiles = pages.files + others;
        if (const std::optional<QString> cause = whyTooManyTaggedFrames(result.tags)) {
            throw FieldError(*cause, 0);
        }
        return result;
    });
}

} // namespace skinsmith
