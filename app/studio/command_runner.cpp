#include "app/studio/command_runner.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "widgets/packaging/outcome_dialog.h"

#include <QProgressDialog>

namespace skinsmith {
namespace {

void showOutcome(Workspace& workspace, QWidget* window, const BackgroundCommand& command,
                 const Outcome& outcome) {
    if (outcome.didWork() && command.onSuccess == OnSuccess::OpenResult) {
        // Its errors are then in the Findings panel, on the pixels.
        workspace.documents.open(command.result);
        return;
    }
    auto* dialog = new OutcomeDialog(command.title, outcome, window);
    if (outcome.kind == Outcome::Kind::InTheWay) {
        dialog->offer(Tr::tr("Go Ahead Anyway"));
        QObject::connect(dialog, &QDialog::accepted, window,
                         [=, &workspace] { runCommand(workspace, window, command, true); });
    } else if (outcome.didWork() && !command.result.isEmpty()) {
        dialog->offer(Tr::tr("Open It"));
        QObject::connect(dialog, &QDialog::accepted, window,
                         [path = command.result, &workspace] { workspace.documents.open(path); });
    }
    dialog->show();
}

} // namespace

void runCommand(Workspace& workspace, QWidget* window, const BackgroundCommand& command, bool force) {
    // Each takes a second or two and writes all or nothing, so there is nothing to cancel.
    auto* progress = new QProgressDialog(Tr::tr("Working…"), {}, 0, 0, window);
    progress->setWindowTitle(command.title);
    progress->setMinimumDuration(300);
    progress->setValue(0);
    runInBackground(
        progress, [work = command.work, force] { return work(force); },
        [=, &workspace](const Outcome& outcome) {
            progress->reset();
            progress->deleteLater();
            if (outcome.didWork() && command.afterWork) {
                command.afterWork();
            }
            showOutcome(workspace, window, command, outcome);
        });
}

} // namespace skinsmith
