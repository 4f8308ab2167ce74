#include "core/playback/pet_life.h"

#include "core/model/look.h"
#include "core/playback/cue.h"

namespace skinsmith {

void PetLife::setSkin(const Skin& skin, const Contract& contract) {
    m_skin = skin;
    m_specs = contract.atlas.clips;
    m_timing = contract.clientTiming.value_or(ClientTiming());
    m_turns.removeIf([&](const Turn& turn) {
        return turn.clip >= skin.clips.size() || turn.step.value_or(0) >= skin.clips[turn.clip].stepCount();
    });
}

std::optional<int> PetLife::clipActing(const QString& action) const {
    const auto spec = std::ranges::find(m_specs, action, &ClipSpec::action);
    if (const std::optional<int> clip = spec != m_specs.end() ? m_skin.findClip(spec->id) : std::nullopt) {
        return clip;
    }
    return m_skin.findClip(action);
}

PetLife::Turn PetLife::turnOf(int clip) const {
    const Clip& own = m_skin.clips[clip];
    return {clip, own.durationMs() * (isForLooking(m_skin, clip) ? 1 : m_timing.repeats)};
}

void PetLife::play(int clip, double nowMs) {
    m_turns = clip == 0 ? QList<Turn>() : QList{turnOf(clip)};
    m_startMs = nowMs;
    m_pointerMovedMs.reset();
}

void PetLife::playDay(double nowMs) {
    play(0, nowMs);
    for (const char* action : {"wave", "work", "wait", "work", "fail", "work", "review", "celebrate"}) {
        if (const std::optional<int> clip = clipActing(action)) {
            m_turns.append(turnOf(*clip));
        }
    }
}

void PetLife::showEdited(int poolIndex, double nowMs) {
    constexpr double stillMs = 1200;
    for (int clip = 0; clip < m_skin.clips.size(); ++clip) {
        const QList<Step>& steps = m_skin.clips[clip].steps;
        if (const auto step = std::ranges::find(steps, poolIndex, &Step::frame); step != steps.end()) {
            play(isForLooking(m_skin, clip) ? 0 : clip, nowMs);
            m_turns.prepend({clip, stillMs, static_cast<int>(step - steps.begin())});
            return;
        }
    }
}

void PetLife::move(double across, double nowMs) {
    constexpr double runsOnMs = 250;
    const std::optional<int> run = clipActing(across > 0 ? "walk-right" : "walk-left");
    if (!run || across == 0) {
        return;
    }
    const bool isRunning =
        m_turns.size() == 1 && m_turns.first().clip == *run && nowMs < m_startMs + m_turns.first().lengthMs;
    if (!isRunning) {
        m_startMs = nowMs;
    }
    m_turns = {{*run, nowMs - m_startMs + runsOnMs}};
}

void PetLife::seePointer(QPointF offset, double nowMs) {
    if (m_pointer && offset != *m_pointer) {
        m_pointerMovedMs = nowMs;
    }
    m_pointer = offset;
}

FrameRef PetLife::frameAt(double nowMs) const {
    // It would never be seen to idle if it watched a pointer that had stopped.
    constexpr double watchesMs = 2500;
    double elapsedMs = std::max(0.0, nowMs - m_startMs);
    for (const Turn& turn : m_turns) {
        if (elapsedMs < turn.lengthMs) {
            return turn.step ? FrameRef{turn.clip, *turn.step}
                             : cueAt(m_skin, turn.clip, {.asDeclared = false}, elapsedMs).frame;
        }
        elapsedMs -= turn.lengthMs;
    }
    if (m_pointer && m_pointerMovedMs && nowMs - *m_pointerMovedMs < watchesMs) {
        if (const std::optional<FrameRef> pose = poseLookingAt(m_skin, *m_pointer)) {
            return *pose;
        }
    }
    return cueAt(m_skin, 0, {.client = m_timing}, elapsedMs).frame;
}

} // namespace skinsmith
