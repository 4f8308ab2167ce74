#pragma once

#include "core/rules/inspect.h"

namespace skinsmith {

/// One measure of each frame of a clip, against what the contract allows.
struct Trace {
    enum class Kind { FootLine, ContactPoint, Height, Area };

    Kind kind = Kind::FootLine;
    /// For each step; nothing for a frame with no solid pixel.
    QList<std::optional<double>> values;
    std::optional<std::pair<double, double>> band;
    /// Off, the band is only there to go by: the contract does not hold each of these frames to it.
    bool isBinding = false;

    QString name() const;
    bool isOutside(double value) const { return band && (value < band->first || value > band->second); }
};

std::array<Trace, 4> tracesOf(const Inspection& inspection, int clip);

} // namespace skinsmith
