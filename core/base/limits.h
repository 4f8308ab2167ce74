#pragma once

#include <QtGlobal>

/// What Skinsmith refuses to read. Each is checked before the memory is taken.
namespace skinsmith::limits {

constexpr qint64 megabyte = qint64{1024} * 1024;
constexpr qint64 fileBytes = 256 * megabyte;
constexpr qint64 manifestBytes = 4 * megabyte;
constexpr int manifestDepth = 64;
constexpr qint64 zipBytes = 1024 * megabyte;
constexpr int zipEntries = 10'000;
constexpr qint64 imageSide = 16'384;
constexpr qint64 imagePixels = 64'000'000;
constexpr qint64 asepritePixels = 2 * imagePixels;
constexpr int taggedFrames = 100'000;
/// These are for one import: of all its files, of all its clips, and of the runs of art in a strip's rows.
constexpr qint64 importPixels = 4 * imagePixels;
constexpr int importPoses = 1024;
constexpr int strokePoints = 1 << 20;
constexpr int stripRuns = 1'000'000;

/// These are for one project. Its file has the limits of a zip.
constexpr int projectLayers = 128;
constexpr int projectClips = 256;
constexpr int projectFrames = 2048;
constexpr int projectCels = 8192;
constexpr int projectCellSide = 1024;
constexpr qint64 projectPixels = 8 * imagePixels;
/// Its frames times its cell. Every baked frame is held in memory, however little it has on it.
constexpr qint64 projectBakedPixels = 4 * imagePixels;
constexpr qint64 projectManifestBytes = 64 * megabyte;
constexpr int fringePasses = 3;
constexpr int placementScale = 64;
constexpr int placementOffset = 100'000;

} // namespace skinsmith::limits
