#pragma once

#include "core/base/names.h"
#include "core/formats/flatland/sprite_content.h"
#include "core/image/image_header.h"
#include "core/model/sprite_kind.h"

#include <QSize>

namespace skinsmith {

/// The kind that an id or a file name starts with, as "npc.goblin" and "terrain_grass" do.
std::optional<SpriteKind> kindByPrefix(const QString& name);

/// The folder under `cells`.
QString cellFolderOf(SpriteKind kind);

/// Whether the id has only the characters that the game allows.
bool isSoundSheetId(const QString& id);

struct SpriteCell {
    QString path;
    int line = 0;
};

struct SpriteMode {
    QString id;
    int line = 0;
    std::optional<double> fps;
    QList<SpriteCell> cells;
};

/// A Flatland3 sheet's YAML, as far as it could be understood.
struct SpriteSheet {
    static constexpr int defaultCellSize = 64;
    static constexpr double defaultFps = 5;

    /// From the catalog's folder, as its cells' paths are.
    QString file;
    QByteArray source;
    /// False when it did not parse, so an absent key proves nothing.
    bool complete = true;
    /// Whether every key was understood, so that writing it again loses nothing.
    bool isWhollyRead = true;
    QStringList extraKeys;

    QString id;
    int idLine = 0;
    std::optional<SpriteKind> kind;
    /// Nothing when it is mistyped, or when a lone cell has no sheet to say.
    std::optional<int> cellSize;
    int cellSizeLine = 0;
    double fps = defaultFps;
    int modesLine = 0;
    QList<SpriteMode> modes;

    double fpsOf(const SpriteMode& mode) const { return mode.fps.value_or(fps); }
    const SpriteMode* modeWithId(const QString& wanted) const;
    /// The mode of that id, or else the first `<name>_…`, such as `walk_north` for `walk`.
    const SpriteMode* modeFor(const QString& name) const;
    QStringList modeIds() const;
    /// Relative to the catalog's folder, with forward slashes. A file that is listed twice is here twice.
    QStringList cellPaths() const;

    /// The conventional path of a frame.
    QString cellPathFor(const QString& mode, int frame) const;
};

/// Where one of a sprite's frames came from.
struct CellFile : SpriteCell {
    /// Nothing when it could not be read. Its frame is then blank, as the game leaves it.
    std::optional<ImageHeader> header;
};

/// What a skin has when it is a Flatland3 sheet, one cell on its own, the player's atlas, or baked from a
/// project.
struct Sprite : SpriteSheet {
    enum class Form { Sheet, LoneCell, Hero, Baked };

    /// The absolute folder that files are named from.
    QString root;
    /// Of a sheet, one for each of the skin's frames.
    QList<CellFile> cellFiles;
    /// The items and NPCs that are drawn with it.
    QList<SpriteUse> uses;
    Form form = Form::Sheet;
    /// False for a bare image that is a sprite only because it is held against such a contract.
    bool isKnownAsOne = false;
};

} // namespace skinsmith
