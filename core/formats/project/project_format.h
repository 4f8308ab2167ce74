#pragma once

#include "core/formats/skin_format.h"
#include "core/model/project.h"

namespace skinsmith {

/// Skinsmith's own `.skinsmith` file. The skin that it reads has a place and no frames: those come from
/// baking.
const SkinFormat& projectFormat();

ReadResult<Project> readProjectFile(const QString& path);

/// A project that has no file yet is given a place among the program's resources, where nothing can be
/// written.
QString untitledPath();
bool isUntitled(const Skin& skin);

/// The bundled Thunder Smith, as the puppet that it is baked from.
Project sampleProject();

} // namespace skinsmith
