#include "widgets/puppet/pose_session.h"

#include "core/base/text.h"

namespace skinsmith {

const Puppet* PoseSession::puppet() const {
    const Project& project = documents.project();
    if (project.puppet && documents.skin().contains(documents.player().frame()) &&
        project.frames.value(frameId()).pose) {
        return &*project.puppet;
    }
    return nullptr;
}

Project PoseSession::withPose(const Pose& changed) const {
    Project project = documents.project();
    setPose(project, frameId(), changed);
    return project;
}

void PoseSession::changePose(const QString& text, const std::function<void(Pose&)>& change) {
    documents.player().setPlaying(false);
    if (puppet() != nullptr) {
        Pose changed = pose();
        changed.easing = changed.easing.value_or(Easing::Smooth);
        change(changed);
        drawing.commit(text, withPose(changed));
    }
}

void PoseSession::changeProject(const QString& text, const std::function<void(Project&)>& change) {
    Project project = documents.project();
    change(project);
    drawing.commit(text, project);
}

void PoseSession::animateClip(const QString& motion, double energy) {
    const int clip = documents.player().frame().clip;
    changeProject(tr("Act a motion"), [&](Project& project) {
        const double share = actMotion(project, documents.contract(), clip, motion, energy);
        drawing.setNotice(
            share < 1
                ? formatText(tr("The motion was reduced to %1% of that energy, so that it fits in the cell."),
                             qRound(100 * share))
                : QString());
    });
}

} // namespace skinsmith
