#pragma once

#include "core/formats/flatland/catalog.h"
#include "core/model/skin.h"

namespace skinsmith {

/// One sheet's first mode, as the game draws it.
struct MapSprite {
    QString id;
    QList<Frame> frames;
    double fps = SpriteSheet::defaultFps;

    /// The game's formula: floor(time × fps) mod the cell count.
    int indexAt(double timeMs) const;
    const Frame& frameAt(double timeMs) const { return frames[indexAt(timeMs)]; }
};

/// The few sheets of a catalog that furnish the map.
struct MapScenery {
    /// The ground first, then others for a path and a pond, animated ones last.
    QList<MapSprite> terrain;
    std::optional<MapSprite> wall;
    std::optional<MapSprite> door;
    QList<MapSprite> neighbours;

    /// Those with more than one frame.
    QList<MapSprite> moving() const;
};

/// `catalog` may be null. `ground` is a terrain's id, or empty.
MapScenery loadScenery(const std::shared_ptr<const Catalog>& catalog, const QString& ground);

QStringList terrainIdsOf(const Catalog* catalog);

} // namespace skinsmith
