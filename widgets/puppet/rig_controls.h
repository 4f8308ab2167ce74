#pragma once

#include "widgets/puppet/rig_session.h"

class QWidget;

namespace skinsmith {

/// One line that says what a click will do, with the other answers to any question that it asks.
QWidget* makeRigPrompt(RigSession& session);

/// The body plan and the size, the parts to add, and the chosen part.
QWidget* makeRigControls(RigSession& session);

} // namespace skinsmith
