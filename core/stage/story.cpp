#include "core/stage/story.h"

#include "core/base/text.h"

namespace skinsmith {

Result<ActedStory> ActedStory::of(const StageSetup& setup, const Skin& skin) {
    constexpr double usualMs = 2000;
    constexpr double longestMs = 600'000;
    constexpr double pixelsPerMs = 0.12;
    constexpr double widestWalk = 250;
    ActedStory acted;
    double place = 0;
    std::pair<double, double> range;
    for (const Beat& beat : setup.story) {
        const std::optional<int> index = skin.isStill() ? 0 : skin.findClip(beat.clip);
        if (!index) {
            return skin.noSuchClip(beat.clip);
        }
        const Clip& clip = skin.clips[*index];
        const double start = acted.durationMs();
        const double length =
            beat.seconds ? 1000 * *beat.seconds
                         : clip.durationMs() * std::max(1.0, std::round(usualMs / clip.durationMs()));
        const double way = clip.answersTo("walk-right") ? 1 : clip.answersTo("walk-left") ? -1 : 0;
        acted.m_parts.append(
            {*index, clip, start, start + length, place, place + (way * pixelsPerMs * length)});
        place = acted.m_parts.last().to;
        range = {std::min(range.first, place), std::max(range.second, place)};
    }
    if (acted.durationMs() > longestMs) {
        return Error{
            formatText(Tr::tr("The story is over %1 minutes long, which is the limit."), longestMs / 60'000)};
    }
    const double share = std::min(1.0, widestWalk / std::max(1.0, range.second - range.first));
    // A character that was moved left has that much less room on its left, and more on its right.
    const double shift =
        std::clamp(-1.0 * setup.character.move.x(), 0.0, share * (range.second - range.first));
    for (Part& part : acted.m_parts) {
        part.from = shift + (share * (part.from - range.second));
        part.to = shift + (share * (part.to - range.second));
    }
    return acted;
}

ActedStory::Moment ActedStory::at(double timeMs) const {
    const auto part =
        std::min(std::ranges::upper_bound(m_parts, timeMs + 0.01, {}, &Part::endMs), m_parts.end() - 1);
    const double own = std::max(0.0, timeMs - part->startMs) + 0.01;
    const int step = part->clip.stepAt(
        part->clip.playback == Playback::Hold ? own : std::fmod(own, part->clip.durationMs()));
    return {static_cast<int>(part - m_parts.begin()),
            {part->index, step},
            std::round(std::lerp(part->from, part->to, std::min(1.0, own / (part->endMs - part->startMs)))),
            part->from != part->to};
}

QList<double> ActedStory::pictureTimes(double stepMs) const {
    constexpr double shortestMs = 20;
    QList<double> times;
    for (const Part& part : m_parts) {
        double time = part.startMs;
        for (int turn = 0; time < part.endMs - shortestMs || turn == 0; ++turn) {
            const double length =
                std::max(shortestMs, part.clip.steps[turn % part.clip.stepCount()].durationMs);
            const int pieces = part.from == part.to ? 1 : std::max(1, qRound(length / stepMs));
            for (int piece = 0;
                 piece < pieces && (piece == 0 || time + (piece * length / pieces) < part.endMs - shortestMs);
                 ++piece) {
                times.append(time + (piece * length / pieces));
            }
            time += length;
        }
    }
    return times;
}

StageSetup setupDuring(StageSetup setup, const ActedStory::Moment& moment) {
    const Beat own = setup.story[moment.beat];
    setup.character.isFlipped = setup.character.isFlipped && !moment.isWalking;
    if (own.prop.kind != PropChoice::Kind::Paired) {
        setup.prop = own.prop;
    }
    if (own.status) {
        setup.texts.status = own.status;
    }
    setup.texts.state.reset();
    return setup;
}

} // namespace skinsmith
