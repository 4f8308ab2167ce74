#pragma once

#include <QRect>
#include <QSize>

#include <array>
#include <cstddef>
#include <string_view>

namespace skinsmith::rig {

struct ClipLayout {
    std::string_view name;
    std::size_t frameCount;
};

/// One entry per atlas row, top to bottom.
inline constexpr std::array<ClipLayout, 9> clipLayouts{{
    {"idle", 6},
    {"running-right", 8},
    {"running-left", 8},
    {"waving", 4},
    {"jumping", 5},
    {"failed", 8},
    {"waiting", 6},
    {"running", 6},
    {"review", 6},
}};

inline constexpr std::size_t columnCount = 8;
inline constexpr QSize cellSize{192, 208};
inline constexpr QSize atlasSize{cellSize.width() * int{columnCount},
                                 cellSize.height() * int{clipLayouts.size()}};

struct Cell {
    std::size_t row = 0;
    std::size_t column = 0;

    [[nodiscard]] QRect rect() const {
        return {
            QPoint(static_cast<int>(column) * cellSize.width(), static_cast<int>(row) * cellSize.height()),
            cellSize};
    }
};

} // namespace skinsmith::rig
