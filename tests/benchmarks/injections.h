#pragma once

#include "core/model/skin.h"
#include "core/rules/named_rules.h"

#include <functional>

/// The visual faults that the rules benchmark puts into skins.
namespace skinsmith::test {

enum Row : int {
    Idle,
    RunRight,
    RunLeft,
    Waving,
    Jumping,
    Failed,
    Waiting,
    Work,
    Review,
    RowCount,
    Look = RowCount
};
enum class Extent { OneFrame, WholeClip, BothRuns };

struct Site {
    const Skin& skin;
    FrameRef frame;
    const QImage& pixels;
    /// 1 or −1, by chance.
    int sign = 1;

    QImage cell(int clip, int step) const {
        return skin.frameAt({clip, step % skin.clips[clip].stepCount()}).pixels();
    }
};

struct Injection {
    Rule rule;
    QString strength;
    QList<int> clips;
    Extent extent;
    std::function<QImage(const Site&)> spoil;
};

inline const QList<int> everyClip{Idle, RunRight, RunLeft, Waving, Jumping, Failed, Waiting, Work, Review};

QList<Injection> allInjections();

/// Turned and recoloured, or the sample's own would be found in its place.
QImage sampleBadge();
/// Where a badge is put.
QPointF chestOf(const QImage& frame);

} // namespace skinsmith::test
