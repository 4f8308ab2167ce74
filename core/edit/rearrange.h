#pragma once

#include "core/edit/document.h"
#include "core/formats/skin_files.h"
#include "core/formats/skin_format.h"

namespace skinsmith {

/// Runs `edit` on the whole and on the clip, if that has the ability, and makes the result one undo step.
Status rearrange(Document& document, int clip, Ability ability, const QString& text,
                 const std::function<void(Arrangement&, Clip&)>& edit);

} // namespace skinsmith
