#pragma once

#include "widgets/review/review_session.h"

class QWidget;

namespace skinsmith {

/// Each asks for the words, and keeps them.
void askForNewNote(ReviewSession& session, const QRect& area, QWidget* parent);
void askToEditNote(ReviewSession& session, const ReviewNote& note, QWidget* parent);
void askToWaive(ReviewSession& session, const Findings& findings, WaiverReach reach, QWidget* parent);

} // namespace skinsmith
