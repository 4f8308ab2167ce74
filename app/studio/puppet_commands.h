#pragma once

#include "app/studio/workspace.h"
#include "core/puppet/animated_skin.h"

namespace skinsmith {

/// Making a puppet of a drawing or of a frame, and the Puppet menu.
class PuppetCommands : public QObject {
    Q_OBJECT

public:
    PuppetCommands(Workspace& workspace, QWidget* window);

private:
    void addPoseActions();
    void askForDrawing();
    void askToAnimate(const QString& path, const CutOut& figure, const Puppet& proposed);
    void askToAnimateLayers();
    void openWhenMade(const std::function<Repair()>& make);

    void askToAnimateClip();
    void makeLookPoses();
    void askToAdjustJoints();
    void askForBone();
    void askToSaveMotion();

    Workspace& m_workspace;
    DocumentManager& m_documents;
    PoseSession& m_posing;
    QWidget* m_window;
    std::optional<Pose> m_copied;
};

} // namespace skinsmith
