#pragma once

#include "widgets/draw/draw_session.h"

namespace skinsmith {

/// Each asks, and makes the change as one undo step. A field that the format cannot hold is disabled.

enum class ClipPurpose { Add, AddVariant, Change };

void askAboutClip(DocumentManager& documents, ClipPurpose purpose, QWidget* parent);
void askForDuration(DocumentManager& documents, QWidget* parent);
void askToDerive(DrawSession& session, QWidget* parent);
void askForDetails(DocumentManager& documents, QWidget* parent);

} // namespace skinsmith
