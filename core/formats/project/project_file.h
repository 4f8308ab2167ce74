#pragma once

#include "core/base/read_failure.h"
#include "core/model/project.h"

#include <QDir>
#include <QHash>

namespace skinsmith {

/// The `.skinsmith` file; see docs/projects.md. `folder` is where it lies, since its paths are relative.
constexpr int projectVersion = 1;

/// The same project always gives the same bytes. Only images that have never been encoded are encoded. It
/// fails for a project that would not open again, so that one never replaces a good file.
Result<QByteArray> encodeProject(const Project& project, const QDir& folder);
/// The sources of imports are decoded only when they are used.
ReadResult<Project> decodeProject(const QByteArray& bytes, const QDir& folder);

/// The same for the entries of its zip. `decoded` has any images that are in memory already, by their names.
ReadResult<Project> readProjectEntries(const FileSet& files, const QDir& folder,
                                       const QHash<QString, StoredImage>& decoded = {});

constexpr const char* projectManifest = "project.json";
constexpr const char* projectLicenceFolder = "licence/";
constexpr Names<Texture, 2> textureNames{{{Texture::Painted, "painted"}, {Texture::PixelArt, "pixel-art"}}};

} // namespace skinsmith
