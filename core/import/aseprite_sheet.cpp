#include "core/base/limits.h"
#include "core/data/field.h"
#include "core/data/json_parser.h"
#include "core/files/files.h"
#include "core/image/pixels.h"
#include "core/import/aseprite.h"

#include <QDir>
#include <QMap>
#include <QRegularExpression>

namespace skinsmith {

namespace {

constexpr Names<TaggedFrames::Tag::Direction, 4> directionNames{
    {{TaggedFrames::Tag::Direction::Forward, "forward"},
     {TaggedFrames::Tag::Direction::Reverse, "reverse"},
     {TaggedFrames::Tag::Direction::PingPong, "pingpong"},
     {TaggedFrames::Tag::Direction::PingPongReverse, "pingpong_reverse"}}};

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
    const ReadResult<DecodedImage> image = readImageFile(path);
    if (!image) {
        throw FieldError(errorIn(QFileInfo(path).fileName(), image.error().cause).message, 0);
    }
    return image->pixels;
}

QList<TaggedFrames::Tag> tagsOfExport(const Field& meta, int last) {
    QList<TaggedFrames::Tag> tags;
    for (const Field& tag : meta["frameTags"].items()) {
        const int first = tag["from"].integer(0, last);
        tags.append({tag["name"].text(), first, tag["to"].integer(first, last),
                     tag["direction"] ? tag["direction"].choice(directionNames)
                                      : TaggedFrames::Tag::Direction::Forward});
    }
    return tags;
}

// A tool that sorts keys puts “run 10” before “run 2”. Names that differ only in a number are put back.
QList<Field> inFrameOrder(const QList<Field>& entries) {
    static const QRegularExpression numbered(R"(^(.*\D)?(\d{1,9})\D*$)");
    const QString stem = entries.isEmpty() ? QString() : numbered.match(entries.first().key()).captured(1);
    QMap<int, Field> byNumber;
    for (const Field& entry : entries) {
        const QRegularExpressionMatch match = numbered.match(entry.key());
        if (match.hasMatch() && match.captured(1) == stem) {
            byNumber.insert(match.captured(2).toInt(), entry);
        }
    }
    return byNumber.size() == entries.size() ? byNumber.values() : entries;
}

} // namespace

QStringList filesOfAsepriteSource(const QString& path) {
    if (!path.endsWith(".json", Qt::CaseInsensitive)) {
        return {path};
    }
    const Result<QString> recorded = readFields(
        path, readJsonFile(path), [](const Field& root) { return root["meta"]["image"].textOr({}); });
    return QStringList{path} + imagesOfExport(recorded ? *recorded : QString(), QFileInfo(path));
}

Result<TaggedFrames> readAsepriteSheet(const QString& jsonPath) {
    return readFields(jsonPath, readJsonFile(jsonPath), [&](const Field& root) {
        const QList<Field> entries =
            root["frames"].isList() ? root["frames"].items() : inFrameOrder(root["frames"].members());
        if (entries.isEmpty()) {
            throw FieldError(Tr::tr("This is not a sheet that Aseprite exported: it lists no frames."), 0);
        }
        TaggedFrames result;
        const QImage sheet = sheetOfExport(root["meta"], QFileInfo(jsonPath), result.imagePath);
        qint64 spent = 0;
        for (const Field& entry : entries) {
            const QRect area(cornerIn(entry["frame"]), sizeIn(entry["frame"]));
            const QSize canvas = entry["sourceSize"] ? sizeIn(entry["sourceSize"]) : area.size();
            if (entry["rotated"].booleanOr(false) || !sheet.rect().contains(area)) {
                entry["frame"].refuse(Tr::tr("must lie upright within the image"));
            }
            if (spent += qint64{canvas.width()} * canvas.height(); spent > limits::imagePixels) {
                entry.refuse(formatText(Tr::tr("takes the frames past %1 megapixels, which is the limit"),
                                        limits::imagePixels / 1'000'000));
            }
            const QPoint corner = entry["spriteSourceSize"] ? cornerIn(entry["spriteSourceSize"]) : QPoint();
            result.frames.append({sheet.copy(area).copy({-corner, canvas}),
                                  entry["duration"] ? entry["duration"].number(0, 65'535) : 0});
        }
        result.tags = tagsOfExport(root["meta"], static_cast<int>(entries.size()) - 1);
        if (const std::optional<QString> cause = whyTooManyTaggedFrames(result.tags)) {
            throw FieldError(*cause, 0);
        }
        return result;
    });
}

} // namespace skinsmith
