#pragma once

#include "core/model/rule_checks.h"
#include "core/repair/fixes.h"

#include <QSet>

namespace skinsmith {

/// One rule's findings being mended.
struct FixContext {
    /// As it was when they were found.
    const BakedProject& found;
    const FixRequest& request;
    Project project = found.project;
    /// The ids of the frames that have been mended. Several findings may share one.
    QSet<int> mended;
    QStringList undone;

    const Skin& skin() const { return found.skin; }
    QList<FrameRef> stepsOf(int clip) const { return ComparableClips{skin(), found.contract}.stepsOf(clip); }
    ProjectFrame& frameAt(FrameRef ref) {
        mended.insert(found.frameIdAt(ref));
        return project.frames[found.frameIdAt(ref)];
    }
};

struct Fix {
    Rule rule;
    const char* title;
    bool isLossless = false;
    void (*mendFrames)(FixContext&, const Finding&) = nullptr;
    BakedProject (*mendWhole)(const BakedProject&, const Finding&) = nullptr;

    /// It has neither function, since align() mends all such findings together.
    bool aligns() const { return mendFrames == nullptr && mendWhole == nullptr; }
};

/// In the order that they are applied: what moves pixels goes before what measures them.
const QList<Fix>& fixTable();
/// Whether its rule's fix, if there is one, suits this finding.
bool isMendable(const Finding& finding, const Skin& skin);

} // namespace skinsmith
