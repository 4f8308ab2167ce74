#pragma once

#include "core/base/names.h"
#include "core/model/fault.h"
#include "core/model/skin.h"

#include <QByteArray>
#include <QList>
#include <QSize>

namespace skinsmith {

enum class RenderMode { Image, HalfBlock };

constexpr Names<RenderMode, 2> renderModeNames{
    {{RenderMode::Image, "terminal-image"}, {RenderMode::HalfBlock, "ansi-half-block"}}};

/// Equal cells, counted row by row. Wide, because a manifest may declare any 32-bit numbers.
struct FrameGrid {
    qint64 width = 0;
    qint64 height = 0;
    qint64 columns = 0;
    qint64 rows = 0;

    bool operator==(const FrameGrid&) const = default;
    bool hasZero() const { return width == 0 || height == 0 || columns == 0 || rows == 0; }
    bool hasTooManyFrames() const {
        return columns > mostFrames || rows > mostFrames || columns * rows > mostFrames;
    }
    bool isSound() const { return !hasZero() && !hasTooManyFrames(); }
    /// Both are meaningful for a sound grid only.
    int frameCount() const { return static_cast<int>(columns * rows); }
    bool covers(QSize sheet) const {
        return width * columns == sheet.width() && height * rows == sheet.height();
    }

    static constexpr int mostFrames = 256;
};

constexpr FrameGrid halfBlockGrid{halfBlockSize.width(), halfBlockSize.height(), 1, 1};

struct DeclaredAnimation {
    static constexpr double defaultFps = 8;
    static constexpr double highestFps = 60;

    QString name;
    int line = 0;
    /// Nothing when the key was mistyped, which has been reported already.
    std::optional<QList<qint64>> frames;
    double fps = defaultFps;
    bool loops = true;
    QString fallback = "idle";

    /// The runtime counts a frame's length in 64-bit seconds.
    bool hasUsableFps() const { return fps > 0 && fps <= highestFps && 1 / fps < 0x1p64; }
};

/// A `pet.json` or an `avatar.json`, as far as it could be understood.
struct PetManifest {
    QString file;
    /// The file as it was read, with the keys that Skinsmith does not know.
    QByteArray source;
    /// False when the text broke off, so an absent key proves nothing.
    bool complete = true;

    RenderMode renderMode = RenderMode::Image;
    /// Nothing when the version is mistyped; 1 when it is absent.
    std::optional<int> spriteVersion = 1;
    int spriteVersionLine = 0;
    std::optional<FrameGrid> grid;
    int gridLine = 0;
    /// A `frame` block is there but could not be read, so no index can be judged.
    bool gridIsBroken = false;
    QList<DeclaredAnimation> animations;
    /// A version 2 pet. Only the desktop app loads one, and it reads no `frame`, `animations` or
    /// `renderMode`.
    bool isDesktopOnly = false;
};

/// Faults in those three keys, as lesser cases if no client that loads the pet reads them.
QList<Fault> weighedForClient(QList<Fault> faults, const PetManifest& manifest);

} // namespace skinsmith
