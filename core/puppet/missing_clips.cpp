#include "core/puppet/missing_clips.h"

#include "core/model/look.h"
#include "core/puppet/joint_finder.h"
#include "core/puppet/layered_figure.h"
#include "core/puppet/pose_edits.h"

namespace skinsmith {
namespace {

bool isDrawnClip(const Skin& skin, const Clip& clip) {
    return std::ranges::any_of(
        clip.steps, [&](const Step& step) { return skin.frames[step.frame].metrics().solid.count > 0; });
}

QList<int> emptyClipsOf(const BakedProject& baked) {
    const Skin& skin = baked.skin;
    QList<int> empty;
    if (!baked.fitsGeometry({}) ||
        std::ranges::none_of(skin.clips, [&](const Clip& clip) { return isDrawnClip(skin, clip); })) {
        return empty;
    }
    for (int clip = 0; clip < skin.clips.size(); ++clip) {
        if (baked.contract.atlas.clipNamed(skin.clips[clip].id) != nullptr && !isForLooking(skin, clip) &&
            !isDrawnClip(skin, skin.clips[clip])) {
            empty.append(clip);
        }
    }
    return empty;
}

} // namespace

QStringList missingClipsOf(const BakedProject& baked) {
    QStringList names;
    for (const int clip : emptyClipsOf(baked)) {
        names.append(baked.skin.clips[clip].name());
    }
    return names;
}

Result<Project> withMissingClipsActed(const BakedProject& baked) {
    const QList<int> empty = emptyClipsOf(baked);
    Project project = baked.project;
    if (empty.isEmpty()) {
        return project;
    }
    const Skin& skin = baked.skin;
    const auto drawn =
        std::ranges::find_if(skin.clips, [&](const Clip& clip) { return isDrawnClip(skin, clip); });
    const Result<LayeredFigure> figure =
        figureInFrame(project, baked.frameIdAt({static_cast<int>(drawn - skin.clips.begin()), 0}));
    if (!figure) {
        return figure.error();
    }
    const Status acted = animateClips(project, baked.contract, empty, proposePuppet(figure->cutOut.pixels),
                                      figure->fromCell.inverted());
    return acted ? Result<Project>(project) : acted.error();
}

} // namespace skinsmith
