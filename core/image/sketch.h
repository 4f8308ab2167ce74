#pragma once

#include "core/image/frame.h"

#include <array>

namespace skinsmith {

/// A frame averaged into a coarse grid. The distance between two grows with how far things have moved,
/// where a count of changed pixels is as large for one pixel as for twenty.
class Sketch {
public:
    explicit Sketch(const Frame& frame);

    /// The mean difference of a premultiplied channel, in levels out of 255.
    double distanceTo(const Sketch& other) const;

private:
    static constexpr int side = 6;
    static constexpr int channels = 4;

    std::array<float, size_t{side} * side * channels> m_means{};
};

} // namespace skinsmith
