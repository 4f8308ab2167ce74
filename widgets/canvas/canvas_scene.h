#pragma once

#include "core/bake/master_picture.h"
#include "core/documents/document_manager.h"
#include "widgets/canvas/canvas_options.h"
#include "widgets/canvas/viewport.h"

class QPainter;

namespace skinsmith {

/// Everything that one repaint of the frame view draws from. Each overlay has a painter of its own.
struct CanvasScene {
    const Inspection& inspection;
    const CanvasOptions& options;
    const Viewport& viewport;
    FrameRef current;
    QList<Ghost> ghosts;
    /// The findings of the rule in the spotlight that bear on the current frame.
    Findings lit;

    const Frame* replacement = nullptr;
    /// Shown in place of the frame, unless it is null.
    const MasterPicture* master = nullptr;

    const Frame& frame() const {
        return replacement != nullptr ? *replacement : inspection.skin.frameAt(current);
    }
    /// Whether overlays lie on something dark.
    bool isOnDark() const;
};

CanvasScene sceneOf(const DocumentManager& documents, const CanvasOptions& options, const Viewport& viewport);

/// The frame and its lit pixels as one picture at the art's own size.
QImage composeArt(const CanvasScene& scene);

void paintBackdrop(QPainter& painter, const CanvasScene& scene, const QRect& dirty);
void paintGhosts(QPainter& painter, const CanvasScene& scene);
void paintPixelGrid(QPainter& painter, const CanvasScene& scene);
void paintSpotlight(QPainter& painter, const CanvasScene& scene);
void paintGuides(QPainter& painter, const CanvasScene& scene);
void paintContactPoints(QPainter& painter, const CanvasScene& scene);

} // namespace skinsmith
