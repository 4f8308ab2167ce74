#include "core/formats/shimeji/shimeji.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/image/image_reader.h"

#include <QDir>
#include <QXmlStreamReader>

namespace skinsmith {
namespace {

struct ListedPose {
    QString image;
    double durationMs = 0;
};

struct ListedAction {
    QString name;
    QList<ListedPose> poses;
};

/// Its pictures face left.
QString meaningOfAction(const QString& name) {
    static const QHash<QString, QString> meanings{
        {"Stand", "idle"},        {"立つ", "idle"},          {"Walk", "walk-left"}, {"歩く", "walk-left"},
        {"Jumping", "celebrate"}, {"ジャンプ", "celebrate"}, {"Tripping", "fail"},  {"転ぶ", "fail"},
        {"Sit", "wait"},          {"座る", "wait"}};
    return meanings.value(name);
}

/// An action may have several animations, each for some condition. The first stands for them all.
Result<QList<ListedAction>> listedActionsIn(const QByteArray& bytes, const QString& path) {
    constexpr double tickMs = 40;
    constexpr double longestMs = 10'000;
    QXmlStreamReader xml(bytes);
    const auto isNamed = [&](const char* english, const char* japanese) {
        return xml.name() == QString(english) || xml.name() == QString(japanese);
    };
    const auto valueOf = [&](const char* english, const char* japanese) {
        return xml.attributes()
            .value(QString(xml.attributes().hasAttribute(english) ? english : japanese))
            .toString();
    };
    QList<ListedAction> actions;
    bool isInFirstAnimation = false;
    int poses = 0;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (isNamed("Action", "動作") && !valueOf("Name", "名前").isEmpty()) {
            actions.append({valueOf("Name", "名前")});
        } else if (isNamed("Animation", "アニメーション")) {
            isInFirstAnimation = !actions.isEmpty() && actions.last().poses.isEmpty();
        } else if (isNamed("Pose", "ポーズ") && isInFirstAnimation) {
            if (++poses > limits::importPoses) {
                return errorIn(
                    path, formatText(Tr::tr("It lists over %1 poses, which is the limit for one import."),
                                     limits::importPoses));
            }
            // Only a file's own name is used, so that no path leads out of the set.
            actions.last().poses.append(
                {valueOf("Image", "画像").replace('\\', '/').section('/', -1),
                 std::clamp(tickMs * valueOf("Duration", "長さ").toInt(), 0.0, longestMs)});
        }
    }
    if (xml.hasError()) {
        return errorIn(
            path, formatText(Tr::tr("Line %1 is not valid XML: %2"), xml.lineNumber(), xml.errorString()));
    }
    actions.removeIf([](const ListedAction& action) { return action.poses.isEmpty(); });
    return actions;
}

/// Beside conf, in img, or in a character's folder there.
QStringList foldersHolding(const QString& image, const QString& actionsPath) {
    QDir set = QFileInfo(actionsPath).absoluteDir();
    if (set.dirName() == "conf") {
        set.cdUp();
    }
    const QDir images(set.filePath("img"));
    QStringList folders{set.path(), images.path()};
    for (const QString& name :
         images.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)) {
        folders.append(images.filePath(name));
    }
    folders.removeIf(
        [&](const QString& folder) { return !QFileInfo(QDir(folder).filePath(image)).isFile(); });
    return folders;
}

/// Null, with a remark, if it cannot be read.
QImage readPictureOf(ShimejiSet& set, const QString& path) {
    const ReadResult<QImage> image = readRawArtFile(path);
    set.files.append(path);
    if (!image) {
        set.remarks.append(formatText(Tr::tr("Not read: %1"), errorIn(path, image.error().cause).message));
        return {};
    }
    return *image;
}

} // namespace

std::optional<QString> shimejiActionsIn(const QString& folder) {
    for (const char* place : {"conf", "."}) {
        const QFileInfoList found =
            QDir(QDir(folder).filePath(place)).entryInfoList({"actions.xml", "動作.xml"}, QDir::Files);
        if (!found.isEmpty()) {
            return QDir::cleanPath(found.first().absoluteFilePath());
        }
    }
    return std::nullopt;
}

Result<ShimejiSet> readShimeji(const QString& actionsPath) {
    const ReadResult<QByteArray> bytes = readFile(actionsPath, limits::manifestBytes);
    const Result<QList<ListedAction>> listed =
        bytes ? listedActionsIn(*bytes, actionsPath) : errorIn(actionsPath, bytes.error().cause);
    if (!listed) {
        return listed.error();
    }
    if (listed->isEmpty()) {
        return errorIn(actionsPath, Tr::tr("This is not a Shimeji’s list of actions: it has no poses."));
    }
    const QString first = listed->first().poses.first().image;
    const QStringList folders = foldersHolding(first, actionsPath);
    if (folders.isEmpty()) {
        return errorIn(actionsPath,
                       formatText(Tr::tr("Its picture “%1” was not found in the set’s img folder."), first));
    }
    ShimejiSet set{.files = {actionsPath}};
    if (folders.size() > 1) {
        set.remarks.append(formatText(Tr::tr("The set has several characters. Only “%1” was read."),
                                      QDir(folders.first()).dirName()));
    }
    QHash<QString, QImage> images;
    qint64 spent = 0;
    for (const ListedAction& action : *listed) {
        ShimejiAction own{action.name, meaningOfAction(action.name)};
        for (const ListedPose& pose : action.poses) {
            const QString path = QDir(folders.first()).filePath(pose.image);
            if (!images.contains(path)) {
                images.insert(path, readPictureOf(set, path));
            }
            if (spent += qint64{images[path].width()} * images[path].height(); spent > limits::importPixels) {
                return errorIn(
                    actionsPath,
                    formatText(
                        Tr::tr("Its pictures have over %1 megapixels, which is the limit for one import."),
                        limits::importPixels / 1'000'000));
            }
            if (!images[path].isNull()) {
                own.pictures.append({images[path], pose.durationMs});
            }
        }
        if (!own.pictures.isEmpty()) {
            set.actions.append(own);
        }
    }
    if (set.actions.isEmpty()) {
        return errorIn(actionsPath, set.remarks.last());
    }
    return set;
}

} // namespace skinsmith
