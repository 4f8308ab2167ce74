#pragma once

#include "core/base/read_failure.h"
#include "core/model/project.h"

#include <QDir>

namespace skinsmith {

/// The `.skinsmith` file; see docs/projects.md. `folder` is where it lies, since its paths are relative.
constexpr int projectVersion = 1;

/// The same project always gives the same bytes. Only images that have never been encoded are encoded.
QByteArray encodeProject(const Project& project, const QDir& folder);
/// The sources of imports are decoded only when they are used.
ReadResult<Project> decodeProject(const QByteArray& bytes, const QDir& folder);

constexpr const char* projectManifest = "project.json";
constexpr const char* projectLicenceFolder = "licence/";
constexpr Names<Texture, 2> textureNames{{{Texture::Painted, "painted"}, {Texture::PixelArt, "pixel-art"}}};

} // namespace skinsmith
