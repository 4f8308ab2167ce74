#pragma once

#include "app/studio/save_commands.h"
#include "core/reduce/small_skin.h"
#include "widgets/desktop/desktop_pet.h"
#include <memory>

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
    QAction* const whereItLoads;
    QAction* const tryOnDesktop;

private:
    void showAvailability();
    void putOnDesktop();
    void askToConvert(const SkinFormat* target, const QString& title,
                      const std::optional<Contract>& under = std::nullopt);
    void askToShrink(SmallTarget target, const QString& title);
    void askToSnap();
    void askForPreviews();
    /// The user's own if they chose one, else SmolForge's: a sidecar plays no part in a build.
    Contract packageContract() const;

    Workspace& m_workspace;
    QWidget* m_window;
    /// It has no parent, so that it stays in sight when the studio is put away.
    std::unique_ptr<DesktopPet> m_pet;
};

} // namespace skinsmith
