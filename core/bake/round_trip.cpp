#include "core/bake/round_trip.h"

#include "core/base/text.h"

#include <QSet>

namespace skinsmith {
namespace {

/// For each of the project's clips, the skin's clip of its name.
QList<std::optional<int>> pairClips(const Project& project, const Skin& skin) {
    QList<std::optional<int>> pairs;
    for (const ProjectClip& own : project.clips) {
        std::optional<int> best;
        for (int index = 0; index < skin.clipCount(); ++index) {
            const Clip& clip = skin.clips[index];
            const bool hasVariant =
                own.variant.isEmpty() || clip.variant.isEmpty() || own.variant == clip.variant;
            const bool isBetter = !best || (clip.id == own.name && skin.clips[*best].id != own.name);
            if (!pairs.contains(index) && hasVariant && clip.answersTo(own.name) && isBetter) {
                best = index;
            }
        }
        pairs.append(best);
    }
    return pairs;
}

/// Notes the project's id for each frame of the clip. Gives false if one of them stands for two of the
/// project's.
bool pairFrames(const ProjectClip& own, const Clip& clip, QList<int>& frameIds) {
    bool isOneToOne = true;
    const auto pair = [&](int index, int id) {
        isOneToOne = isOneToOne && (frameIds[index] == 0 || frameIds[index] == id);
        frameIds[index] = id;
    };
    for (qsizetype step = 0; step < std::min(own.steps.size(), clip.steps.size()); ++step) {
        pair(clip.steps[step].frame, own.steps[step].frame);
    }
    for (const SpareCell& spare : own.spareCells) {
        if (const SpareCell* stored = clip.spareCellAt(spare.column)) {
            pair(stored->frame, spare.frame);
        }
    }
    return isOneToOne;
}

/// The plain bake as SkinFormat::store() takes it, with its frames numbered as the origin's are.
Skin artToStore(const BakedProject& baked) {
    const Origin& origin = *baked.project.origin;
    const Skin& stored = origin.inspection.skin;
    Skin art = baked.skin;
    art.frames = stored.frames;
    QList<int> ids = origin.frameIds;
    for (qsizetype index = 0; index < baked.frameIds.size(); ++index) {
        if (!ids.contains(baked.frameIds[index])) {
            ids.append(baked.frameIds[index]);
            art.frames.append(baked.skin.frames[index]);
        }
    }
    for (qsizetype index = 0; index < stored.frames.size(); ++index) {
        if (const qsizetype own = baked.frameIds.indexOf(ids[index]); own >= 0) {
            art.frames[index] = baked.skin.frames[own];
        }
    }
    for (qsizetype index = 0; index < art.clips.size(); ++index) {
        Clip& clip = art.clips[index];
        const auto before = static_cast<int>(origin.clipIds.indexOf(baked.project.clips[index].id));
        const Clip old = stored.clips.value(before);
        if (before >= 0) {
            clip.origin = before;
            clip.file = old.file;
        }
        for (qsizetype step = 0; step < clip.steps.size(); ++step) {
            const int id = baked.frameIds[clip.steps[step].frame];
            const bool isAsBefore = step < old.steps.size() && ids[old.steps[step].frame] == id;
            clip.steps[step].frame = isAsBefore ? old.steps[step].frame : static_cast<int>(ids.indexOf(id));
        }
    }
    return art;
}

qsizetype differentFramesIn(const QList<Step>& steps) {
    QSet<int> frames;
    for (const Step& step : steps) {
        frames.insert(step.frame);
    }
    return frames.size();
}

bool playsAsAsked(const ProjectClip& own, const Clip& clip, const Skin& skin) {
    // Formats round to whole milliseconds, or to a rate with three decimals.
    constexpr double roundingMs = 1;
    const auto lastsAsLong = [](const Step& one, const Step& other) {
        return std::abs(one.durationMs - other.durationMs) < roundingMs;
    };
    const auto follower = [&](const QString& name) { return skin.findClip(name).value_or(0); };
    return std::ranges::equal(own.steps, clip.steps, lastsAsLong) && own.playback == clip.playback &&
           own.poster == clip.poster &&
           (own.playback != Playback::Once || follower(own.fallback) == follower(clip.fallback));
}

std::optional<Omission> lossIn(const ProjectClip& own, const Clip* clip, const Skin& skin) {
    using enum Omission::Kind;
    if (clip == nullptr) {
        return Omission{Clip, own.name,
                        formatText(Tr::tr("%1, for which these files have no place"), own.name)};
    }
    const QString name = clip->name();
    const qsizetype wanted = own.steps.size();
    if (wanted > clip->steps.size()) {
        return Omission{
            Frames, name,
            formatText(Tr::tr("%1 has %2 frames, and its row holds %3"), name, wanted, clip->steps.size())};
    }
    if (wanted < differentFramesIn(clip->steps)) {
        return Omission{Cell, name,
                        formatText(Tr::tr("%1 has %2 of the %3 frames that its row needs"), name, wanted,
                                   clip->steps.size())};
    }
    if (!playsAsAsked(own, *clip, skin)) {
        return Omission{Timing, name, formatText(Tr::tr("the exact timing of %1"), name)};
    }
    return std::nullopt;
}

/// Only what the artist has changed counts, since a reader makes up a name where the files have none.
bool keepsDetails(const Project& project, const Skin& skin) {
    const SkinIdentity& opened = project.origin->inspection.skin.identity;
    const SkinIdentity& wanted = project.identity;
    const auto isKept = [&](auto member) {
        return wanted.*member == opened.*member || wanted.*member == skin.identity.*member;
    };
    return isKept(&SkinIdentity::id) && isKept(&SkinIdentity::name) && isKept(&SkinIdentity::description) &&
           isKept(&SkinIdentity::version) && isKept(&SkinIdentity::author) &&
           isKept(&SkinIdentity::licence) && isKept(&SkinIdentity::rightsConfirmed) &&
           isKept(&SkinIdentity::badge) &&
           (project.kind == project.origin->inspection.skin.kind || project.kind == skin.kind);
}

/// A skin that has been read back, while it is being paired with its project.
class ReadBack {
public:
    ReadBack(const BakedProject& baked, Skin skin)
        : m_baked(baked),
          m_skin(std::move(skin)),
          m_pairs(pairClips(baked.project, m_skin)),
          m_frameIds(m_skin.frames.size()) {}

