#pragma once

#include "core/base/names.h"

namespace skinsmith {

enum class SpriteKind { Terrain, Resource, Container, Npc, Item, Building, Other };

constexpr Names<SpriteKind, 7> spriteKindNames{{{SpriteKind::Terrain, "terrain"},
                                                {SpriteKind::Resource, "resource"},
                                                {SpriteKind::Container, "container"},
                                                {SpriteKind::Npc, "npc"},
                                                {SpriteKind::Item, "item"},
                                                {SpriteKind::Building, "building"},
                                                {SpriteKind::Other, "other"}}};

/// "Terrain", "NPCs"…, as a heading.
QString headingOf(SpriteKind kind);

/// Whether its cells are drawn over the ground, and so need a transparent one.
bool isCutOut(SpriteKind kind);

} // namespace skinsmith
