#pragma once

#include "core/model/project.h"
#include "core/puppet/figure.h"

namespace skinsmith {

/// The character in one frame of a project, with the layers that it is drawn on.
struct LayeredFigure {
    Project project;
    ProjectFrame frame;
    CutOut cutOut;
    /// From the cell to the cut-out.
    Placement fromCell;
};

/// `frame` is an id. It fails for a frame with no character, or with several.
Result<LayeredFigure> figureInFrame(const Project& project, int frame);

/// A layer that is named as a part, such as “left arm”, gives that bone. The rest are found in the picture.
Puppet proposePuppet(const LayeredFigure& figure);

/// Nothing is cut: each of the figure's layers hangs whole on the bone whose part would cover most of it.
void installLayersAsParts(Project& project, const Puppet& puppet, const LayeredFigure& figure);

} // namespace skinsmith