    QList<Omission> findLosses() {
        const Project& project = m_baked.project;
        QList<Omission> losses;
        for (qsizetype index = 0; index < project.clips.size(); ++index) {
            const ProjectClip& own = project.clips[index];
            // Frames that nothing plays are stored wherever there is room, and blank ones may go.
            if (own.role == Clip::Role::Leftovers) {
                continue;
            }
            const Clip* clip = m_pairs[index] ? &m_skin.clips[*m_pairs[index]] : nullptr;
            if (const std::optional<Omission> loss = lossIn(own, clip, m_skin)) {
                losses.append(*loss);
            } else if (!pairFrames(own, *clip, m_frameIds)) {
                losses.append(
                    {Omission::Kind::Frames, own.name,
                     formatText(Tr::tr("the frames of %1, whose cells another clip plays too"), own.name)});
            }
        }
        for (int index = 0; index < m_skin.clipCount(); ++index) {
            const Clip& clip = m_skin.clips[index];
            if (!m_pairs.contains(index) && clip.role != Clip::Role::Leftovers) {
                losses.append({Omission::Kind::Cell, clip.name(),
                               formatText(Tr::tr("%1 is gone, and these files must have it"), clip.name())});
            }
        }
        for (const int frame : std::as_const(m_skin.unreadFrames)) {
            if (!project.frames.value(m_frameIds[frame]).cels.isEmpty()) {
                const QString& file = m_skin.places[frame].file;
                losses.append({Omission::Kind::File, file,
                               formatText(Tr::tr("the art in %1, which could not be read"), file)});
            }
        }
        if (!keepsDetails(project, m_skin)) {
            losses.append({Omission::Kind::Keys, {}, Tr::tr("the details that you changed")});
        }
        return losses;
    }

