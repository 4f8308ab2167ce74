#pragma once

#include "widgets/draw/draw_session.h"

#include <QPolygonF>
#include <QtMath>

#include <memory>

namespace skinsmith {

/// A mouse or a pen, in the pixels of the frame's drawing area.
struct Pointer {
    QPointF position;
    double pressure = 1;
    bool isSecondary = false;
    bool isEraserEnd = false;
    Qt::KeyboardModifiers modifiers;
    /// How many of the frame's pixels one of the screen's covers.
    double reach = 1;

    QPoint pixel() const { return {qFloor(position.x()), qFloor(position.y())}; }
    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// What a tool does from a press to its release. Dropping it unfinished changes nothing.
class Gesture {
public:
    explicit Gesture(DrawSession& shared) : session(shared) {}
    virtual ~Gesture() = default;
    Q_DISABLE_COPY_MOVE(Gesture)

    /// Called for the press too.
    virtual void move(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    /// Called when the button is let go. One that is made of several clicks says no until the last.
    virtual bool endsAt(const Pointer& /*pointer*/) { return true; }

    /// A line for the canvas to draw meanwhile, and words to go with it.
    virtual QPolygonF outline() const { return {}; }
    virtual QString caption() const { return {}; }

protected:
    DrawSession& session;
};

/// `lineStart` is where the last stroke ended, from which Shift draws a line.
std::unique_ptr<Gesture> startPainting(DrawSession& session, const Pointer& press,
                                       std::optional<QPoint> lineStart);

/// Selecting, or moving, scaling or turning the selection.
std::unique_ptr<Gesture> startArranging(DrawSession& session, const Pointer& press);

struct BoxHandle {
    QPointF place;
    /// From the box's middle: −1, 0 or 1 along each of its sides. It is null for the handle that turns.
    QPoint way;
};

/// Empty without a selection.
QList<BoxHandle> handlesOf(const DrawSession& session, double reach);

} // namespace skinsmith
