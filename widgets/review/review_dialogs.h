#pragma once

#include "widgets/review/review_session.h"

class QWidget;

namespace skinsmith {

/// Each asks for the words, and keeps them.
void askForNewNote(ReviewSession& session, const QRect& area, QWidget* parent);
void askToEditNote(ReviewSession& session, const ReviewNote& note, QWidget* parent);
void askToWaive(ReviewSession& session, const Findings& findings, WaiverReach reach, QWidget* parent);

void askWhyClipNeedsChanges(ReviewSession& session, QWidget* parent);
void askToDecideOnSkin(ReviewSession& session, QWidget* parent);
/// The dialog stays open while `take` fails.
void askForRevision(QWidget* parent, const std::function<Status(const QString&)>& take);

} // namespace skinsmith
