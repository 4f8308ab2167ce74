#pragma once

#include "core/puppet/rig_edits.h"
#include "widgets/puppet/pose_session.h"

namespace skinsmith {

/// What a press on the drawing does, while no part is being added.
enum class RigTool { Joints, Region, Brush };

/// What the views and the controls of the Rig layout share. Each change is an undo step of the document.
class RigSession : public QObject {
    Q_OBJECT

public:
    explicit RigSession(PoseSession& shared);

    PoseSession& posing;
    DocumentManager& documents;
    Observable<RigTool> tool;
    /// The kind of part that the artist has chosen to add with the next click.
    Observable<std::optional<BoneRole>> adding;

    /// Null while the project has no puppet.
    const RigEditor* editor() const;
    /// These need one. The index of the chosen part, or of the body.
    int chosen() const;
    /// What the next click adds: the artist's choice, or else the answer to a question.
    std::optional<BoneRole> wanted() const;

    /// A part that it adds becomes the chosen one.
    void change(const QString& text, const Puppet& changed);
    void addPartAt(QPointF point);
    /// Answers the question with “It has none”.
    void decline();
    void removeChosen();
    /// Has a clip acted by the drawing in a picture file. A model sheet gives each clip its own.
    void giveDrawing(int clip, const QString& path);

signals:
    /// The puppet, the chosen part or the tool.
    void changed();

private:
    /// It is made when it is first asked for, since most visits to the studio rig nothing.
    mutable std::optional<RigEditor> m_editor;
};

} // namespace skinsmith
