#include "core/stage/stage_setup.h"

#include "core/data/field.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/files/files.h"

#include <QDir>

namespace skinsmith {
namespace {

constexpr int presetVersion = 1;

using TextMember = std::optional<QString> StageTexts::*;
constexpr Names<TextMember, 4> textKeys{{{&StageTexts::title, "title"},
                                         {&StageTexts::name, "name"},
                                         {&StageTexts::state, "state"},
                                         {&StageTexts::status, "status"}}};

MapSetup mapFromFields(const Field& field) {
    field.allowOnly({"cellSize", "stretch", "offset", "seams", "ground"});
    MapSetup map{.offset = field["offset"].booleanOr(false),
                 .lightsSeams = field["seams"].booleanOr(true),
                 .ground = field["ground"].textOr({})};
    if (field["cellSize"]) {
        map.cellSize = field["cellSize"].integer(MapSetup::smallestCell, MapSetup::largestCell);
    }
    if (field["stretch"]) {
        map.stretch = field["stretch"].integer(MapSetup::leastStretch, MapSetup::mostStretch);
    }
    return map;
}

StagePreset presetFromFields(const Field& root, const QDir& folder) {
    root.requireVersion(presetVersion);
    root.allowOnly({"version", "pack", "scene", "prop", "layers", "clip", "frame", "title", "name", "state",
                    "status", "map"});
    StagePreset preset{.clip = root["clip"].textOr({})};
    if (root["frame"]) {
        preset.frame = root["frame"].integer(0, std::numeric_limits<int>::max());
    }
    StageSetup& setup = preset.setup;
    if (root["pack"]) {
        setup.packPath = QDir::cleanPath(folder.filePath(root["pack"].text()));
    }
    setup.map = mapFromFields(root["map"]);
    setup.scene = root["scene"].textOr({});
    setup.prop = PropChoice::fromText(root["prop"].textOr(PropChoice().toText()));
    if (root["layers"]) {
        setup.layers = {};
        for (const Field& layer : root["layers"].items()) {
            setup.layers |= layer.choice(stageLayerNames);
        }
    }
    for (const auto& [member, key] : textKeys) {
        if (root[key]) {
            setup.texts.*member = root[key].text();
        }
    }
    return preset;
}

} // namespace

PropChoice PropChoice::fromText(const QString& text) {
    if (text == "paired") {
        return {};
    }
    return text == "none" ? PropChoice{Kind::None} : PropChoice{Kind::Chosen, text};
}

QString PropChoice::toText() const {
    switch (kind) {
    case Kind::Paired: return "paired";
    case Kind::None: return "none";
    case Kind::Chosen: break;
    }
    return id;
}

Result<StagePreset> presetFromData(const ReadResult<DataNode>& data, const QString& path) {
    return readFields(
        path, data, [&](const Field& root) { return presetFromFields(root, QFileInfo(path).absoluteDir()); });
}

DataNode presetToData(const StagePreset& preset, const QString& path) {
    const StageSetup& setup = preset.setup;
    DataNode root = dataMap({{"version", dataOf(presetVersion)}});
    const auto setUnlessEmpty = [&](const char* key, const QString& text) {
        if (!text.isEmpty()) {
            root.set(key, dataOf(text));
        }
    };
    if (!setup.packPath.isEmpty()) {
        const QString pack = QFileInfo(setup.packPath).absoluteFilePath();
        root.set("pack", dataOf(QFileInfo(path).absoluteDir().relativeFilePath(pack)));
    }
    setUnlessEmpty("scene", setup.scene);
    root.set("prop", dataOf(setup.prop.toText()));
    QStringList layers;
    for (const auto& [layer, name] : stageLayerNames) {
        if (setup.layers.testFlag(layer)) {
            layers.append(name);
        }
    }
    root.set("layers", dataOf(layers));
    setUnlessEmpty("clip", preset.clip);
    if (preset.frame) {
        root.set("frame", dataOf(*preset.frame));
    }
    for (const auto& [member, key] : textKeys) {
        if (const std::optional<QString>& text = setup.texts.*member) {
            root.set(key, dataOf(*text));
        }
    }
    if (const MapSetup& map = setup.map; map != MapSetup()) {
        root.set("map", dataMap({{"cellSize", dataOf(map.cellSize)},
                                 {"stretch", dataOf(map.stretch)},
                                 {"offset", dataOf(map.offset)},
                                 {"seams", dataOf(map.lightsSeams)},
                                 {"ground", dataOf(map.ground)}}));
    }
    return root;
}

Result<StagePreset> readStagePreset(const QString& path) {
    return presetFromData(readJsonFile(path), path);
}

Status writeStagePreset(const QString& path, const StagePreset& preset) {
    return writeFile(path, toJson(presetToData(preset, path)));
}

} // namespace skinsmith
