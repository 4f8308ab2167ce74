#include "core/model/clip.h"

#include <algorithm>
#include <numeric>

namespace skinsmith {

bool Clip::answersTo(const QString& wanted) const {
    const auto isCalled = [&](const QString& own) { return wanted == own || wanted == own + '.' + variant; };
    return isCalled(id) || std::ranges::any_of(aliases, isCalled);
}

const SpareCell* Clip::spareCellAt(int column) const {
    const auto found = std::ranges::find(spareCells, column, &SpareCell::column);
    return found == spareCells.end() ? nullptr : &*found;
}

QList<double> Clip::durationsMs() const {
    QList<double> durations;
    std::ranges::transform(steps, std::back_inserter(durations), &Step::durationMs);
    return durations;
}

double Clip::startOf(int step) const {
    double start = 0;
    for (int index = 0; index < std::min(step, stepCount()); ++index) {
        start += steps[index].durationMs;
    }
    return start;
}

int Clip::stepAt(double timeMs) const {
    double end = 0;
    for (int index = 0; index < stepCount(); ++index) {
        end += steps[index].durationMs;
        if (timeMs < end) {
            return index;
        }
    }
    return stepCount() - 1;
}

EvenSteps atOneRate(const QList<Step>& steps) {
    constexpr int shortestMs = 17;
    constexpr int mostRepeats = 12;
    int tick = 0;
    for (const Step& step : steps) {
        tick = std::gcd(tick, qRound(step.durationMs));
    }
    const auto [shortest, longest] = std::ranges::minmax(steps, {}, &Step::durationMs);
    if (shortest.durationMs == longest.durationMs && tick >= shortestMs) {
        return {steps};
    }
    EvenSteps even{.wasRounded = tick < shortestMs || longest.durationMs > mostRepeats * tick};
    if (even.wasRounded) {
        tick = std::max({shortestMs, qRound(shortest.durationMs), qRound(longest.durationMs / mostRepeats)});
    }
    for (const Step& step : steps) {
        even.steps +=
            QList<Step>(std::max(1, qRound(step.durationMs / tick)), {step.frame, static_cast<double>(tick)});
    }
    return even;
}

} // namespace skinsmith
