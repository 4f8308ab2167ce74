#include "core/model/clip.h"

#include <algorithm>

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

} // namespace skinsmith
