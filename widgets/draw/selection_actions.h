#pragma once

#include "widgets/draw/draw_session.h"

class QAction;

namespace skinsmith {

/// The clipboard, and what can be done to the selection. Without one they act on whole frames.
class SelectionActions : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of their dialogs too.
    SelectionActions(DrawSession& session, QWidget* window);

    QAction* const cut;
    QAction* const copy;
    QAction* const paste;
    QAction* const clear;
    QAction* const selectAll;
    QAction* const deselect;
    QAction* const invert;
    QAction* const resize;
    QAction* const flipAcross;
    QAction* const flipDown;
    QAction* const rotateLeft;
    QAction* const rotateRight;
    QAction* const transform;
    QAction* const pivot;
    QAction* const shiftColours;
    QAction* const outline;
    QAction* const markMouth;
    QAction* const markBadge;

signals:
    /// Something was done that is best seen on the canvas.
    void canvasWanted();

private:
    void showAvailability();
    void copySelection() const;
    void clearSelection(const QString& text);
    void pasteClipboard();
    void askToTransform();
    void askToResize();
    /// In each frame that has one.
    void changeSelection(const std::function<PixelMask(const PixelMask&)>& change);

    DrawSession& m_session;
    QWidget* m_window;
};

} // namespace skinsmith
