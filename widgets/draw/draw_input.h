#pragma once

#include "widgets/draw/gesture.h"

class QKeyEvent;
class QSinglePointEvent;

namespace skinsmith {

class Canvas;

/// Turns the canvas's mouse, pen and keys into gestures. What it leaves, the canvas takes for panning.
class DrawInput : public QObject {
    Q_OBJECT

public:
    /// The canvas owns it.
    DrawInput(DrawSession& session, Canvas& canvas);

    /// Null between gestures.
    const Gesture* gesture() const { return m_gesture.get(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Device { Mouse, Pen };

    Pointer pointerOf(const QSinglePointEvent& event) const;
    bool press(const QSinglePointEvent& event, Device device);
    bool move(const QSinglePointEvent& event, Device device);
    bool release(const QSinglePointEvent& event, Device device);
    bool takeKey(QKeyEvent& event);
    void endGesture();
    void dropGestureIfOutdated();
    void showCursor();

    DrawSession& m_session;
    Canvas& m_canvas;
    std::unique_ptr<Gesture> m_gesture;
    /// Some systems send a mouse event after each of the pen's.
    Device m_device = Device::Mouse;
    Pointer m_press;
    Tool m_tool = Tool::Hand;
    Qt::MouseButton m_button = Qt::NoButton;
    FrameRef m_frame;
    QImage m_original;
    std::optional<QPoint> m_lastEnd;
    bool m_holdsSpace = false;
};

} // namespace skinsmith
