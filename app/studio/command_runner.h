#pragma once

#include "app/studio/workspace.h"
#include "core/model/outcome.h"

namespace skinsmith {

enum class OnSuccess { Report, OpenResult };

struct BackgroundCommand {
    QString title;
    /// Called on another thread; and again with `force` if the user goes ahead despite what is in the way.
    std::function<Outcome(bool force)> work;
    /// A skin that it makes, which the user is offered to open.
    QString result;
    OnSuccess onSuccess = OnSuccess::Report;
    /// Called on the window's thread if the command did its work.
    std::function<void()> afterWork;
};

/// The work of a command whose request has a `force`.
template <typename Request, typename Work>
std::function<Outcome(bool)> forcible(const Request& request, const Work& work) {
    return [=](bool force) {
        Request insisted = request;
        insisted.force = force;
        return work(insisted);
    };
}

/// Runs the command behind a progress dialog, then shows what came of it.
void runCommand(Workspace& workspace, QWidget* window, const BackgroundCommand& command, bool force = false);

} // namespace skinsmith
