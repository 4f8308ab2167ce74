#pragma once

#include "app/studio/workspace.h"
#include "core/puppet/animated_skin.h"
#include "core/puppet/look_poses.h"

namespace skinsmith {

/// Making a puppet of a drawing or of a frame, and the Puppet menu.
class PuppetCommands : public QObject {
    Q_OBJECT

public:
    PuppetCommands(Workspace& workspace, QWidget* window);

private:
    void addPoseActions();
    void askForDrawing();
    void animateLayersOfFrame();
    void openWhenMade(const std::function<Result<Repair>()>& make);
    /// Empty if the user cancels.
    QString askForPicture(const QString& title);

    void askToAnimateClip();
    void makeLookPoses(LookHelp help);
    void askForPartDrawing();
    void askForClipDrawing();
    void askForBone();
    void askToSaveMotion();

    Workspace& m_workspace;
    DocumentManager& m_documents;
    PoseSession& m_posing;
    QWidget* m_window;
    std::optional<Pose> m_copied;
};

} // namespace skinsmith
