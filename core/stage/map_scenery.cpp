#include "core/stage/map_scenery.h"

#include "core/formats/flatland/sprite_reader.h"

#include <cmath>

namespace skinsmith {

namespace {

using Entries = QList<const CatalogEntry*>;

template <typename Predicate>
Entries entriesWhere(const Catalog& catalog, const Predicate& matches) {
    Entries entries;
    for (const CatalogEntry& entry : catalog.entries) {
        if (!entry.sheet.modes.isEmpty() && matches(entry)) {
            entries.append(&entry);
        }
    }
    return entries;
}

Entries entriesOfKind(const Catalog& catalog, SpriteKind kind) {
    return entriesWhere(catalog, [=](const CatalogEntry& entry) { return entry.sheet.kind == kind; });
}

void preferNamed(Entries& entries, const QString& word) {
    std::ranges::stable_partition(entries,
                                  [&](const CatalogEntry* entry) { return entry->id.contains(word); });
}

/// Up to `count` of the first few, passing over those with nothing to show.
QList<MapSprite> firstModesOf(const std::shared_ptr<const Catalog>& catalog, const Entries& entries,
                              int count) {
    constexpr int mostFrames = 64;
    constexpr int spareTries = 8;
    QList<MapSprite> sprites;
    for (const CatalogEntry* entry : entries.mid(0, count + spareTries)) {
        CatalogEntry trimmed = *entry;
        trimmed.sheet.modes.resize(1);
        SpriteMode& mode = trimmed.sheet.modes.first();
        mode.cells = mode.cells.mid(0, mostFrames);
        const Skin skin = sprites.size() < count ? readSprite(catalog, trimmed) : Skin();
        if (std::ranges::any_of(skin.frames,
                                [](const Frame& frame) { return frame.metrics().visible.count > 0; })) {
            sprites.append({entry->id, {}, trimmed.sheet.fpsOf(mode)});
            for (const Step& step : skin.clips.first().steps) {
                sprites.last().frames.append(skin.frames[step.frame]);
            }
        }
    }
    return sprites;
}

std::optional<MapSprite> buildingNamed(const std::shared_ptr<const Catalog>& catalog, const QString& word) {
    Entries named = entriesOfKind(*catalog, SpriteKind::Building);
    // A wall that runs down the map would not join up across it.
    named.removeIf(
        [&](const CatalogEntry* entry) { return !entry->id.contains(word) || entry->id.endsWith("_v"); });
    const QList<MapSprite> found = firstModesOf(catalog, named, 1);
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

} // namespace

int MapSprite::indexAt(double timeMs) const {
    // A frame's own start, added up from durations, may fall a hair short of it.
    constexpr double slack = 1e-6;
    return static_cast<int>(std::fmod(std::floor((timeMs / 1000 * fps) + slack), frames.size()));
}

QList<MapSprite> MapScenery::moving() const {
    QList<MapSprite> sprites = terrain + neighbours;
    for (const std::optional<MapSprite>& building : {wall, door}) {
        if (building) {
            sprites.append(*building);
        }
    }
    sprites.removeIf([](const MapSprite& sprite) { return sprite.frames.size() < 2; });
    return sprites;
}

MapScenery loadScenery(const std::shared_ptr<const Catalog>& catalog, const QString& ground) {
    if (!catalog) {
        return {};
    }
    Entries terrain = entriesOfKind(*catalog, SpriteKind::Terrain);
    for (const char* word : {"water", "dirt", "grass"}) {
        preferNamed(terrain, word);
    }
    std::ranges::stable_partition(terrain, [&](const CatalogEntry* entry) { return entry->id == ground; });
    MapScenery scenery{firstModesOf(catalog, terrain, 3), buildingNamed(catalog, "wall"),
                       buildingNamed(catalog, "door")};
    std::stable_partition(
        scenery.terrain.begin() + std::min<qsizetype>(1, scenery.terrain.size()), scenery.terrain.end(),
        [](const MapSprite& sprite) { return sprite.frames.size() == 1 && !sprite.id.contains("water"); });
    for (const SpriteKind kind :
         {SpriteKind::Resource, SpriteKind::Container, SpriteKind::Npc, SpriteKind::Item}) {
        scenery.neighbours += firstModesOf(catalog, entriesOfKind(*catalog, kind), 2);
    }
    return scenery;
}

QStringList terrainIdsOf(const Catalog* catalog) {
    QStringList ids;
    if (catalog != nullptr) {
        for (const CatalogEntry* entry : entriesOfKind(*catalog, SpriteKind::Terrain)) {
            ids.append(entry->id);
        }
    }
    return ids;
}

} // namespace skinsmith
