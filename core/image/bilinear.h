#pragma once

#include <QRgb>
#include <array>

namespace skinsmith {

/// A pixel with 16 bits for each channel, so that one multiplication scales all four.
constexpr quint64 channelMask = 0x00ff'00ff'00ff'00ff;

constexpr quint64 widened(QRgb pixel) {
    return (pixel | (quint64{pixel} << 24U)) & channelMask;
}

/// The shares are out of 256.
constexpr QRgb mixedPremultiplied(const std::array<QRgb, 4>& corners, uint across, uint down) {
    const auto mixed = [](quint64 one, quint64 other, uint share) {
        return (((one * (256 - share)) + (other * share)) >> 8U) & channelMask;
    };
    const quint64 mix = mixed(mixed(widened(corners[0]), widened(corners[1]), across),
                              mixed(widened(corners[2]), widened(corners[3]), across), down);
    return static_cast<QRgb>(mix | (mix >> 24U));
}

} // namespace skinsmith
