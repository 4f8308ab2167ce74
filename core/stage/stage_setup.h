#pragma once

#include "core/base/names.h"
#include "core/base/read_failure.h"
#include "core/data/data_node.h"
#include "core/stage/stage_pack.h"

#include <QFlags>
#include <QPoint>
#include <QSize>

namespace skinsmith {

enum class StageLayer { Stage = 1, Props = 2, Character = 4, Ui = 8 };
using StageLayers = QFlags<StageLayer>;

constexpr Names<StageLayer, 4> stageLayerNames{{{StageLayer::Stage, "stage"},
                                                {StageLayer::Props, "props"},
                                                {StageLayer::Character, "character"},
                                                {StageLayer::Ui, "ui"}}};

struct PropChoice {
    enum class Kind { Paired, None, Chosen };

    Kind kind = Kind::Paired;
    QString id;

    bool operator==(const PropChoice&) const = default;
    /// "paired", "none" or a prop's id.
    static PropChoice fromText(const QString& text);
    QString toText() const;
};

/// Each is the scene's or the skin's own unless it is set. An empty text is left out of the picture.
struct StageTexts {
    std::optional<QString> title;
    std::optional<QString> name;
    std::optional<QString> state;
    std::optional<QString> status;

    bool operator==(const StageTexts&) const = default;
};

/// How a Flatland3 sprite's stage, the map, is drawn.
struct MapSetup {
    /// The largest still leave room for three cells each way.
    static constexpr int smallestCell = 16;
    static constexpr int largestCell = 160;
    static constexpr int leastStretch = 50;
    static constexpr int mostStretch = 200;

    /// A map cell's height.
    int cellSize = 64;
    /// Its width, as a percentage of that.
    int stretch = 100;
    /// Terrain only: moved by half a tile, so that its edges meet in the middle.
    bool offset = false;
    bool lightsSeams = true;
    /// The id of the terrain under everything. When it is empty, one is chosen.
    QString ground;

    bool operator==(const MapSetup&) const = default;
    QSize cell() const { return {qRound(cellSize * stretch / 100.0), cellSize}; }
};

/// What has been done by hand to the character or a prop. It is scaled and flipped about its foot.
struct Adjustment {
    static constexpr double smallest = 0.1;
    static constexpr double largest = 3;

    QPoint move;
    double scale = 1;
    bool isFlipped = false;
    /// For a prop: all of it goes on this side of the character.
    std::optional<Plane> plane;

    bool operator==(const Adjustment&) const = default;
};

struct AddedProp {
    QString id;
    Adjustment adjustment;

    bool operator==(const AddedProp&) const = default;
};

/// One part of a story, in which a clip loops.
struct Beat {
    static constexpr double longestSeconds = 120;

    QString clip;
    /// Nothing for as many passes as make about two seconds.
    std::optional<double> seconds;
    PropChoice prop;
    std::optional<QString> status;

    bool operator==(const Beat&) const = default;
};

using Story = QList<Beat>;

constexpr int mostBeats = 200;
constexpr int mostAddedProps = 16;

/// Everything about a stage but the skin on it.
struct StageSetup {
    /// Empty for the built-in pack.
    QString packPath;
    /// Empty for the pack's first.
    QString scene;
    PropChoice prop;
    StageLayers layers{StageLayer::Stage, StageLayer::Props, StageLayer::Character, StageLayer::Ui};
    StageTexts texts;
    MapSetup map;
    Adjustment character;
    Adjustment propAdjustment;
    QList<AddedProp> addedProps;
    Story story;

    bool operator==(const StageSetup&) const = default;
};

/// A set-up and a pose: what makes the same picture of any skin.
struct StagePreset {
    StageSetup setup;
    /// Empty for the resting clip.
    QString clip;
    /// Nothing for the clip's poster frame.
    std::optional<int> frame;

    bool operator==(const StagePreset&) const = default;
};

/// `path` names the file in errors, and the pack's path is relative to its folder.
Result<StagePreset> presetFromData(const ReadResult<DataNode>& data, const QString& path);
DataNode presetToData(const StagePreset& preset, const QString& path);

/// That of a preset which has one; or, for "tour", the built-in one that shows every state.
Result<Story> readStory(const QString& path);
Result<StagePreset> readStagePreset(const QString& path);
Status writeStagePreset(const QString& path, const StagePreset& preset);

} // namespace skinsmith