    /// With the project's order of clips, and with its frames, which keep what has been measured on them.
    void moveInto(BakedProject& baked) {
        const Skin plain = baked.skin;
        for (qsizetype index = 0; index < m_frameIds.size(); ++index) {
            if (m_frameIds[index] != 0) {
                m_skin.frames[index] = plain.frames[baked.frameIds.indexOf(m_frameIds[index])];
            }
        }
        QList<Clip> clips;
        for (qsizetype index = 0; index < m_pairs.size(); ++index) {
            const bool isLeftovers = plain.clips[index].role == Clip::Role::Leftovers;
            clips.append(isLeftovers ? withFramesAdded(plain.clips[index], plain)
                                     : m_skin.clips[*m_pairs[index]]);
        }
        m_skin.clips = clips;
        for (Fault& fault : m_skin.faults) {
            if (fault.clip) {
                fault.clip = static_cast<int>(m_pairs.indexOf(fault.clip));
            }
        }
        baked.skin = m_skin;
        baked.frameIds = m_frameIds;
    }

private:
    Clip withFramesAdded(Clip clip, const Skin& plain) {
        clip.file = m_skin.places.first().file;
        for (Step& step : clip.steps) {
            m_frameIds.append(m_baked.frameIds[step.frame]);
            m_skin.frames.append(plain.frames[step.frame]);
            m_skin.places.append({clip.file});
            step.frame = static_cast<int>(m_skin.frames.size()) - 1;
        }
        return clip;
    }

    const BakedProject& m_baked;
    Skin m_skin;
    QList<std::optional<int>> m_pairs;
    QList<int> m_frameIds;
};

} // namespace

void storeAndReadBack(BakedProject& baked) {
    const Inspection& origin = baked.project.origin->inspection;
    const SkinFormat& format = formatOf(origin.skin);
    const Skin art = artToStore(baked);
    // Writing a manifest that was not wholly understood would lose the rest of it.
    const Result<SkinFiles> files =
        format.isMisread(origin) ? withCellsFilled(origin.skin, art) : format.store(origin, art);
    baked.files = files ? *files : withCellsFilled(origin.skin, art);
    const Skin skin = format.cut(rereadWithFiles(baked), baked.contract);
    // A bare image may have been saved under another name since.
    baked.files = filesOf(skin);
    ReadBack read(baked, skin);
    baked.losses = read.findLosses();
    if (!files) {
        baked.losses.prepend({Omission::Kind::Frames, {}, files.error().message});
    }
    if (baked.losses.isEmpty()) {
        read.moveInto(baked);
    }
}

Skin rereadWithFiles(const BakedProject& baked) {
    Skin skin = rereadSkin(baked.stored, filesOf(baked.stored).overlaidWith(baked.files));
    skin.mouth = baked.project.mouth;
    skin.badgeMark = baked.project.badgeMark;
    skin.isWithoutEmblem = baked.project.isWithoutEmblem;
    return skin;
}

Project keptIn(const Inspection& files, Project project) {
    const Skin& skin = files.skin;
    Origin origin{files, QList<int>(skin.frames.size()), QList<int>(skin.clips.size())};
    const QList<std::optional<int>> pairs = pairClips(project, skin);
    for (qsizetype index = 0; index < pairs.size(); ++index) {
        if (!pairs[index]) {
            continue;
        }
        ProjectClip& own = project.clips[index];
        const Clip& clip = skin.clips[*pairs[index]];
        origin.clipIds[*pairs[index]] = own.id;
        pairFrames(own, clip, origin.frameIds);
        for (SpareCell& spare : own.spareCells) {
            if (const SpareCell* stored = clip.spareCellAt(spare.column);
                stored != nullptr && spare.purpose.isEmpty()) {
                spare.purpose = stored->purpose;
            }
        }
    }
    project.origin = std::make_shared<const Origin>(origin);
    return project;
}

bool isCutAlike(const Skin& one, const Skin& other) {
    const auto shapeOf = [](const Skin& skin) {
        QMap<QString, QList<double>> clips;
        for (const Clip& clip : skin.clips) {
            clips.insert(clip.name(), clip.durationsMs());
        }
        return std::tuple(skin.frameSize, skin.medium, skin.kind, clips);
    };
    return shapeOf(one) == shapeOf(other);
}

} // namespace skinsmith
