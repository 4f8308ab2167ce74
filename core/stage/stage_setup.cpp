#include "core/stage/stage_setup.h"

#include "core/data/field.h"
#include "core/data/json_parser.h"
#include "core/data/json_writer.h"
#include "core/files/files.h"

#include <QDir>

namespace skinsmith {
namespace {

constexpr int presetVersion = 2;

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

QList<Field> boundedItems(const Field& list, int most) {
    if (list.items().size() > most) {
        list.refuse(formatText(Tr::tr("has more than %1 entries"), most));
    }
    return list.items();
}

Adjustment adjustmentIn(const Field& field) {
    field.allowOnly({"id", "move", "scale", "flipped", "plane"});
    const auto [x, y] =
        field["move"] ? field["move"].pair(-2 * stageSize.width(), 2 * stageSize.width()) : std::pair(0, 0);
    return {{x, y},
            field["scale"] ? field["scale"].number(Adjustment::smallest, Adjustment::largest) : 1,
            field["flipped"].booleanOr(false),
            field["plane"] ? std::optional(field["plane"].choice(planeNames)) : std::nullopt};
}

DataNode adjustmentData(const Adjustment& adjustment) {
    DataNode data = dataMap({{"move", dataList({dataOf(adjustment.move.x()), dataOf(adjustment.move.y())})},
                             {"scale", dataOf(adjustment.scale)},
                             {"flipped", dataOf(adjustment.isFlipped)}});
    if (adjustment.plane) {
        data.set("plane", dataOf(nameOf(*adjustment.plane, planeNames)));
    }
    return data;
}

void readDirection(const Field& root, StageSetup& setup) {
    setup.character = adjustmentIn(root["character"]);
    setup.propAdjustment = adjustmentIn(root["propPlace"]);
    for (const Field& prop : boundedItems(root["moreProps"], mostAddedProps)) {
        setup.addedProps.append({prop["id"].text(), adjustmentIn(prop)});
    }
    for (const Field& beat : boundedItems(root["story"], mostBeats)) {
        beat.allowOnly({"clip", "seconds", "prop", "status"});
        setup.story.append({beat["clip"].text(),
                            beat["seconds"] ? std::optional(beat["seconds"].number(0.1, Beat::longestSeconds))
                                            : std::nullopt,
                            PropChoice::fromText(beat["prop"].textOr("paired")),
                            beat["status"] ? std::optional(beat["status"].text()) : std::nullopt});
    }
}

void writeDirection(DataNode& root, const StageSetup& setup) {
    const qsizetype before = root.children.size();
    for (const auto& [key, adjustment] :
         {std::pair("character", setup.character), std::pair("propPlace", setup.propAdjustment)}) {
        if (adjustment != Adjustment()) {
            root.set(key, adjustmentData(adjustment));
        }
    }
    for (const AddedProp& prop : setup.addedProps) {
        DataNode data = adjustmentData(prop.adjustment);
        data.set("id", dataOf(prop.id));
        root.append("moreProps", data);
    }
    for (const Beat& beat : setup.story) {
        DataNode data = dataMap({{"clip", dataOf(beat.clip)}, {"prop", dataOf(beat.prop.toText())}});
        if (beat.seconds) {
            data.set("seconds", dataOf(*beat.seconds));
        }
        if (beat.status) {
            data.set("status", dataOf(*beat.status));
        }
        root.append("story", data);
    }
    // Without any of these, an earlier release can still read it.
    root.set("version", dataOf(root.children.size() > before ? presetVersion : 1));
}

StagePreset presetFromFields(const Field& root, const QDir& folder) {
    root.requireVersion(presetVersion);
    root.allowOnly({"version", "pack", "scene", "prop", "layers", "clip", "frame", "title", "name", "state",
                    "status", "map", "character", "propPlace", "moreProps", "story"});
    StagePreset preset{.clip = root["clip"].textOr({})};
    if (root["frame"]) {
        preset.frame = root["frame"].integer(0, std::numeric_limits<int>::max());
    }
    StageSetup& setup = preset.setup;
    if (root["pack"]) {
        setup.packPath = QDir::cleanPath(folder.filePath(root["pack"].text()));
    }
    setup.map = mapFromFields(root["map"]);
    readDirection(root, setup);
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
    writeDirection(root, setup);
    return root;
}

Result<Story> readStory(const QString& path) {
    const Result<StagePreset> preset =
        readStagePreset(path == "tour" && !QFileInfo(path).isFile() ? ":/stage/tour.json" : path);
    if (preset && preset->setup.story.isEmpty()) {
        return errorIn(path, Tr::tr("It has no “story”."));
    }
    return preset ? Result<Story>(preset->setup.story) : preset.error();
}

Result<StagePreset> readStagePreset(const QString& path) {
    return presetFromData(readJsonFile(path), path);
}

Status writeStagePreset(const QString& path, const StagePreset& preset) {
    return writeFile(path, toJson(presetToData(preset, path)));
}

} // namespace skinsmith
