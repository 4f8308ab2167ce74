#include "core/stage/pack_editing.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/data/json_writer.h"
#include "core/data/yaml_parser.h"
#include "core/data/yaml_patcher.h"
#include "core/data/yaml_writer.h"
#include "core/files/file_names.h"
#include "core/files/files.h"
#include "core/image/metadata.h"

#include <QDir>

namespace skinsmith {

namespace {

DataNode stagePointData(QPoint point) {
    return dataList({dataOf(point.x()), dataOf(point.y())});
}

Status changePack(const QString& pack, const std::function<void(DataNode&)>& change) {
    const QString manifest = stageManifestAt(pack);
    const ReadResult<QByteArray> source = readFile(manifest, limits::fileBytes);
    ReadResult<DataNode> root = source ? parseYaml(*source) : source.error();
    if (!root) {
        return errorIn(manifest, root.error().cause);
    }
    root->set("version", dataOf(stagePackVersion));
    change(*root);
    const ReadResult<QByteArray> patched = patchYaml(*source, *root);
    if (const Status written =
            patched ? writeFile(manifest, *patched) : errorIn(manifest, patched.error().cause);
        !written) {
        return written;
    }
    const Result<StagePack> loaded = loadStagePack(manifest);
    if (!loaded) {
        std::ignore = writeFile(manifest, *source);
        return loaded.error();
    }
    return Done{};
}

/// Sets some keys of the list's entry that has that id, and adds the entry if need be.
void setEntry(DataNode& root, const QString& list, const QString& id,
              const QList<std::pair<QString, DataNode>>& values) {
    DataNode entries = root.member(list) != nullptr ? *root.member(list) : dataList({});
    const auto found = std::ranges::find_if(entries.children, [&](const DataNode& entry) {
        return entry.member("id") != nullptr && entry.member("id")->text == id;
    });
    DataNode& entry = found != entries.children.end()
                          ? *found
                          : entries.children.emplaceBack(dataMap({{"id", dataOf(id)}}));
    for (const auto& [key, value] : values) {
        entry.set(key, value);
    }
    root.set(list, entries);
}

/// `describe` gives the entry's keys, for its art and the name of its file.
Result<QString>
addArtToPack(const QString& pack, const QString& picture, ArtFit fit,
             const std::function<QList<std::pair<QString, DataNode>>(QSize, const QString&)>& describe) {
    const ReadResult<StageArt> art = StageArt::read(picture, fit);
    const ReadResult<QByteArray> bytes = art ? readFile(picture, limits::fileBytes) : art.error();
    const Result<StagePack> loaded = bytes ? loadStagePack(pack) : errorIn(picture, bytes.error().cause);
    if (!loaded) {
        return loaded.error();
    }
    const QDir folder = QFileInfo(stageManifestAt(pack)).dir();
    const QString list = fit == ArtFit::CoverStage ? "scenes" : "props";
    const QString stem = safeFileName(QFileInfo(picture).completeBaseName()).toLower();
    const auto fileOf = [&](const QString& id) {
        return list + '/' + id + '.' + QFileInfo(picture).suffix().toLower();
    };
    QString id = stem;
    for (int number = 2; loaded->findScene(id) != nullptr || loaded->findProp(id) != nullptr ||
                         PropChoice::fromText(id).id.isEmpty() || folder.exists(fileOf(id));
         ++number) {
        id = formatText("%1-%2", stem, number);
    }
    Status status = writeFile(folder.filePath(fileOf(id)), withoutMetadata(*bytes));
    if (status) {
        status = changePack(
            pack, [&](DataNode& root) { setEntry(root, list, id, describe(art->size(), fileOf(id))); });
    }
    if (!status) {
        QFile::remove(folder.filePath(fileOf(id)));
        return status.error();
    }
    return id;
}

} // namespace

Status startPack(const QString& folder) {
    const QString manifest = QDir(folder).filePath("stage.yaml");
    if (QFileInfo::exists(manifest)) {
        return Done{};
    }
    return writeFile(manifest, toYaml(dataMap({{"version", dataOf(stagePackVersion)},
                                               {"name", dataOf(QDir(folder).dirName())},
                                               {"extends", dataOf(QString("built-in"))}})));
}

Result<QString> addBackdropToPack(const QString& pack, const QString& picture) {
    return addArtToPack(pack, picture, ArtFit::CoverStage,
                        [&](QSize /*size*/, const QString& file) -> QList<std::pair<QString, DataNode>> {
                            return {{"title", dataOf(QFileInfo(picture).completeBaseName())},
                                    {"backdrop", dataOf(file)},
                                    {"ground", stagePointData({440, 492})},
                                    {"scale", dataOf(2)}};
                        });
}

Result<QString> addPropToPack(const QString& pack, const QString& picture) {
    return addArtToPack(
        pack, picture, ArtFit::OwnSize,
        [&](QSize size, const QString& file) -> QList<std::pair<QString, DataNode>> {
            constexpr double longestSide = 280;
            const double scale =
                std::floor(100 * std::min(1.0, longestSide / std::max(size.width(), size.height()))) / 100;
            return {{"name", dataOf(QFileInfo(picture).completeBaseName())},
                    {"back", dataOf(file)},
                    {"position", stagePointData({190, -qRound(scale * size.height())})},
                    {"scale", dataOf(scale)}};
        });
}

Status keepInPack(const StagePack& pack, const StageSetup& setup, const Inspection& inspection, int clip) {
    const Scene& scene = sceneOf(pack, setup);
    const QPoint ground = scene.ground + setup.character.move;
    const auto rounded = [](double scale) { return dataOf(std::round(1000 * scale) / 1000); };
    return changePack(setup.packPath, [&](DataNode& root) {
        if (ground != scene.ground || setup.character.scale != 1) {
            setEntry(root, "scenes", scene.id,
                     {{"ground", stagePointData(ground)},
                      {"scale", rounded(scene.scale * setup.character.scale)}});
        }
        const PropPlace place = propPlacesOf(pack, setup, inspection, clip).value(0);
        if (place.prop != nullptr && !place.added && setup.propAdjustment != Adjustment()) {
            const QRect solid = place.prop->solid;
            const QPointF corner =
                place.foot -
                (place.placement.scale * QPointF(solid.x() + (solid.width() / 2.0), solid.bottom() + 1));
            setEntry(root, "props", place.prop->id,
                     {{"position", stagePointData(corner.toPoint() - ground)},
                      {"scale", rounded(place.placement.scale)},
                      {"flipped", dataOf(place.placement.isFlipped)},
                      {"makesWay", dataOf(false)}});
        }
        if (setup.prop.kind != PropChoice::Kind::Paired) {
            // A scene's own pairing outranks the pack's.
            DataNode pairings = dataMap({});
            Pairings all = scene.pairings;
            all.insert(inspection.skin.clips[clip].id, setup.prop.id);
            for (const auto& [name, id] : all.asKeyValueRange()) {
                pairings.set(name, dataOf(id.isEmpty() ? QString("none") : id));
            }
            setEntry(root, "scenes", scene.id, {{"pairings", pairings}});
        }
    });
}

} // namespace skinsmith
