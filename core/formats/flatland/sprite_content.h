#pragma once

#include <QStringList>

#include <optional>

namespace skinsmith {

/// One line of `sprite_modes`.
struct StateMapping {
    QString state;
    QString mode;
    int line = 0;
};

/// An item or NPC in the game's content that names a sheet or maps its states.
struct SpriteUse {
    /// From the catalog's folder.
    QString file;
    int line = 0;
    /// Its own id, or else the key or file that it stands under.
    QString name;
    QString tileId;
    QString paperdollRef;
    /// The id of the sheet that draws it: its paperdoll if the catalog has that, or else its `tile_id`.
    QString sheetId;
    QList<StateMapping> mappings;
    QString behaviourRef;
    int behaviourLine = 0;
    /// Nothing when no behaviour of that name was found.
    std::optional<QStringList> behaviourStates;
};

} // namespace skinsmith
