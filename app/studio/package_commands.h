#pragma once

#include "app/studio/save_commands.h"
#include "core/reduce/small_skin.h"

namespace skinsmith {

/// Export, convert, build, check, preview and install, for the skin that is open.
class PackageCommands : public QObject {
    Q_OBJECT

public:
    PackageCommands(Workspace& workspace, SaveCommands& saving, QWidget* window);

    QAction* const toPackage;
    QAction* const toPet;
    QAction* const toAvatar;
    QAction* const toUnchangedAvatar;
    QAction* const toSprite;
    QAction* const toTruePixels;
    QAction* const toAtlas;
    QAction* const build;
    QAction* const check;
    QAction* const previews;
    QAction* const install;

private:
    void showAvailability();
    void askToConvert(const SkinFormat* target, const QString& title);
    void askToShrink(SmallTarget target, const QString& title);
    void askToSnap();
    void askForPreviews();
    /// The user's own if they chose one, else SmolForge's: a sidecar plays no part in a build.
    Contract packageContract() const;

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace skinsmith
