#pragma once

#include "core/formats/project/project_format.h"
#include "core/model/rule_checks.h"
#include "core/repair/fixes.h"

namespace skinsmith {

/// One rule's findings being mended.
struct Mending {
    const Inspection& inspection;
    const FixRequest& request;
    FrameChanges frames;
    QStringList undone;

    const Skin& skin() const { return inspection.skin; }

    /// For a project's skin, `frames` only say how it will look. This is changed to look so, and its cels
    /// stay whole.
    std::optional<Project> project =
        projectOf(skin()) != nullptr ? std::optional(*projectOf(skin())) : std::nullopt;

    /// Calls `change` with the project and the frame's id, if there is a project.
    template <typename Change>
    void inProject(FrameRef ref, const Change& change) {
        if (project) {
            change(*project, project->frameIdAt(skin().poolIndexOf(ref)));
        }
    }

    QList<FrameRef> framesOf(const Finding& finding, bool wholeClip = false) const {
        if (finding.frame && !wholeClip) {
            return {{*finding.clip, *finding.frame}};
        }
        return ComparableClips{skin(), inspection.contract}.stepsOf(*finding.clip);
    }

    template <typename Change>
    void changeFrame(const Finding& finding, const Change& change) {
        frames.insert(skin().poolIndexOf(framesOf(finding).first()),
                      change(skin().frameAt(framesOf(finding).first())));
    }
};

struct Fix {
    Rule rule;
    const char* title;
    bool isLossless = false;
    void (*mendPixels)(Mending&, const Finding&) = nullptr;
    Inspection (*mendFile)(const Inspection&, const Finding&) = nullptr;

    /// It has neither function, since align() mends all such findings together.
    bool aligns() const { return mendPixels == nullptr && mendFile == nullptr; }
};

/// In the order that they are applied: what moves pixels goes before what measures them.
const QList<Fix>& fixTable();
/// Whether its rule's fix, if there is one, suits this finding.
bool isMendable(const Finding& finding, const Skin& skin);

} // namespace skinsmith
