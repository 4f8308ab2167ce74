#pragma once

#include "core/documents/document_manager.h"
#include "widgets/canvas/canvas_options.h"

class QAction;

namespace skinsmith {

/// The frame view's switches, shared by the menu, the tool buttons and the inspector.
struct CanvasActions {
    CanvasActions(DocumentManager& documents, CanvasSettings& settings, QObject* parent);

    QAction* onionSkin;
    QAction* pinFrame;
    QAction* guides;
    QAction* pixelGrid;
    QAction* exportedPixels;
    QAction* onionOver;
    QAction* onionOutlines;
    QAction* alphaOnly;
    QAction* hiddenRgbOnly;
    QAction* mirror;
    QAction* turnLeft;
    QAction* turnRight;
    QAction* upright;
};

} // namespace skinsmith
