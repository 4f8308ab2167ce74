#pragma once

#include "core/formats/skin_format.h"

namespace skinsmith {

/// Skinsmith's own `.skinsmith` file. Its skin is what the project bakes to.
const SkinFormat& projectFormat();

/// Null unless the skin was baked from a project. It lasts as long as the skin does.
const Project* projectOf(const Skin& skin);
/// The skin that `project` bakes to, in place of this one. It is not cut.
Skin withProject(const Skin& skin, const Project& project);

/// A project that has no file yet is given a place among the program's resources, where nothing can be
/// written.
QString untitledPath();
bool isUntitled(const Skin& skin);
/// The skin of a project that is only in memory. It is not cut.
Skin skinOfProject(const Project& project, const QString& entryPath = untitledPath());

/// The bundled Thunder Smith, as the puppet that it is baked from.
Project sampleProject();

} // namespace skinsmith
