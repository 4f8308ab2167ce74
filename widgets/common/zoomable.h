#pragma once

#include <QtGlobal>

namespace skinsmith {

/// A view that the zoom commands act on.
class Zoomable {
public:
    Zoomable() = default;
    virtual ~Zoomable() = default;
    Q_DISABLE_COPY_MOVE(Zoomable)

    /// Screen pixels to one pixel of art.
    virtual double zoom() const = 0;
    virtual void setZoom(double zoom) = 0;
    virtual void zoomBy(int steps) = 0;
    /// Also keeps the view fitted as it is resized, until the user zooms.
    virtual void zoomToFit() = 0;
};

/// Turns a wheel's or a touchpad's movement into whole notches, keeping the rest for next time.
class WheelSteps {
public:
    int take(int angleDelta) {
        constexpr int notch = 120;
        m_angle += angleDelta;
        const int steps = m_angle / notch;
        m_angle %= notch;
        return steps;
    }

private:
    int m_angle = 0;
};

} // namespace skinsmith
