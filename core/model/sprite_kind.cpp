#include "core/model/sprite_kind.h"

#include "core/base/text.h"

namespace skinsmith {

QString headingOf(SpriteKind kind) {
    switch (kind) {
    case SpriteKind::Terrain: return Tr::tr("Terrain");
    case SpriteKind::Resource: return Tr::tr("Resources");
    case SpriteKind::Container: return Tr::tr("Containers");
    case SpriteKind::Npc: return Tr::tr("NPCs");
    case SpriteKind::Item: return Tr::tr("Items");
    case SpriteKind::Building: return Tr::tr("Buildings");
    case SpriteKind::Other: break;
    }
    return Tr::tr("Other");
}

bool isCutOut(SpriteKind kind) {
    return kind != SpriteKind::Terrain && kind != SpriteKind::Building && kind != SpriteKind::Other;
}

} // namespace skinsmith
