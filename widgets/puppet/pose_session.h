#pragma once

#include "core/puppet/pose_edits.h"
#include "widgets/draw/draw_session.h"

namespace skinsmith {

/// What the pose handles and the Pose panel share.
class PoseSession : public QObject {
    Q_OBJECT

public:
    explicit PoseSession(DrawSession& shared) : drawing(shared), documents(shared.documents) {}

    DrawSession& drawing;
    DocumentManager& documents;
    /// Whether the canvas shows the handles.
    Observable<bool> isPosing;
    /// The name of the chosen bone.
    Observable<QString> bone;

    /// Null unless the present frame is a puppet's.
    const Puppet* puppet() const;
    /// These need that.
    int frameId() const { return drawing.frameId(); }
    Pose pose() const { return *documents.project().frames.value(frameId()).pose; }
    /// The index of the chosen bone, or of the body.
    int boneIndex() const {
        return puppet()->indexOf(bone.value()) < 0 ? 1 : puppet()->indexOf(bone.value());
    }
    Project withPose(const Pose& changed) const;

    /// Each is one undo step. A frame whose pose is changed becomes a key.
    void changePose(const QString& text, const std::function<void(Pose&)>& change);
    void changeProject(const QString& text, const std::function<void(Project&)>& change);
    /// Has the present clip act a motion, in place of its poses.
    void animateClip(const QString& motion, double energy);

signals:
    /// The user has saved one.
    void motionsChanged();
};

} // namespace skinsmith
