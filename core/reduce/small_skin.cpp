#include "core/reduce/small_skin.h"

#include "core/bake/bake.h"
#include "core/base/cores.h"
#include "core/base/text.h"
#include "core/formats/avatar/avatar_format.h"
#include "core/formats/draft.h"
#include "core/formats/flatland/flatland_format.h"
#include "core/formats/licence.h"
#include "core/formats/project/project_draft.h"
#include "core/formats/project/project_format.h"
#include "core/image/defringe.h"
#include "core/layers/skeleton.h"
#include "core/model/bake_info.h"
#include "core/puppet/animated_skin.h"
#include "core/puppet/figure.h"
#include "core/reduce/clip_mapping.h"
#include "core/reduce/reduction.h"
#include "core/reduce/steady_poses.h"
#include "core/reduce/true_pixels.h"
#include "core/rules/fringe_rule.h"

#include <QRegularExpression>

#include <algorithm>

namespace skinsmith {
namespace {

/// Enough to find a face in, and to give each small pixel several to choose from.
constexpr int largeFrameSide = 320;

Face posedFaceOf(const Puppet& puppet, const ProjectFrame& frame, const Placement& view) {
    const PosedSkeleton skeleton(puppet, frame.pose.value_or(Pose()));
    QList<Bone> bones = puppet.bones;
    for (int index = 0; Bone & bone : bones) {
        const QPointF moved = skeleton.map(index++, bone.joint) - bone.joint;
        bone.joint += moved;
        bone.tip += moved;
    }
    return Face::of(bones).mapped(frame.placement.then(view).transform());
}

/// One for each frame of the pool, if all of them are posed.
QList<SteadyFrame> steadyFramesOf(const BakedProject& source, const QList<Clip>& clips,
                                  const QList<int>& pool, int side) {
    if (!std::ranges::all_of(pool, [&](int index) { return source.frameAt(index).pose.has_value(); })) {
        return {};
    }
    QList<SteadyFrame> all(pool.size());
    for (const Clip& clip : clips) {
        QList<ProjectFrame> frames;
        for (const Step& step : clip.steps) {
            frames.append(source.frameAt(pool[step.frame]));
        }
        for (int step = 0; const SteadyFrame& frame :
                           steadied(source.project, frames, source.frameAt(pool.first()), side)) {
            all[clip.steps[step++].frame] = frame;
        }
    }
    return all;
}

/// A puppet is drawn again from its masters, since its cell may be small already.
LargeFrames framesOfPuppet(const BakedProject& source, const QList<Clip>& clips, const QList<int>& pool,
                           int side) {
    const Project& project = source.project;
    const Placement view{1.0 * largeFrameSide / std::max(project.cell.width(), project.cell.height())};
    LargeFrames large;
    QList<ProjectFrame> frames;
    for (const SteadyFrame& steady : steadyFramesOf(source, clips, pool, side)) {
        frames.append(steady.frame);
        large.faces.append(posedFaceOf(*project.puppet, steady.frame, view));
        large.sways.append(view.map(steady.sway));
    }
    if (frames.isEmpty()) {
        std::ranges::transform(pool, std::back_inserter(frames),
                               [&](int index) { return source.frameAt(index); });
    }
    large.frames = mapAcrossCores(frames, [&](const ProjectFrame& frame) {
        return Frame(renderFrame(project, frame, view, project.cell * view.scale));
    });
    return large;
}

Result<LargeFrames> largeFramesOf(const BakedProject& source, const QList<int>& pool, bool snapsPixels,
                                  QStringList& remarks) {
    const Skin& skin = source.skin;
    const std::optional<QRgb> fringe =
        fringeKeyOf(skin.frames[pool.first()], builtInContract(BuiltInContract::SmolForge));
    QList<QImage> pictures = mapAcrossCores(pool, [&](int index) {
        const QImage& pixels = skin.frames[index].pixels();
        return fringe && !skin.isStill() ? withoutFringe(pixels, *fringe) : pixels;
    });
    if (snapsPixels) {
        const Result<TruePixels> art = truePixelsOf(pictures);
        if (!art) {
            return art.error();
        }
        pictures = art->frames;
        remarks.append(art->account());
    }
    if (skin.isStill()) {
        const Result<CutOut> figure = cutOutFigure(pictures.first(), {}, largeFrameSide);
        if (!figure) {
            return figure.error();
        }
        // Cutting out enlarges small art by a whole number, which is undone here.
        pictures = {snapsPixels ? placed(figure->pixels, figure->fromPicture.inverted(),
                                         pictures.first().size(), Texture::PixelArt)
                                : figure->pixels};
    }
    LargeFrames large{.isTruePixelArt = snapsPixels || skin.isHalfBlock()};
    for (const QImage& picture : std::as_const(pictures)) {
        large.frames.append(Frame(picture));
    }
    return large;
}

/// Gives the source's frames that the clips play, and numbers their steps by that list.
QList<int> takePoolOf(QList<Clip>& clips) {
    QList<int> pool;
    for (Clip& clip : clips) {
        for (Step& step : clip.steps) {
            if (!pool.contains(step.frame)) {
                pool.append(step.frame);
            }
            step.frame = static_cast<int>(pool.indexOf(step.frame));
        }
    }
    return pool;
}

QStringList accountOf(const SmallFrames& small, const ReductionGoal& goal) {
    const QSize cell(goal.side, goal.side);
    QStringList lines{formatText(small.crop == Crop::Head
                                     ? Tr::tr("Fitted the head into %1, in at most %2 colours.")
                                     : Tr::tr("Fitted the whole body into %1, in at most %2 colours."),
                                 cell, goal.mostColours)};
    if (small.keptPixels) {
        lines.append(Tr::tr("The art’s own pixels fit, and were kept."));
    } else if (!small.hasEyes) {
        lines.append(Tr::tr("No eyes were found, so look at the face."));
    }
    return lines;
}

QList<Omission> leftOutOfSmall(const Skin& source, SmallTarget target, const SkinIdentity& wanted) {
    // An avatar holds what a project of the skin would, bar the cells that no clip plays.
    QList<Omission> omissions = leftOutOfProject(source);
    omissions.removeIf([](const Omission& omission) { return omission.kind == Omission::Kind::Cell; });
    const auto hasCredit = [](const SkinIdentity& identity) {
        return !identity.author.isEmpty() || !identity.licence.isEmpty();
    };
    if (target == SmallTarget::Npc && (hasCredit(source.identity) || hasCredit(wanted) ||
                                       !wanted.name.isEmpty() || !licenceFilesOf(source).isEmpty())) {
        omissions.append({Omission::Kind::Keys, "license",
                          Tr::tr("the name, the author and the licence, which a sheet has no place for")});
    }
    return omissions;
}

/// A sheet's id has only Latin letters. A name that has others gets a short hash, so that two stay apart.
QString npcIdFor(const QString& name) {
    constexpr int hashDigits = 6;
    static const QRegularExpression accents(R"(\p{Mn})");
    static const QRegularExpression unsound("[^a-z0-9_.-]+");
    static const QRegularExpression foreign(R"([^\x00-\x7f])");
    const QString plain = name.normalized(QString::NormalizationForm_KD).remove(accents).toLower();
    QString id = "npc." + QString(plain).replace(unsound, "_");
    if (plain.contains(foreign)) {
        id = (id == "npc._" ? "npc." : id) +
             sha256Of(name.normalized(QString::NormalizationForm_C).toUtf8()).left(hashDigits);
    }
    return id;
}

Outcome writeAsNpc(Skin skin, ConversionRequest request) {
    request.target = &flatlandFormat();
    skin.identity.id = npcIdFor(skin.identity.id);
    skin.kind = SpriteKind::Npc;
    return convertSkin({skin}, request);
}

Outcome writeAsAvatar(const Skin& source, Skin skin, ConversionRequest request) {
    request.target = &avatarFormat();
    const Contract& contract = avatarFormat().contract();
    skin.format = &projectFormat();
    skin.bakeInfo = std::make_shared<const BakeInfo>(BakeInfo{contract, licenceFilesOf(source)});
    return convertSkin({skin, contract}, request);
}

} // namespace

Result<SmallSkin> shrinkSkin(const BakedProject& given, const SmallSkinOptions& options) {
    if (!given.skin.hasFrames() || given.skin.medium == Medium::Map) {
        return Error{Tr::tr("Only a skin or a drawing can be made small.")};
    }
    const bool isAvatar = options.target == SmallTarget::Avatar;
    const BakedProject source = given.project.puppet
                                    ? rebaked(given, withSmallClips(given.project, given.contract, !isAvatar))
                                    : given;
    const Skin& skin = source.skin;
    MappedClips mapped = mapClips(skin, options.target);
    const QList<int> pool = takePoolOf(mapped.clips);
    SmallSkin result{options.target};
    const int side = isAvatar ? halfBlockSize.width() : options.cellSize;
    const Result<LargeFrames> large = source.project.puppet && !options.snapsPixels
                                          ? framesOfPuppet(source, mapped.clips, pool, side)
                                          : largeFramesOf(source, pool, options.snapsPixels, result.remarks);
    if (!large || large->frames.first().metrics().solid.count == 0) {
        return large ? Error{Tr::tr("Its first frame is empty.")} : large.error();
    }
    const ReductionGoal goal{.side = side,
                             .crop = options.crop.value_or(isAvatar ? Crop::Head : Crop::Body),
                             .mostColours = isAvatar ? 16 : 32,
                             .keepsMargin = !isAvatar};
    const SmallFrames small = reduceFrames(*large, goal);
    result.skin = {.identity = skin.identity,
                   .frameSize = {goal.side, goal.side},
                   .clips = mapped.clips,
                   .medium = isAvatar ? Medium::HalfBlocks : Medium::Map};
    for (const QImage& frame : small.frames) {
        result.skin.frames.append(Frame(frame));
    }
    result.remarks += accountOf(small, goal) + mapped.remarks;
    return result;
}

Outcome writeSmallSkin(const Skin& source, const SmallSkin& small, const ConversionRequest& request) {
    const bool isAvatar = small.target == SmallTarget::Avatar;
    Outcome outcome = isAvatar ? writeAsAvatar(source, small.skin, request) : writeAsNpc(small.skin, request);
    if (outcome.didWork()) {
        outcome.details = lossesOfShrinking(source, small, request.identity) + outcome.details;
    }
    return outcome;
}

QStringList lossesOfShrinking(const Skin& source, const SmallSkin& small, const SkinIdentity& identity) {
    return small.remarks + describe({.omissions = leftOutOfSmall(source, small.target, identity)});
}

} // namespace skinsmith
