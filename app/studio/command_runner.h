#pragma once

#include "app/studio/workspace.h"
#include "core/document/outcome.h"

namespace skinsmith {

enum class OnSuccess { Report, OpenResult };

struct BackgroundCommand {
    QString title;
    /// Called on another thread; and again with `force` if the user goes ahead despite what is in the way.
    std::function<Outcome(bool force)> work;
    /// A skin that it makes, which the user is offered to open.
    QString result;
    OnSuccess onSuccess = OnSuccess::Report;
};

/// Runs the command behind a progress dialog, then shows what came of it.
void runCommand(Workspace& workspace, QWidget* window, const BackgroundCommand& command, bool force = false);

} // namespace skinsmith
