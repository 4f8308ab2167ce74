#pragma once

#include "core/puppet/figure.h"
#include "core/repair/repair.h"

namespace skinsmith {

/// The four main poses, by their places among the sixteen.
enum class MainLook { Up = 0, Right = 4, Down = 8, Left = 12 };

constexpr Names<MainLook, 4> mainLookNames{{{MainLook::Up, "look-up"},
                                            {MainLook::Right, "look-right"},
                                            {MainLook::Down, "look-down"},
                                            {MainLook::Left, "look-left"}}};

MainLook mainLookNearest(int step);

/// What the artist gives. Places are in the cell's pixels.
struct LookHelp {
    QString jointsFile;
    std::optional<QPointF> betweenEyes;
    QMap<MainLook, CutOut> drawings;
    /// Main poses that the skin has as drawings stay, where the rest are made again.
    bool keepsDrawn = true;
};

/// Whether animateLook() would have to be shown the face.
bool lacksFaceToTurn(const BakedProject& source);

/// The skin as a version 2 pet, whose look poses a puppet makes at the size and footing of the neutral pose.
/// An empty neutral cell gets that pose, and nothing else changes. A project's own puppet is used; otherwise
/// one is proposed. The poses beside a main one that is drawn are in-betweens.
Result<Repair> animateLook(const BakedProject& source, const LookHelp& help = {});

} // namespace skinsmith
